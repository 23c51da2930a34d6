/** How the page reaches the application. By default its host is the server that sent the page. */

/**
 * @typedef {Pick<WebSocket, "readyState" | "send" | "close"
 *   | "onopen" | "onmessage" | "onclose">} Socket
 */

/**
 * The way to one host. Paths are what follows `/api`.
 * @typedef {object} Link
 * @property {(path: string, init?: RequestInit) => Promise<Response>} fetch
 * @property {(path: string) => Socket} socket
 * @property {() => import("./i18n.js").Reason | null} diagnose Why it may be out of reach, if
 *   there is more to suspect than the connection.
 */

/**
 * @typedef {object} Host
 * @property {boolean} isServer If not, it is this device.
 * @property {Link | null} server The one where a site's players meet, if it has one.
 * @property {Link | null} keyKeeper The server that keeps a copy of the player key in a cookie.
 * @property {(() => Promise<typeof import("../../../offline/static/qr/qr.js")>) | null} qr
 *   Fetches the site's way to draw and read QR codes. A server draws them itself.
 * @property {boolean} isStarted On the site, whether Python is up.
 * @property {Promise<void>} started Resolves once it is. It does not start it.
 * @property {() => Promise<boolean>} isLongWait Starts Python, and tells whether that takes a
 *   download of some length.
 * @property {() => Promise<boolean>} hasStore False on a device where Python was never started.
 * @property {() => void} atRest Told whenever a reload would interrupt nothing, as between deals.
 */

const TIMEOUT_MS = 30_000;

/**
 * @param {string} root A server's address, which ends in a slash.
 * @returns {Link}
 */
export const linkToServer = (root) => ({
  fetch: (path, init) =>
    fetch(`${root}api${path}`, {
      ...init,
      signal: init?.signal ?? AbortSignal.timeout(TIMEOUT_MS),
    }),
  socket: (path) =>
    new WebSocket(new URL(`${root}api${path}`, location.href).href.replace("http", "ws")),
  diagnose: () => null,
});

const own = linkToServer("./");

/** @type {Host & Link} */
export const host = {
  ...own,
  isServer: true,
  server: null,
  keyKeeper: own,
  qr: null,
  isStarted: true,
  started: Promise.resolve(),
  isLongWait: async () => false,
  hasStore: async () => true,
  atRest() {},
};
