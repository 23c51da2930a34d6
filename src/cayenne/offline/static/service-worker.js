/**
 * Serves the site from the cache. It is installed only once its whole version is there, and goes on
 * serving an older version's files to the tabs that still run it.
 */

import { FILES, PAGE } from "./contents.js";
import { forEachFew, keyOf, obtain, openCache, preparedFor } from "./downloads.js";
import { ROOT, VERSION } from "./release.js";

/** @import {SiteFile} from "./release.js" */
/** @typedef {{installed: number, files: SiteFile[]}} Listing */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const LISTINGS = `${ROOT}listings/`;
/** Shared while downloading, and exclusive while deleting. */
const CACHE_LOCK = `${ROOT}cache`;
const OWN_FILES = new Map(FILES.map((file) => [file.path, file]));

worker.addEventListener("install", (event) => event.waitUntil(downloadAll().then(takeOver)));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data === "activate") event.waitUntil(worker.skipWaiting());
  if (event.data === "version") event.source?.postMessage({ version: VERSION });
  if (event.data === "tidy") event.waitUntil(tidy().catch(() => {}));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT)) return;
  const [path] = request.url.slice(ROOT.length).split(/[?#]/);
  if (request.mode === "navigate" && ["", "index.html"].includes(path)) {
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    event.respondWith(new Response(PAGE, { headers }));
    return;
  }
  // The pages' workers look in the cache themselves, and hold a piece's lock while they ask for it.
  if (path.startsWith("python/")) return;
  const file = OWN_FILES.get(path);
  if (file) event.respondWith(obtain(file));
  else if (/^[0-9a-f]{12}\//.test(path)) event.respondWith(fromOtherVersion(path, request));
});

/**
 * @param {string} path
 * @param {Request} request
 */
async function fromOtherVersion(path, request) {
  const listing = await readListing(path.split("/")[0]);
  const file = listing?.files.find((listed) => listed.path === path);
  return file ? obtain(file) : fetch(request);
}

/**
 * @param {string} version
 * @returns {Promise<Listing | undefined>}
 */
async function readListing(version) {
  return (await (await openCache()).match(LISTINGS + version))?.json();
}

/** Get what is not there yet. If this fails, the next try goes on from where it stopped. */
function downloadAll() {
  return navigator.locks.request(CACHE_LOCK, { mode: "shared" }, async () => {
    const cache = await openCache();
    const listing = { installed: Date.now(), files: FILES };
    await cache.put(LISTINGS + VERSION, new Response(JSON.stringify(listing)));
    await forEachFew(await missingFiles(), async (file) => {
      await obtain(file);
      if (!(await cache.match(keyOf(file)))) throw new Error("The browser keeps no more files");
    });
  });
}

/** From the worker of a server's own pages, whose copy of them is of no more use. */
async function takeOver() {
  const { active } = worker.registration;
  if (!active || active.scriptURL === worker.location.href) return;
  await caches.delete("cayenne-page");
  // Not awaited: it may resolve only once this has been installed.
  worker.skipWaiting();
}

async function missingFiles() {
  const kept = new Set((await (await openCache()).keys()).map((request) => request.url));
  return FILES.filter((file) => !kept.has(keyOf(file)));
}

async function tidy() {
  // Another site of the same origin may have cleared every cache that it found.
  if ((await missingFiles()).length) await downloadAll();
  await navigator.locks.request(CACHE_LOCK, { ifAvailable: true }, async (lock) => {
    const { installing, waiting } = worker.registration;
    if (lock && !installing && !waiting) await deleteOldVersions();
  });
}

/** Keep this version, those that tabs still run, and any that is on its way in. */
async function deleteOldVersions() {
  const cache = await openCache();
  const keys = (await cache.keys()).map((request) => request.url);
  const { held = [] } = await navigator.locks.query();
  const since = (await readListing(VERSION))?.installed ?? 0;
  const wanted = new Set(FILES.map(keyOf));
  for (const key of keys.filter((key) => key.startsWith(LISTINGS))) {
    const version = key.slice(LISTINGS.length);
    const listing = await readListing(version);
    const isOpen = held.some((lock) => lock.name === ROOT + version);
    if (listing && (isOpen || listing.installed >= since)) {
      const prepared = keys.filter((other) => other.startsWith(preparedFor(version)));
      for (const kept of [key, ...listing.files.map(keyOf), ...prepared]) wanted.add(kept);
    }
  }
  await Promise.all(keys.filter((key) => !wanted.has(key)).map((key) => cache.delete(key)));
}
