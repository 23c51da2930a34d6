/** The score, large enough to read from across the table. */

import { h } from "../../lib/dom.js";
import { RUBBER_GAMES, SIDES } from "../../lib/game.js";
import { t } from "../../lib/i18n.js";
import { pairName, playerName, sideLabel } from "../names.js";
import { explain } from "./ledger.js";

/** @import {PadRubberView, PadView, Side} from "#api" */

/**
 * @param {PadRubberView} rubber
 * @param {Side} side
 */
function sideScore({ seating, score, winner }, side) {
  const count = score.games[side];
  const marks = Array.from({ length: RUBBER_GAMES }, (_, game) =>
    h("i", { "data-won": game < count }),
  );
  return h(
    "div",
    { "data-side": side },
    h("p", { class: "pad-who" }, sideLabel(seating, side)),
    h("p", { class: "pad-points" }, winner ? count : score.points[side]),
    h("p", { class: "pad-games", role: "img", "aria-label": t("pad.games", { count }) }, marks),
  );
}

/** @param {PadView} pad */
export function scoreBoard({ rubbers }) {
  const last = rubbers[rubbers.length - 1];
  const { number: rubber, seating, deals, winner, margin } = last;
  const latest = deals.at(-1)?.result;
  const where = t(winner ? "pad.rubber" : "pad.where", { rubber, deal: deals.length + 1 });
  const news = winner
    ? t("pad.won", { pair: pairName(seating, winner), margin })
    : t("pad.dealer", { name: playerName(seating, last.next_dealer) });
  return h(
    "section",
    { class: "pad-board baize on-felt", "aria-label": t("pad.score") },
    h("p", { class: "pad-turn" }, h("span", {}, where), h("strong", {}, news)),
    SIDES.map((side) => sideScore(last, side)),
    latest && h("p", { class: "pad-latest" }, explain(latest.lines)),
  );
}
