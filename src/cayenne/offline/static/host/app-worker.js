/** The worker that has the application and the store. */

import { makeRoom } from "../prepared.js";
import { addPart, startPython } from "../runtime.js";
import { openDisk } from "./worker/disk.js";
import { serve } from "./worker/serve.js";

serve(async (page) => {
  /** @param {string | null} code */
  function warn(code) {
    if (code === "offline.storage_full") makeRoom();
    page("warn", code);
  }
  const [python, disk] = await Promise.all([
    startPython({
      extensions: ["pydantic-core"],
      parts: ["pydantic", "cayenne"],
      imports: ["cayenne.offline.preload"],
      onProgress: (loaded, total) => page("progress", loaded, total),
      onArrival: (interpreter) => page("arrived", interpreter),
    }),
    page("isStorageRefused").then((isRefused) => openDisk(warn, isRefused)),
  ]);
  const worker = python.pyimport("cayenne.offline.worker").Worker({
    disk,
    warn,
    fileSystem: python.FS,
    showMigration: (/** @type {number=} */ percent) => void page("showMigration", percent),
    addPart: (/** @type {string} */ name) => addPart(python, name),
    startThinker: () => void page("startThinker"),
    think: (/** @type {unknown[]} */ ...job) => page("think", ...job),
    push: (/** @type {unknown[]} */ ...message) => void page("push", ...message),
    closeSocket: (/** @type {unknown[]} */ ...closing) => void page("closeSocket", ...closing),
  });
  const { hear, hang_up: hangUp } = worker.host;
  return { python, handlers: { answer: worker.answer, hear, hangUp } };
});
