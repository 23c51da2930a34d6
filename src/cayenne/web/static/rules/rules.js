/** The rules, for a player. */

import { cardFace, suitSign } from "../cards/card.js";
import { about } from "../lib/about.js";
import { h, useStyles } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { choiceKey, departures } from "../ui/house-rules.js";
import { page } from "../ui/page.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Suit} from "#api" */

await useStyles("./rules.css", import.meta.url);

/** @type {Suit[][]} From ×4 down, for each cayenne. */
const SUIT_ORDERS = [
  ["H", "D", "C", "S"],
  ["D", "H", "S", "C"],
  ["C", "S", "H", "D"],
  ["S", "C", "D", "H"],
];

/** @type {(key: string) => HTMLElement} */
const text = (key) => h("p", {}, t(`guide.${key}`));

/** @type {(key: string, ...content: Child[]) => HTMLElement} */
const section = (key, ...content) =>
  h("section", { class: "stack" }, h("h2", {}, t(`guide.${key}.title`)), text(key), ...content);

/** @type {(keys: string[]) => HTMLElement} Each key has its explanation at `key.note`. */
const terms = (keys) =>
  h(
    "dl",
    {},
    keys.map((key) => h("div", {}, h("dt", {}, t(key)), h("dd", {}, t(`${key}.note`)))),
  );

/** @type {(heads: string[], rows: (Node | string | number)[][]) => HTMLElement} */
function ledger(heads, rows) {
  const head = h(
    "tr",
    {},
    heads.map((words) => h("th", { scope: "col" }, words)),
  );
  const body = rows.map((cells) =>
    h(
      "tr",
      {},
      cells.map((cell) => h("td", {}, cell)),
    ),
  );
  return h("table", { class: "ledger" }, h("thead", {}, head), h("tbody", {}, body));
}

/** @type {(cards: string[], key: string) => HTMLElement} */
const figure = (cards, key) =>
  h(
    "figure",
    { class: "baize on-felt" },
    h("div", {}, cards.map(cardFace)),
    h("figcaption", {}, t(`guide.${key}`)),
  );

/** @type {import("../lib/router.js").Screen} */
export default function rules(root) {
  // The static site carries other people's programs, whose licences go with them.
  const licences = !about().is_server && h("a", { href: "licences.txt" }, t("no_server.licences"));
  const next = h("a", { class: "button", href: "#/conventions" }, t("conventions.title"));
  root.append(page(t("guide.title"), rulebook(), next, licences));
}

/** @param {import("../ui/house-rules.js").HouseRule} rule */
const houseRule = (rule) => [
  h("h3", {}, t(`house_rule.${rule.name}`)),
  terms(rule.choices.map((choice) => choiceKey(rule, choice))),
];

/** @param {import("../ui/house-rules.js").Choices} [chosen] A table's, to show first. */
export function rulebook(chosen = {}) {
  const inForce = departures(chosen);
  return h(
    "div",
    { class: "rulebook" },
    h("p", { class: "rulebook-summary" }, t("guide.summary")),
    inForce.length > 0 &&
      h("section", { class: "in-force" }, h("h2", {}, t("guide.in_force")), terms(inForce)),
    section(
      "deal",
      text("cayenne"),
      ledger(
        [`${t("board.cayenne")} ×4`, "×3", "×2", "×1"],
        SUIT_ORDERS.map((order) => order.map((suit) => suitSign(suit))),
      ),
    ),
    section("declare", terms(["guide.suit", "guide.grand", "guide.null", "guide.bridge"])),
    section("play", figure(["SK", "SA", "H4", "S7"], "play.example")),
    section(
      "points",
      terms(["guide.odd_tricks", "guide.slam", "guide.honours"]),
      h("small", {}, t("guide.honours.house")),
      figure(["HA", "HK", "HQ", "HJ", "HT"], "honours.example"),
    ),
    section(
      "game",
      text("stop"),
      text("carry"),
      ledger([t("guide.losers"), "0", "1–3", "4–6", "7–9"], [[t("guide.carried"), 4, 3, 2, 1]]),
    ),
    section("rubber"),
    section("example"),
    section("house", about().house_rules.map(houseRule)),
    section("keys"),
    h("small", {}, t("guide.source")),
  );
}
