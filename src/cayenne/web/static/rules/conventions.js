/** What partner's cards mean, and what partner reads in the player's. */

import { cardFace } from "../cards/card.js";
import { h, useStyles } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { page } from "../ui/page.js";

/** @import {Child} from "../lib/dom.js" */

await useStyles("./rules.css", import.meta.url);

/** @type {(key: string) => HTMLElement} */
const text = (key) => h("p", {}, t(`conventions.${key}`));

/** @type {(key: string, ...content: Child[]) => HTMLElement} */
const section = (key, ...content) =>
  h("section", { class: "stack" }, h("h2", {}, t(`conventions.${key}.title`)), ...content);

/**
 * A holding in one suit, with the card to play raised.
 * @param {string} key
 * @param {string} ranks
 * @param {string} played
 */
function example(key, ranks, played) {
  const cards = [...ranks].map((rank) => cardFace(played[0] + rank));
  cards[ranks.indexOf(played[1])].classList.add("raised");
  return h(
    "figure",
    { class: "baize on-felt", "data-example": key },
    h("div", { class: "holding" }, cards),
    h("figcaption", {}, t(`conventions.example.${key}`)),
  );
}

export const conventionsBook = () =>
  h(
    "div",
    { class: "rulebook" },
    h("p", { class: "rulebook-summary" }, t("conventions.summary")),
    section(
      "leads",
      text("leads"),
      example("sequence", "KQJ4", "SK"),
      example("fourth_best", "K8652", "D5"),
      text("leads.return"),
    ),
    section(
      "signals",
      text("signals"),
      example("encourage", "Q83", "H8"),
      example("discourage", "J83", "H3"),
      text("signals.discard"),
    ),
    section("economy", text("economy"), example("cheapest", "AQJ", "CJ")),
    section("null", text("null"), example("duck", "K82", "S8")),
    section("reading", text("reading"), text("reading.exceptions")),
  );

/** @type {import("../lib/router.js").Screen} */
export default function conventions(root) {
  root.append(page(t("conventions.title"), conventionsBook()));
}
