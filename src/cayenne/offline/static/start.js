/** Starts the static site: the pages at once, the application beside them, and then the rest. */

import { host } from "../../web/static/lib/host.js";
import { idOnScreen, notedHost } from "../../web/static/lib/hosts.js";
import { recall, remember } from "../../web/static/lib/storage.js";
import { DATABASE } from "./host/database-name.js";
import { fixedReply, isFixed } from "./host/fixed-replies.js";
import { deviceHost } from "./host/host.js";
import { siteServer } from "./host/server.js";
import { safeguardRecords, suggestHomeScreen } from "./keeping.js";
import { LoadingBar } from "./loading.js";
import { ROOT, SERVER } from "./release.js";
import { applyUpdate, keepOffline } from "./updates.js";

const UNAVAILABLE = 503;

const sharedId = SERVER && idOnScreen(location.hash.slice(1));
/** The first screen may need nothing of this device, so Python's download waits. */
const isGuest =
  /^#\/(card|result)\//.test(location.hash) ||
  (Boolean(SERVER) && location.hash === "#/open") ||
  Boolean(sharedId && notedHost(sharedId) !== "device");
// Any request that needs the application makes the host try again.
const bar = new LoadingBar(async () => {
  if ((await device.fetch("/pads")).status === UNAVAILABLE) throw new Error("Still not loaded");
  noteStarted();
});
const device = deviceHost({ onProgress: bar.advance.bind(bar), expectsBots: !isGuest });
let isStarting = false;
let noteStarted = () => {};

host.isServer = host.isStarted = false;
host.qr = () => import("./qr/qr.js");
host.started = new Promise((resolve) => {
  noteStarted = () => {
    host.isStarted = true;
    resolve();
  };
});
host.isLongWait = async () => {
  if (host.isStarted) return false;
  const no = () => false;
  return Promise.race([bar.slow.then(() => true), awaited().start().then(no, no)]);
};
host.hasStore = async () => {
  // Where nothing can be saved, the store is in memory.
  if (host.isStarted) return true;
  // Firefox before 126 cannot list them.
  const all = await indexedDB.databases?.().catch(() => null);
  return all?.some(({ name }) => name === DATABASE) ?? true;
};
host.fetch = async (path, init) => {
  if (isFixed(path)) return fixedReply(path, init?.signal);
  const response = await awaited().fetch(path, init);
  if (response.ok && (init?.method ?? "GET") !== "GET") safeguardRecords();
  // A pad and an evening have no rest, and a scorer may never come back to the home page.
  if (response.ok && path.includes("/edits")) suggestHomeScreen();
  return response;
};
host.socket = (path) => awaited().socket(path);
host.atRest = () => {
  suggestHomeScreen();
  applyUpdate();
};

const serverRoot = SERVER && new URL(`${SERVER}/`, ROOT).href;
// Once a guest takes part, there will be something to keep, and time to fetch what keeps it.
const onWrite = (/** @type {string} */ path) => /\/(actions|edits)$/.test(path) && startPython();
host.server = serverRoot ? siteServer(serverRoot, onWrite) : null;
host.keyKeeper = serverRoot === ROOT ? host.server : null;
// A key that is older than the site, or is in a server's cookie, may have records on the server.
if (!host.keyKeeper && !recall("playerKey", "")) remember("broughtIn", true);

// The events are for browser-check.js, which looks whether the site has been replaced.
const pages = import("../../web/static/main.js").then(
  ({ started }) => started.then(() => bar.reveal()),
  () => dispatchEvent(new Event("pagenotloaded")),
);
if (serverRoot) {
  Promise.all([host.started, pages])
    .then(() => import("../../web/static/backup/catch-up.js"))
    // With no connection, it waits for the next visit.
    .catch(() => {});
}
if (isGuest) host.hasStore().then((hasOne) => void (hasOne && startPython()));
else awaited();

/** The device, for someone who is waiting for it, and so is shown how its download goes. */
function awaited() {
  bar.want();
  startPython();
  return device;
}

async function startPython() {
  if (isStarting) return;
  isStarting = true;
  if (await bar.follow(device.start())) noteStarted();
  else dispatchEvent(new Event("pythonnotloaded"));
  // Any sooner, the late parts would take bandwidth from what the player is waiting for.
  await pages;
  keepOffline(() => bar.sayReadyOffline());
}
