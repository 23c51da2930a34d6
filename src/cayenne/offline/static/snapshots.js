/**
 * Python's memory as it is after starting. Copying it back takes a fraction of the time that
 * starting does. It is too large to download.
 *
 * Pyodide would copy the whole memory, and hold a second copy while it restores one. So it is shown
 * an empty memory, and gives only its own notes. Those go in a header, and the body has the rest.
 */

/** @import {Pyodide} from "./interpreter.js" */

/**
 * @param {Pyodide} pyodide
 * @param {string} layout What must be the same in an interpreter that takes this memory.
 */
export function takeSnapshot(pyodide, layout) {
  const module = pyodide._module;
  const { HEAP8 } = module;
  for (const name of Object.keys(pyodide.loadedPackages)) delete pyodide.loadedPackages[name];
  pyodide._api.config._makeSnapshot = true;
  try {
    module.HEAP8 = new Int8Array();
    const notes = btoa(String.fromCharCode(...pyodide.makeMemorySnapshot()));
    const end = module._sbrk(0);
    const headers = { Layout: layout, Notes: notes, End: String(end) };
    return new Response(new Blob(inUse(module, end)), { headers });
  } finally {
    module.HEAP8 = HEAP8;
  }
}

/** @param {Response} snapshot */
export const notesOf = (snapshot) =>
  Uint8Array.from(atob(snapshot.headers.get("Notes") ?? ""), (byte) => byte.charCodeAt(0));

/**
 * @param {any} module Emscripten's, in which Python has yet to run.
 * @param {Response} snapshot
 * @param {string} layout
 */
export async function restoreMemory(module, { headers, body }, layout) {
  if (!body || headers.get("Layout") !== layout) throw new Error("The snapshot does not fit");
  const end = Number(headers.get("End"));
  if (end > module.HEAPU8.length) module.growMemory(end);
  const reader = body.getReader();
  let chunk = new Uint8Array();
  for (const stretch of inUse(module, end)) {
    for (let at = 0; at < stretch.length; ) {
      if (!chunk.length) {
        const { done, value } = await reader.read();
        if (done) throw new Error("The snapshot is cut short");
        chunk = value;
      }
      const count = Math.min(chunk.length, stretch.length - at);
      stretch.set(chunk.subarray(0, count), at);
      chunk = chunk.subarray(count);
      at += count;
    }
  }
}

/**
 * All but the stack, whose 10 MB hold nothing while Python is not running.
 * @param {any} module Emscripten's.
 * @param {number} end Of the heap.
 * @returns {Uint8Array<ArrayBuffer>[]}
 */
const inUse = (module, end) => [
  module.HEAPU8.subarray(0, module._emscripten_stack_get_end()),
  module.HEAPU8.subarray(module._emscripten_stack_get_base(), end),
];
