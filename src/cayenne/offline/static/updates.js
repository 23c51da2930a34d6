/** The page's side of the service worker: having it installed, and changing to a new version. */

import { ROOT, VERSION } from "./release.js";

const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = 5 * 60_000;
const CHECK_EVERY_MS = 60 * 60_000;
/** A server's own pages may have been at this address before, and left another worker. */
const SCRIPT = `${ROOT}service-worker.js`;

/** Missing on plain http, and in some private windows. */
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

/** It has no time limit, as a browser may take half a minute to change service workers. */
let isAtRest = false;
let isOutdated = false;

// For as long as the page is open, this tells the service worker to keep its version's files.
navigator.locks
  ?.request(`${ROOT}${VERSION}`, { mode: "shared" }, () => new Promise(() => {}))
  .catch(() => {});

for (const type of ["pointerdown", "keydown", "click", "wheel", "hashchange"]) {
  addEventListener(type, () => (isAtRest = false), { capture: true, passive: true });
}

workers?.addEventListener("controllerchange", () => tell("version"));
workers?.addEventListener("message", ({ data }) => {
  isOutdated = data.version !== VERSION;
  reloadIfAtRest();
});
workers?.startMessages();

/** The service worker takes charge only once it has every file. */
export const isAllHere = () => workers?.controller?.scriptURL === SCRIPT;

/** Change to the newest version that has been downloaded whole, if this is not it. */
export async function applyUpdate() {
  isAtRest = true;
  reloadIfAtRest();
  (await findRegistration())?.waiting?.postMessage("activate");
}

/**
 * Download all the rest, and from then on each new version.
 * @param {() => void} onInstalled Told when the site first works offline.
 */
export async function keepOffline(onInstalled) {
  if (!workers) return;
  let isInstalled = (await findRegistration())?.active?.scriptURL === SCRIPT;
  let [pause, due, timer] = [FIRST_RETRY_MS, 0, 0];

  /** @param {number} delay */
  const checkIn = (delay) => {
    clearTimeout(timer);
    timer = setTimeout(check, delay);
    due = Date.now() + delay;
  };

  async function check() {
    checkIn(CHECK_EVERY_MS);
    tell("tidy");
    try {
      await install(/** @type {ServiceWorkerContainer} */ (workers));
      pause = FIRST_RETRY_MS;
      if (!isInstalled) onInstalled();
      isInstalled = true;
    } catch {
      checkIn(pause);
      pause = Math.min(2 * pause, LONGEST_RETRY_MS);
    }
  }

  addEventListener("online", check);
  addEventListener("serverisnewer", check);
  // A phone stops the timers of a page that is out of sight.
  document.addEventListener("visibilitychange", () => Date.now() > due && check());
  await check();
}

/**
 * Resolves once the published version is all downloaded.
 * @param {ServiceWorkerContainer} container
 */
async function install(container) {
  const found = await findRegistration();
  const registration =
    found?.active?.scriptURL === SCRIPT
      ? found
      : await container.register(SCRIPT, { updateViaCache: "none" });
  if (!registration.installing) await registration.update();
  const worker = registration.installing;
  if (!worker) return;
  await new Promise((done) => worker.addEventListener("statechange", done));
  if (worker.state === "redundant") throw new Error("The download was interrupted");
}

/** This site's own: one on a shorter path would answer for it otherwise. */
async function findRegistration() {
  const registration = await workers?.getRegistration(ROOT).catch(() => undefined);
  return registration?.scope === ROOT ? registration : undefined;
}

/** @param {"version" | "tidy"} message */
async function tell(message) {
  (await findRegistration())?.active?.postMessage(message);
}

function reloadIfAtRest() {
  if (isOutdated && isAtRest) location.reload();
}
