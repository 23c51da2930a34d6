/** Python in a worker: Pyodide, and the parts that are added to it. */

import { loadParts } from "./bundles.js";
import { boot, compile, install } from "./interpreter.js";
import { findPrepared, keepPrepared } from "./prepared.js";

/** @import {Files} from "./bundles.js" */
/** @import {Pyodide} from "./interpreter.js" */

/**
 * @typedef {object} Start
 * @property {string[]} [extensions] The parts with libraries, which must be there before it runs.
 * @property {string[]} [parts] The others, which download while Python starts.
 * @property {string[]} [imports] The slow ones, which a snapshot then spares. None may touch
 *   JavaScript or load the kernels.
 * @property {WebAssembly.Module} [interpreter] As another worker compiled it.
 * @property {(loaded: number, total: number) => void} [onProgress] In bytes.
 * @property {(interpreter: WebAssembly.Module) => void} [onArrival] Told once all is downloaded.
 */

/**
 * `importlib.metadata` caches a file object. In a snapshot its file would not be open, and when
 * collected it would close whichever had that number by then. What is left lives for good.
 */
const SETTLE = "import gc, importlib; importlib.invalidate_caches(); gc.collect(); gc.freeze()";

/** @type {WeakMap<Pyodide, Map<string, Promise<void>>>} */
const added = new WeakMap();

/**
 * Rejects if a file cannot be had.
 * @param {Start} start
 * @returns {Promise<Pyodide>}
 */
export async function startPython({ extensions = [], parts = [], imports = [], ...start }) {
  const [code, core, rest] = loadParts(
    [start.interpreter ? [] : ["interpreter"], ["core", ...extensions], parts],
    start.onProgress,
  );
  const compiling = start.interpreter ?? code.then(compile);
  Promise.all([compiling, core, rest])
    .then(([interpreter]) => start.onArrival?.(interpreter))
    .catch(() => {});
  const name = `snapshot/${[...extensions, ...parts].join("+")}`;
  const [interpreter, files, snapshot] = await Promise.all([compiling, core, findPrepared(name)]);
  const resumed = snapshot && (await resume(interpreter, files, snapshot));
  const { pyodide, takeSnapshot } = resumed ?? (await boot(interpreter, files));
  // Pyodide holds on to its settings, and through them to these.
  files.clear();
  install(pyodide, await rest);
  if (!resumed) {
    for (const module of imports) pyodide.runPython(`__import__("${module}") and None`);
    pyodide.runPython(SETTLE);
    await keepPrepared(name, takeSnapshot);
  }
  added.set(pyodide, new Map());
  return pyodide;
}

/**
 * Make a part ready to import, unless it is already. After a failure it may be asked for again.
 * @param {Pyodide} pyodide
 * @param {string} name
 */
export async function addPart(pyodide, name) {
  const parts = added.get(pyodide);
  const adding =
    parts?.get(name) ?? loadParts([[name]])[0].then((files) => install(pyodide, files));
  parts?.set(name, adding);
  adding.catch(() => parts?.delete(name));
  await adding;
}

/**
 * @param {WebAssembly.Module} interpreter
 * @param {Files} files
 * @param {Response} snapshot
 */
async function resume(interpreter, files, snapshot) {
  try {
    const resumed = await boot(interpreter, files, snapshot);
    // Otherwise every start would draw the same numbers.
    resumed.pyodide.runPython('__import__("random").seed()');
    return resumed;
  } catch (error) {
    console.warn("Starting without the snapshot", error);
    return undefined;
  }
}
