/** Under a rubber's result: what the cards gave each side, and how well the player played. */

import { cardLabel } from "../cards/card.js";
import { h, useStyles } from "../lib/dom.js";
import { t, word } from "../lib/i18n.js";
import { followTable } from "./follow.js";
import { gradeName, tricksText } from "./grade.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Grade, Luck, NotedCard, TableRating, Ticket} from "#api" */

useStyles(import.meta.url, "./luck-and-skill.css");

/**
 * @param {Ticket} ticket
 * @param {(contents: () => Child) => void} show
 * @param {AbortSignal} signal
 */
export const follow = (ticket, show, signal) =>
  followTable(ticket, (rating) => show(() => contents(ticket.id, rating)), signal);

/** @type {(id: string, rating: TableRating) => Child} */
function contents(id, rating) {
  if (rating.held_up_by) return h("p", { class: "muted" }, word(rating.held_up_by));
  if (rating.pending) {
    const done = rating.deals.length;
    const props = { value: done, max: done + rating.pending };
    return h("label", { class: "rating-wait" }, t("rating.working"), h("progress", props));
  }
  const { luck, best, costliest } = rating;
  const cost = costliest && t("rating.card.cost", { tricks: costliest.loss.toFixed(1) });
  return [
    skill(rating),
    luck && luckBar(luck),
    (best || costliest) &&
      h(
        "div",
        { class: "noted-cards" },
        best && notedCard(id, best, t("rating.card.best")),
        costliest && notedCard(id, costliest, t("rating.card.costliest"), cost),
      ),
  ];
}

/** @param {TableRating} rating */
function skill({ tricks_lost, usual, form, grade, grade_before, luck }) {
  if (tricks_lost === null)
    return h("p", { class: "muted" }, t(luck ? "rating.aided" : "rating.seen"));
  const figures = { tricks: tricksText(tricks_lost), usual: tricksText(usual) };
  return h(
    "p",
    { class: "skill", "data-form": form },
    form && h("b", {}, t(`rating.form.${form}`)),
    h("small", {}, t(form ? "rating.beside_usual" : "rating.a_deal", figures)),
    grade && h("a", { href: "#/progress" }, gradeChange(grade_before, grade)),
  );
}

/** @type {(before: Grade | null, after: Grade) => string} */
function gradeChange(before, after) {
  const grade = gradeName(after);
  if (!before || (before.kind === after.kind && before.number === after.number))
    return t("rating.now", { grade });
  return t("rating.moved", { before: gradeName(before), grade });
}

/** @param {Luck} luck */
function luckBar({ ours, theirs }) {
  const share = `${(100 * ours) / (ours + theirs) || 50}%`;
  return h(
    "p",
    { class: "luck", "--share": share },
    h("small", {}, t("rating.luck")),
    h("span", {}, t("rating.luck.ours", { games: ours.toFixed(1) })),
    h("i", { "aria-hidden": true }),
    h("span", {}, t("rating.luck.theirs", { games: theirs.toFixed(1) })),
  );
}

/** @type {(id: string, noted: NotedCard, title: string, note?: string | null) => HTMLElement} */
const notedCard = (id, { number, seat, step, card }, title, note) =>
  h(
    "a",
    { class: "button small", href: `#/review/${id}/${number}?seat=${seat}&step=${step}` },
    h("span", {}, title, " ", cardLabel(card)),
    h("small", {}, note ?? t("board.deal", { number })),
  );
