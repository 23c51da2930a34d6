/** The coach's sentences, and "why not this one?" for any action beside the advice. */

import { cardLabel, suitSign } from "../cards/card.js";
import { fill, h } from "../lib/dom.js";
import { t, word } from "../lib/i18n.js";
import { button } from "../ui/controls.js";
import { actionLabel } from "./figures.js";

/** @import {Suit} from "#api" */
/** @import {Child} from "../lib/dom.js" */
/** @import {Reason} from "../lib/i18n.js" */
/** @import {Option} from "../lib/types.js" */

/** @type {Record<string, Suit>} */
const SUITS = { "♠": "S", "♥": "H", "♦": "D", "♣": "C" };
const THIN_SPACE = "\u2009";
const HOLDING = /([♠♥♦♣](?:10|[AKQJ2-9])+)/;

/**
 * Their cards are drawn, since a phone may show a suit's character as an emoji.
 * @param {(Reason | null)[]} reasons
 */
export function sentences(reasons) {
  const text = reasons.flatMap((reason) => (reason ? [word(reason)] : [])).join(t("hint.gap"));
  return text.split(HOLDING).map((part, place) => (place % 2 ? holding(part) : part));
}

/** @param {string} shown Cards of one suit, as in ♠AQ10. */
function holding(shown) {
  const [suit, ranks] = [SUITS[shown[0]], shown.slice(1).match(/10|./g) ?? []];
  const label =
    ranks.length === 1
      ? cardLabel(suit + ranks[0].replace("10", "T"))
      : h("span", { class: "call-label" }, suitSign(suit), ranks.join(THIN_SPACE));
  label.classList.add("in-sentence");
  return label;
}

/**
 * A button for each action but the advised one, and the answer about the one last pressed.
 * @param {Option[]} options
 * @param {{asked?: string, more?: (option: Option) => Child}} [extras] `asked` is answered at
 *   once, and `more` follows an answer.
 */
export function whyNot(options, { asked, more } = {}) {
  const others = options.filter(({ standing }) => standing !== "advised");
  const answer = h("div", { class: "stack why-not-answer", role: "status" });
  const choices = others.map((option) =>
    button(actionLabel(option.action), () => ask(option), {
      class: "small",
      "data-key": `why-not:${option.action}`,
    }),
  );

  /** @param {Option | undefined} option */
  function ask(option) {
    choices.forEach((choice, place) => {
      choice.setAttribute("aria-pressed", `${others[place] === option}`);
    });
    if (!option) return;
    const merit = option.standing === "close" && option.idea;
    fill(
      answer,
      h("p", {}, sentences(option.comparison)),
      merit && h("p", { class: "muted" }, t("hint.its_idea", { idea: merit })),
      more?.(option),
    );
  }
  ask(others.find(({ action }) => action === asked || others.length === 1));
  return [h("div", { class: "row why-not-choices" }, choices), answer];
}
