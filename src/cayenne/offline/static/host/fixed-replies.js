/** The replies that the site keeps as files, so that the first screens need no Python. */

/** @param {string} path */
export const isFixed = (path) => /^\/(about|scoring-tables|catalogue\/\w+)$/.test(path);

/**
 * @param {string} path
 * @param {AbortSignal | null} [signal]
 */
export async function fixedReply(path, signal) {
  const file = await fetch(new URL(`../../../api${path}.bin`, import.meta.url), { signal });
  return file.ok ? new Response(file.body?.pipeThrough(new DecompressionStream("gzip"))) : file;
}
