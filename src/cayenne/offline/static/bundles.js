/** The Python's bundles, from their pieces to the files in them. */

import { AT_ONCE, obtain } from "./downloads.js";
import { findPrepared, keepPrepared } from "./prepared.js";
import { PARTS } from "./release.js";
import { XzReadableStream } from "./xz.js";

/** @import {SiteFile} from "./release.js" */
/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files */

const BLOCK = 512;
const text = new TextDecoder();

/**
 * The files of each group of parts. They are downloaded in this order, and unpacked as they come.
 * @param {string[][]} groups
 * @param {(loaded: number, total: number) => void} [onProgress] In bytes.
 * @returns {Promise<Files>[]}
 */
export function loadParts(groups, onProgress) {
  const bundles = groups.flat().flatMap((name) => PARTS[name]);
  const total = sizeOf(bundles.flat());
  let loaded = 0;
  const count = (/** @type {SiteFile[]} */ pieces) => {
    loaded += sizeOf(pieces);
    onProgress?.(loaded, total);
  };
  count([]);
  const fetchPiece = queue(count);
  const archives = Promise.all(bundles.map((bundle) => findPrepared(nameOf(bundle)))).then((kept) =>
    bundles.map(async (bundle, at) => {
      const archive = kept[at] && (await kept[at].arrayBuffer().catch(() => undefined));
      if (archive) count(bundle);
      return new Uint8Array(archive ?? (await unpack(bundle, bundle.map(fetchPiece))));
    }),
  );
  return groups.map(async (names) => {
    const all = await archives;
    const own = names.flatMap((name) => PARTS[name]).map((bundle) => all[bundles.indexOf(bundle)]);
    return new Map((await Promise.all(own)).flatMap((archive) => [...untar(archive)]));
  });
}

/** @param {SiteFile[]} pieces */
const sizeOf = (pieces) => pieces.reduce((sum, piece) => sum + piece.size, 0);

/** @param {SiteFile[]} bundle */
const nameOf = (bundle) => `unpacked/${bundle[0].path}`;

/**
 * Each piece that is asked for waits for one that was asked for a few before.
 * @param {(pieces: SiteFile[]) => void} count
 */
function queue(count) {
  /** @type {Promise<unknown>[]} */
  const lanes = Array(AT_ONCE).fill(Promise.resolve());
  return (/** @type {SiteFile} */ piece) => {
    const arrival = Promise.resolve(lanes.shift()).then(async () => {
      const content = await (await obtain(piece)).arrayBuffer();
      count([piece]);
      return new Uint8Array(content);
    });
    // Whoever unpacks the bundle is told.
    arrival.catch(() => {});
    lanes.push(arrival);
    return arrival;
  };
}

/**
 * No browser has a decoder as good as xz's, which saves a quarter of the download.
 * @param {SiteFile[]} bundle
 * @param {Promise<Uint8Array>[]} pieces
 */
async function unpack(bundle, pieces) {
  const packed = new ReadableStream({
    pull: async (stream) => (pieces.length ? stream.enqueue(await pieces.shift()) : stream.close()),
  });
  const chunks = [];
  // A `Response` could gather these, but would not say which download had failed.
  const reader = new XzReadableStream(packed).getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
  }
  const archive = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    archive.set(chunk, at);
    at += chunk.length;
  }
  await keepPrepared(nameOf(bundle), () => new Response(archive));
  return archive.buffer;
}

/**
 * Pyodide could unpack these, but only once it is running, and far more slowly.
 * @param {Uint8Array<ArrayBuffer>} archive In the ustar format, of plain files alone.
 * @returns {Generator<[string, Uint8Array<ArrayBuffer>]>}
 */
function* untar(archive) {
  for (let at = 0; archive[at]; ) {
    /** @type {(start: number, length: number) => string} */
    const field = (start, length) =>
      text.decode(archive.subarray(at + start, at + start + length)).split("\0")[0];
    const path = [field(345, 155), field(0, 100)].filter(Boolean).join("/");
    const size = Number.parseInt(field(124, 12), 8);
    yield [path, archive.subarray(at + BLOCK, at + BLOCK + size)];
    at += BLOCK + Math.ceil(size / BLOCK) * BLOCK;
  }
}
