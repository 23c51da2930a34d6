/** What the reader must know before trusting the score: unsent changes, a snag, no connection. */

import { h } from "../lib/dom.js";
import { t, word } from "../lib/i18n.js";
import { button } from "../ui/controls.js";
import { openCorrection, openDealDialog } from "./deal-dialogs.js";
import { entryLabel } from "./names.js";
import { whereabouts } from "./next-deal.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Desk} from "./desk.js" */
/** @import {Change, Rubber, ScoringTables} from "./shapes.js" */

/** @type {(...content: Child[]) => HTMLElement} */
const notice = (...content) => h("div", { class: "pad-notice" }, ...content);

/**
 * @param {Desk} desk
 * @param {ScoringTables} tables
 */
export function notices(desk, tables) {
  const { waiting } = desk;
  const snagged = desk.pad.rubbers.filter(({ snag, winner }) => snag && !winner);
  return [
    desk.gone && notice(t("pad.not_found")),
    desk.offline && !waiting.length && notice(t("pad.offline")),
    waiting.length > 0 &&
      notice(
        h("strong", {}, t("pad.waiting", { count: waiting.length })),
        h("ol", {}, waiting.map(waitingItem)),
        desk.refusal ? refused(desk, tables, waiting[0]) : h("p", {}, t("pad.waiting.note")),
      ),
    ...snagged.map((rubber) => snag(desk, tables, rubber)),
  ];
}

/** @param {Change} change */
function waitingItem(change) {
  const rubber = "rubber" in change ? change.rubber : null;
  const deal = "deal" in change ? change.deal : null;
  return h(
    "li",
    {},
    change.kind !== "add_deal" && [t(`pad.edit.${change.kind}`, { rubber, deal }), " "],
    "entry" in change && entryLabel(change.entry),
  );
}

/**
 * @param {Desk} desk
 * @param {ScoringTables} tables
 * @param {Change} change
 */
function refused(desk, tables, change) {
  const isStale = desk.refusal?.reason.code === "pad.stale";
  const correct = () =>
    "entry" in change &&
    openDealDialog(
      t("pad.correct"),
      { tables, seating: whereabouts(desk).seating, entry: change.entry },
      (entry) => desk.resend({ ...change, entry }),
    );
  const why = isStale ? t("pad.held.stale") : t("pad.held", { cause: desk.refusal?.message });
  return [
    h("p", { class: "pad-refusal" }, why),
    h(
      "div",
      { class: "row" },
      isStale && button(t("pad.send_anyway"), () => desk.resend(change)),
      !isStale && "entry" in change && button(t("pad.correct"), correct),
      button(t("pad.discard"), () => desk.discard(), { class: "danger" }),
    ),
  ];
}

/**
 * @param {Desk} desk
 * @param {ScoringTables} tables
 * @param {Rubber} rubber
 */
function snag(desk, tables, rubber) {
  const deal = rubber.deals.find(({ result }) => !result);
  if (!deal || !rubber.snag) return null;
  const where = { rubber: rubber.number, deal: deal.number, cause: word(rubber.snag) };
  const canCorrect = desk.pad.token !== null && !desk.waiting.length;
  return notice(
    h("p", {}, t("pad.snag", where)),
    canCorrect && button(t("pad.correct"), () => openCorrection(desk, tables, rubber, deal)),
  );
}
