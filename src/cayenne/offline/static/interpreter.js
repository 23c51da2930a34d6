/**
 * Pyodide, started from files that are in memory already.
 * All use of its internals is here and in `snapshots.js`: look both over when its version changes.
 */

import { LIBRARY, ROOT } from "./release.js";
import { notesOf, restoreMemory, takeSnapshot } from "./snapshots.js";

/** @import {Files} from "./bundles.js" */
/** @typedef {any} Pyodide Its types come with its package, which only the build has. */

/** An address that is never asked of the network. */
const INDEX = `${ROOT}pyodide/`;
const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...new Uint8Array(18));
/** Too large for any gap in the heap, so that its address tells where the heap ends. */
const PROBE_BYTES = 1 << 20;
/** Only WebKit's errors have a `line`. A user agent can be any app's, and an iPad's says Mac. */
const IS_WEBKIT = "line" in new Error();
const TRAMPOLINE = "function getPyEMTrampolinePtr(){";

/** @type {(files: Files, name: string) => Uint8Array<ArrayBuffer>} */
const fileOf = (files, name) => /** @type {Uint8Array<ArrayBuffer>} */ (files.get(name));

/** @param {Files} files The part `interpreter`, which is emptied. */
export const compile = (files) =>
  WebAssembly.compile(fileOf(files, "pyodide.asm.wasm")).finally(() => files.clear());

/**
 * @param {WebAssembly.Module} interpreter
 * @param {Files} files Pyodide's scripts, the standard library and any extensions.
 * @param {Response} [snapshot] Taken of an interpreter with the same files.
 * @returns {Promise<{pyodide: Pyodide, takeSnapshot: () => Response}>}
 */
export async function boot(interpreter, files, snapshot) {
  const own = (/** @type {string} */ name) => fileOf(files, name);
  const [{ loadPyodide }, { default: createModule }] = await Promise.all([
    importScript(own("pyodide.mjs")),
    importScript(IS_WEBKIT ? withoutWasmGc(own("pyodide.asm.mjs")) : own("pyodide.asm.mjs")),
  ]);
  let layout = "";

  /** @param {any} settings Emscripten's, which become its module. */
  async function createPyodideModule(settings) {
    settings.onRuntimeInitialized = () => {
      layout = loadExtensions(settings, files);
    };
    const module = await createModule(settings);
    if (snapshot) await restoreMemory(module, snapshot, layout);
    return module;
  }

  const pyodide = await withInterpreter(interpreter, () =>
    loadPyodide({
      indexURL: INDEX,
      env: { PYTHONPATH: LIBRARY, LANG: "C.UTF-8" },
      lockFileContents: JSON.parse(new TextDecoder().decode(own("pyodide-lock.json"))),
      fsInit: (/** @type {unknown} */ fileSystem) => write(fileSystem, files),
      createPyodideModule,
      _loadSnapshot: snapshot && notesOf(snapshot),
    }),
  );
  const countLibraries = () => Object.keys(pyodide._module.LDSO.loadedLibsByName).length;
  const libraries = countLibraries();
  return {
    pyodide,
    takeSnapshot() {
      if (countLibraries() !== libraries) throw new Error("A library was loaded after the start");
      return takeSnapshot(pyodide, layout);
    },
  };
}

/**
 * Make more files ready to import.
 * @param {Pyodide} pyodide
 * @param {Files} files
 */
export function install(pyodide, files) {
  write(pyodide.FS, files);
  pyodide.runPython('__import__("importlib").invalidate_caches()');
}

/**
 * Loaded before Python runs, extensions come to lie in the same places at every start, which is
 * where a snapshot's memory expects them.
 * @param {any} module Emscripten's.
 * @param {Files} files
 * @returns {string} Differs if the places do, or the browser's ways of calling WebAssembly may.
 */
function loadExtensions(module, files) {
  for (const name of [...files.keys()].filter((name) => name.endsWith(".so"))) {
    module.loadDynamicLibrary(`${LIBRARY}/${name}`, { global: false, nodelete: true }, {});
    // Importing it needs only its name now, and would copy the whole file into the heap for good.
    module.FS.truncate(`${LIBRARY}/${name}`, 0);
  }
  const end = module._malloc(PROBE_BYTES);
  module._free(end);
  const browser = encodeURIComponent(navigator.userAgent);
  return [end, module.wasmTable.length, "Suspending" in WebAssembly, browser].join(" ");
}

/**
 * @param {any} fileSystem Emscripten's.
 * @param {Files} files
 */
function write(fileSystem, files) {
  const folders = new Set([...files.keys()].map((name) => name.replace(/[^/]*$/, "")));
  for (const folder of folders) fileSystem.mkdirTree(`${LIBRARY}/${folder}`);
  for (const [name, content] of files) {
    if (name.startsWith("pyodide.") || name === "pyodide-lock.json") continue;
    fileSystem.writeFile(`${LIBRARY}/${name}`, content, { canOwn: true });
  }
}

/**
 * Python calls C functions through a trampoline that uses wasm-gc, which crashes iOS 18 (Pyodide's
 * issues 5428 and 5670). With none, it calls them through JavaScript, as in older browsers.
 * @param {Uint8Array} script Emscripten's.
 */
function withoutWasmGc(script) {
  const source = new TextDecoder().decode(script);
  if (!source.includes(TRAMPOLINE)) throw new Error("Pyodide's trampoline has changed");
  return source.replace(TRAMPOLINE, "$&return 0;");
}

/** @param {BlobPart} source */
async function importScript(source) {
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return import(url).finally(() => URL.revokeObjectURL(url));
}

/**
 * Pyodide cannot be handed its WebAssembly, but insists on fetching it. And should that not start,
 * as for want of memory, it only logs the error and waits for ever. This stands in for both calls.
 * @param {WebAssembly.Module} module
 * @param {() => Promise<Pyodide>} load
 */
function withInterpreter(module, load) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  return new Promise((resolve, reject) => {
    // The zip is the standard library's, whose files are there already.
    globalThis.fetch = async (url, options) =>
      String(url).startsWith(INDEX) ? new Response(EMPTY_ZIP) : fetch(url, options);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
    load().then(resolve, reject);
  }).finally(() => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}
