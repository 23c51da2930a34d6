/** The store in IndexedDB. `cayenne.offline.storage` is its other half. */

import { DATABASE } from "../database-name.js";
import { BlockFile } from "./block-file.js";

/** The object store. The file's blocks are under their numbers, which sort before other keys. */
const FILE = "file";
const REVISION = "revision";
/** Each of so many of the latest revisions lists the blocks that it wrote, for other tabs. */
const REVISIONS_LISTED = 500;
/** Any more blocks are quicker to read all together, and the rest with them. */
const FEW_BLOCKS = 500;
/** Blocks to a request. A browser holds its reply more than once. */
const BATCH = 4096;

/** @typedef {[string, Uint8Array | undefined][]} Analyses By key. With no bytes, it is deleted. */
/**
 * @typedef {object} Disk
 * @property {BlockFile["mount"]} mount
 * @property {(discards: boolean) => Promise<boolean>} refresh
 * @property {(analyses: Analyses) => Promise<boolean>} save
 * @property {(keys: string[]) => Promise<(Uint8Array | undefined)[]>} fetch
 */

const [FULL, FAILED] = ["offline.storage_full", "offline.storage_failed"];
/** Before each new try. */
const PAUSES_MS = [0, 300, 1000];

/** @type {Promise<IDBDatabase> | null} */
let connection = null;
/** @type {string | null} Why nothing is being saved. */
let trouble = null;
const copy = new BlockFile();
/** @type {number | null} The one that the working copy builds on. Null while it is unknown. */
let revision = null;

/**
 * Play goes on in memory only if the browser is set to store nothing. After any other failure the
 * player's records may still be there, so requests fail until they can be read.
 * @param {(code: string | null) => void} warn Told why nothing is being saved, or null once it is.
 * @param {boolean} isRefused Whether the page is refused storage, which a worker cannot tell.
 * @returns {Promise<Disk>}
 */
export async function openDisk(warn, isRefused) {
  if (isRefused && !(await read([REVISION]).catch(() => null))) {
    warn("offline.storage_refused");
    return forgetfulDisk();
  }
  /** @param {string | null} code */
  function note(code) {
    if (code !== trouble) warn(code);
    trouble = code;
  }
  // The file is read while Python starts. Python's first request will meet any failure.
  /** @type {Promise<unknown>} */
  let latest = refresh(true).catch(() => {});
  /**
   * One thing at a time, since Python may stop waiting for one and ask for the next.
   * A bot's move and a pad's waiting entry are tried again in silence, so they need the warning.
   * @template Result
   * @param {() => Promise<Result>} work
   */
  async function inTurn(work) {
    const working = latest.then(work);
    latest = working.catch(() => {});
    const result = await working.catch((error) => {
      note(isFull(error) ? FULL : FAILED);
      throw error;
    });
    if (trouble === FAILED) note(null);
    return result;
  }
  return {
    mount: copy.mount.bind(copy),
    refresh: (discards) => inTurn(() => refresh(discards)),
    fetch: (keys) => inTurn(() => read(keys)),
    async save(analyses) {
      if (!copy.written.size && !analyses.length) return true;
      const isSaved = await inTurn(() => save(analyses));
      // Only a save shows that there is room again.
      if (isSaved) note(null);
      return isSaved;
    },
  };
}

/** @param {Error} error */
const isFull = (error) => error.name === "QuotaExceededError";

/** @type {(revision: number) => IDBValidKey} */
const listOf = (revision) => ["written", revision];

/** @param {IDBValidKey[]} keys */
const read = (keys) =>
  transact("readonly", (file) => {
    const found = keys.map((key) => file.get(key));
    return () => found.map(({ result }) => result);
  });

/** @param {IDBKeyRange} keys @returns {Promise<[number, any[]]>} The revision, and their values. */
const readRange = (keys) =>
  transact("readonly", (file) => {
    const [found, all] = [file.get(REVISION), file.getAll(keys)];
    return () => [found.result ?? 0, all.result];
  });

