/** What partner's cards mean, and what partner reads in the player's. */

import { cardFace } from "../cards/card.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { page } from "../ui/page.js";
import { bookParts } from "./book.js";

const { book, section, text, figure } = bookParts("conventions");

/**
 * A holding in one suit, with the card to play raised.
 * @param {string} key
 * @param {string} ranks
 * @param {string} played
 */
function example(key, ranks, played) {
  const cards = [...ranks].map((rank) => cardFace(played[0] + rank));
  cards[ranks.indexOf(played[1])].classList.add("raised");
  return figure(h("div", { class: "holding" }, cards), `example.${key}`, { "data-example": key });
}

export const conventionsBook = () =>
  book(
    section(
      "leads",
      example("sequence", "KQJ4", "SK"),
      example("fourth_best", "K8652", "D5"),
      text("leads.return"),
    ),
    section(
      "signals",
      example("encourage", "Q83", "H8"),
      example("discourage", "J83", "H3"),
      text("signals.discard"),
    ),
    section("economy", example("cheapest", "AQJ", "CJ")),
    section("null", example("duck", "K82", "S8")),
    section("reading", text("reading.exceptions")),
  );

/** @type {import("../lib/router.js").Screen} */
export default function conventions(root) {
  root.append(page(t("conventions.title"), conventionsBook()));
}
