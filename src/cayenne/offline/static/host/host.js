/**
 * The device as the page's host. One worker has the application and the store. Another thinks
 * for the bots and the coach, so that a person's move never waits for them.
 */

import { t } from "../../../web/static/lib/i18n.js";
import { isStorageRefused } from "../../../web/static/lib/storage.js";
import { staying } from "../../../web/static/ui/leave-line.js";
import { toast } from "../../../web/static/ui/toast.js";
import { sockets, WorkerSocket } from "./socket.js";
import { StorageWarning } from "./storage-warning.js";
import { Crash, Supervisor } from "./supervisor.js";

const UNAVAILABLE = 503;
const NO_CONTENT = 204;

/**
 * `start` settles once the application is ready, or has failed to load.
 * @param {object} options
 * @param {(loaded: number, total: number) => void} options.onProgress Told of downloads.
 * @param {boolean} options.expectsBots Otherwise their worker waits until it is needed.
 * @returns {Pick<import("../../../web/static/lib/host.js").Link, "fetch" | "socket">
 *   & {start: () => Promise<unknown>}}
 */
export function deviceHost({ onProgress, expectsBots }) {
  const warning = new StorageWarning();
  let isWaitingForThinker = false;
  let thinkersProgress = { loaded: 0, total: 0 };
  /** @type {WebAssembly.Module | undefined} Python's, which the first worker compiles for both. */
  let interpreter;
  const thinker = new Supervisor(new URL("./think-worker.js", import.meta.url), {
    progress(loaded, total) {
      thinkersProgress = { loaded, total };
      if (isWaitingForThinker) onProgress(loaded, total);
    },
    interpreter: () => interpreter,
  });
  const startThinker = () => void thinker.start().catch(() => {});
  // A scorer needs no bots at all.
  const expectBots = () => expectsBots && !location.hash.startsWith("#/pad") && startThinker();

  const app = new Supervisor(
    new URL("./app-worker.js", import.meta.url),
    {
      progress: onProgress,
      arrived(compiled) {
        interpreter = compiled;
        // Not before, or the two would share the connection.
        expectBots();
      },
      startThinker,
      think(job, kind) {
        const isAwaited = kind !== "pondering";
        const fail = isAwaited ? refuse : (/** @type {string} */ code) => Promise.reject(code);
        const { loaded, total } = thinkersProgress;
        // The next piece may be long in coming, and until then the table would just stand still.
        if (isAwaited && loaded < total) onProgress(loaded, total);
        isWaitingForThinker ||= isAwaited;
        function think() {
          if (kind === "review") thinker.endWhenIdle();
          return thinker.call("think", job, kind);
        }
        return onceMoreAfterCrash(think).catch(() => fail("offline.no_bots"));
      },
      push: (id, data) => sockets.get(id)?.onmessage?.({ data }),
      closeSocket: (id, code) => sockets.get(id)?.lose(code),
      isStorageRefused,
      warn: (code) => warning.show(code),
      showMigration: (percent) => warning.showMigration(percent),
    },
    () => {
      warning.showMigration();
      for (const socket of sockets.values()) socket.lose();
    },
  );

  return {
    socket: (path) => new WorkerSocket(app, path),
    fetch: (path, init = {}) => untilAborted(ask(app, path, init), init.signal),
    // A download inside LINE would be wasted on someone who is about to leave it.
    start: () => staying.then(() => app.start()).then(expectBots),
  };
}

/**
 * A bot's turn is nobody's request, so without the toast its table would just stand still.
 * @param {string} code Why there can be no thinking, which the application is told too.
 */
function refuse(code) {
  toast(t(code));
  return Promise.reject(code);
}

/**
 * @param {Supervisor} app
 * @param {string} path
 * @param {RequestInit} init
 */
async function ask(app, path, { method = "GET", headers, body }) {
  const sent = new Headers(headers);
  const token = sent.get("Authorization")?.replace("Bearer ", "") ?? "";
  const bytes = new Uint8Array(await new Response(body).arrayBuffer());
  const send = () => app.call("answer", method, path, token, sent.get("X-Player-Key") ?? "", bytes);
  try {
    // Anything else may have been stored just before the crash.
    const reply = await (method === "GET" ? onceMoreAfterCrash(send) : send());
    return new Response(reply.status === NO_CONTENT ? null : reply.body, reply);
  } catch (error) {
    const code = error instanceof Crash ? "offline.restarted" : "offline.not_downloaded";
    return new Response(JSON.stringify({ code }), { status: UNAVAILABLE });
  }
}

/** @param {() => Promise<any>} attempt */
function onceMoreAfterCrash(attempt) {
  return attempt().catch((error) => (error instanceof Crash ? attempt() : Promise.reject(error)));
}

/**
 * @param {Promise<Response>} reply
 * @param {AbortSignal | null} [signal]
 * @returns {Promise<Response>}
 */
function untilAborted(reply, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    reply.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}