/**
 * It reads in several transactions, none of which a frozen tab could keep open. So a block may be
 * newer than the rest, and it goes round until nothing was saved meanwhile.
 * @type {Disk["refresh"]}
 */
async function refresh(discards) {
  for (let isChanged = discards; ; isChanged = true) {
    const known = revision;
    const since = IDBKeyRange.lowerBound(listOf(known ?? Infinity), true);
    const [saved, lists] = await readRange(since);
    if (saved === known && !(discards && copy.written.size)) return isChanged;
    const stale = [...new Set([...copy.written, ...lists.flat()])];
    revision = null;
    if (known !== null && known + lists.length === saved && stale.length <= FEW_BLOCKS) {
      copy.patch(stale, await read(stale));
    } else {
      await load();
    }
    revision = saved;
  }
}

async function load() {
  copy.clear();
  for (let first = 0; first === copy.blocks.length; first += BATCH) {
    const [, blocks] = await readRange(IDBKeyRange.bound(first, first + BATCH - 1));
    copy.blocks.push(...blocks);
  }
}

/** @type {Disk["save"]} */
async function save(analyses) {
  const { blocks, written } = copy;
  // A store that is erased and begun again must not repeat a revision that an open tab has.
  const next = revision ? revision + 1 : Date.now();
  const isSaved = await transact("readwrite", (file) => {
    const found = file.get(REVISION);
    const isCurrent = () => (found.result ?? 0) === revision;
    found.onsuccess = () => {
      if (!isCurrent()) return;
      if (written.has(blocks.length)) file.delete(IDBKeyRange.bound(blocks.length, Infinity));
      for (const number of written) if (blocks[number]) file.put(blocks[number], number);
      for (const [key, packed] of analyses) packed ? file.put(packed, key) : file.delete(key);
      if (written.size <= FEW_BLOCKS) file.put([...written], listOf(next));
      file.delete(listOf(next - REVISIONS_LISTED));
      file.put(next, REVISION);
    };
    return isCurrent;
  });
  if (isSaved) {
    revision = next;
    written.clear();
  }
  return isSaved;
}

/**
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(file: IDBObjectStore) => () => Result} work What it returns is called once committed.
 * @returns {Promise<Result>}
 */
async function transact(mode, work) {
  /** @returns {Promise<Result>} */
  async function attempt() {
    connection ??= open();
    const transaction = (await connection).transaction(FILE, mode, { durability: "strict" });
    const result = work(transaction.objectStore(FILE));
    // Or it would hold up other tabs' saves for as long as this worker is busy.
    if (mode === "readonly") transaction.commit();
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(result());
      transaction.onabort = () => reject(transaction.error ?? new Error("aborted"));
    });
  }
  // Safari closes the connections of a page that has been in the background. If its network process
  // has died, only a reload helps, so there is no waiting once that is known.
  const pauses = trouble ? [0] : [...PAUSES_MS];
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      connection?.then((database) => database.close()).catch(() => {});
      connection = null;
      if (!pauses.length) return rejectPlainly(/** @type {Error} */ (error));
      await new Promise((done) => setTimeout(done, pauses.shift()));
    }
  }
}

/**
 * Pyodide does not know Chromium's `QuotaExceededError` for an error, and would await it for ever.
 * @param {Error} error
 */
function rejectPlainly({ name, message }) {
  return Promise.reject(Object.assign(new Error(message), { name }));
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(FILE);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}

/** @returns {Disk} */
function forgetfulDisk() {
  /** @type {Map<string, Uint8Array | undefined>} */
  const kept = new Map();
  return {
    mount: copy.mount.bind(copy),
    refresh: async (discards) => discards,
    fetch: async (keys) => keys.map((key) => kept.get(key)),
    async save(analyses) {
      for (const [key, packed] of analyses) kept.set(key, packed);
      return true;
    },
  };
}
