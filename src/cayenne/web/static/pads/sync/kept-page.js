/** Readies a server's page for Back and a reload with no connection. The site keeps its own. */

import { host } from "../../lib/host.js";
import { loadScreen } from "../../lib/router.js";
import { LANGUAGE_NAMES } from "../../ui/settings-dialog.js";

/** `page-worker.js` names it too. */
const CACHE = "cayenne-page";
const WORKER = new URL("./page-worker.js", import.meta.url).href;

/** @type {Set<string>} */
const keptScreens = new Set();
let isKept = false;
let keeping = Promise.resolve();

/** Browsers allow that only over HTTPS and on localhost, and a guest has yet to fetch the site. */
export const survivesReload = () =>
  host.isServer ? isKept : Boolean(navigator.serviceWorker?.controller);

/** @param {string[]} paths Of the screens that must open, besides the home page. */
export function keepPage(...paths) {
  const wanted = ["/", ...paths].filter((path) => !keptScreens.has(path));
  if (!wanted.length) return;
  for (const path of wanted) keptScreens.add(path);
  keeping = keeping.then(() => keep(wanted)).catch(() => keptScreens.clear());
}

/**
 * A worker at another address belongs to another version, and so does all that it has kept. Ours
 * takes over once that one's pages are closed.
 */
export async function dropOtherWorker() {
  const found = await navigator.serviceWorker.getRegistration();
  if (!found || (found.installing ?? found.waiting ?? found.active)?.scriptURL === WORKER) return;
  await caches.delete(CACHE);
  await navigator.serviceWorker.register(WORKER, { scope: found.scope });
}

/** @param {string[]} paths */
async function keep(paths) {
  await Promise.all(paths.map(loadScreen));
  const { serviceWorker } = navigator;
  if (!serviceWorker || !host.isServer) return;
  const root = new URL("./", location.href).href;
  await dropOtherWorker();
  await serviceWorker.register(WORKER, { scope: root });
  await serviceWorker.ready;
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  const files = new Set([root, ...loaded.filter((name) => name.startsWith(`${root}static/`))]);
  const catalogues = Object.keys(LANGUAGE_NAMES).map((language) => `catalogue/${language}`);
  const cache = await caches.open(CACHE);
  // All or nothing, and as this page has them, so that the copy is of one version.
  await cache.addAll([
    ...[...files].map((address) => new Request(address, { cache: "force-cache" })),
    ...["about", "scoring-tables", ...catalogues].map((path) => `${root}api/${path}`),
  ]);
  isKept = true;
}
