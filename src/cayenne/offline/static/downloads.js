/**
 * The site's files, downloaded once for all its tabs and workers. Each is checked against its hash
 * and kept under that hash, so a file that an update leaves alone is already there.
 */

import { ROOT } from "./release.js";

/** @import {SiteFile} from "./release.js" */

export const AT_ONCE = 4;
/** Long enough for that many pieces on a phone that has used up its month's data. */
const DOWNLOAD_MS = 180_000;
/** A tab that is put to sleep keeps its locks. */
const LOCK_MS = 20_000;

/** Caches belong to the origin, which other sites may share. Plain http has none. */
export const openCache = async () => caches.open(`cayenne ${ROOT}`);

/** @param {SiteFile} file */
export const keyOf = (file) => `${ROOT}kept/${encodeURIComponent(file.integrity)}`;

/** @param {string} version */
export const preparedFor = (version) => `${ROOT}prepared/${version}/`;

/**
 * A file, from the cache or else the network. It is kept if the browser allows.
 * @param {SiteFile} file
 * @returns {Promise<Response>}
 */
export async function obtain(file) {
  const cache = await openCache().catch(() => undefined);
  const key = keyOf(file);
  const find = () => cache?.match(key).catch(() => undefined);
  const findOrDownload = async () => {
    const kept = await find();
    if (kept) return kept;
    const response = await download(file);
    await cache?.put(key, response.clone()).catch(() => {});
    return response;
  };
  return (await find()) ?? inTurn(key, findOrDownload);
}

/**
 * Run `task` for each item, a few at a time and in order, until one fails.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => Promise<unknown>} task
 */
export async function forEachFew(items, task) {
  const waiting = [...items];
  const work = async () => {
    try {
      for (let item = waiting.shift(); item; item = waiting.shift()) await task(item);
    } finally {
      waiting.length = 0;
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}

/**
 * Wait for whoever else is at the same task, though not for ever.
 * @param {string} name
 * @param {() => Promise<Response>} task
 * @returns {Promise<Response>}
 */
async function inTurn(name, task) {
  /** @type {Promise<Response> | undefined} */
  let result;
  await navigator.locks
    ?.request(name, { signal: AbortSignal.timeout(LOCK_MS) }, () => {
      result = task();
      return result;
    })
    .catch(() => {});
  return result ?? task();
}

/** @param {SiteFile} file */
async function download({ path, integrity }) {
  /** @type {(url: string, cache: RequestCache) => Promise<Response>} */
  const ask = async (url, cache) => {
    const signal = AbortSignal.timeout(DOWNLOAD_MS);
    const response = await fetch(url, { integrity, cache, signal });
    if (!response.ok) throw new Error(`Status ${response.status}`);
    // A new response has no address, which a module would otherwise resolve its imports against.
    const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
    return new Response(await response.arrayBuffer(), { headers });
  };
  // A copy of any age will do if its hash is right. If it is not, go past every cache on the way.
  return ask(ROOT + path, "force-cache")
    .catch(() => ask(`${ROOT}${path}?fresh=${Date.now()}`, "no-store"))
    .catch((cause) => Promise.reject(new Error(`Could not download ${path}`, { cause })));
}
