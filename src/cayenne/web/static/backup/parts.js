/** A backup in parts that are small enough to send. Each is the header and some other lines. */

/** What a backup holds, as its header and the reply to restoring it name them. */
export const KINDS = /** @type {const} */ (["rubbers", "pads", "events", "puzzles"]);

const MOST_LINES = 100;
/** A character takes up to three bytes, and a request up to a megabyte. */
const MOST_CHARACTERS = 300_000;

/**
 * @typedef {object} Part
 * @property {string} text
 * @property {number} offset What to add to a line's number in the part, for its number in the file.
 */

/**
 * @param {string} text
 * @returns {Part[]}
 */
export function partsOf(text) {
  const [header, ...lines] = text.trimEnd().split("\n");
  const parts = [{ text: header, offset: 0 }];
  lines.forEach((line, offset) => {
    const last = parts[parts.length - 1];
    const count = offset - last.offset;
    if (count === 0 || (count < MOST_LINES && last.text.length + line.length < MOST_CHARACTERS)) {
      last.text += `\n${line}`;
    } else parts.push({ text: `${header}\n${line}`, offset });
  });
  return parts;
}

/**
 * How many of each kind the header says there are, and how many were left out.
 * @param {string} text
 * @returns {Record<(typeof KINDS)[number] | "left_out", number>}
 */
export function headerOf(text) {
  const nothing = { rubbers: 0, pads: 0, events: 0, puzzles: 0, left_out: 0 };
  try {
    return { ...nothing, ...JSON.parse(text.split("\n", 1)[0]) };
  } catch {
    return nothing;
  }
}
