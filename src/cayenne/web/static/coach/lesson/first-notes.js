/** The lesson's first notes, which need no Python, for a newcomer to read while it downloads. */

import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { button } from "../../ui/controls.js";

const TOPICS = ["cayenne", "tricks", "points", "multipliers", "honours", "game"];
/** A note that was on show for less was only leafed past. */
const READING_MS = 3000;

/** @type {Set<string>} The lesson does not say these again. */
export const topicsRead = new Set();
let place = 0;
let isInHand = false;

/** The table is about to open, and the note on show goes there with its reader. */
export function carryNote() {
  isInHand = true;
}

/** The topic of that note, for the first table that asks. */
export function takeCarriedNote() {
  const topic = isInHand ? TOPICS[place] : null;
  isInHand = false;
  return topic;
}

/**
 * One note at a time, from where the reader last was.
 * @param {(parts: {head: Node[], text: Node, back: Node, next: Node}) => Node} arrange
 */
export function firstNotes(arrange) {
  const [title, count, text] = [h("h2"), h("small"), h("p", { "aria-live": "polite" })];
  const back = button(t("wait.back"), () => turn(-1));
  const next = button(t("wait.next"), () => turn(1), { class: "primary" });
  let shownAt = 0;

  function draw() {
    fill(title, t(`lesson.${TOPICS[place]}.title`));
    fill(count, t("lesson.place", { place: place + 1, places: TOPICS.length }));
    fill(text, t(`lesson.${TOPICS[place]}`));
    back.disabled = place === 0;
    next.disabled = place === TOPICS.length - 1;
    shownAt = performance.now();
  }

  /** @param {number} step */
  function turn(step) {
    if (performance.now() - shownAt > READING_MS) topicsRead.add(TOPICS[place]);
    place += step;
    draw();
  }

  draw();
  return arrange({ head: [title, count], text, back, next });
}
