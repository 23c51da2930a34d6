/** The head of the player's record: the grade, its graph, and the losses that it comes from. */

import { h, useStyles } from "../lib/dom.js";
import { t, word } from "../lib/i18n.js";
import { gradeName, tricksText } from "./grade.js";
import { gradeGraph } from "./graph.js";

/** @import {PlayerRating} from "#api" */

useStyles(import.meta.url, "./standing.css");

/** @param {PlayerRating} rating */
export function standing(rating) {
  const { grade, deals, pending, held_up_by, course, tricks_lost, error, call_lost } = rating;
  const why = held_up_by ? word(held_up_by) : t("rating.pending", { count: pending });
  const waiting = pending > 0 && h("small", {}, why);
  if (!grade) {
    const play = h("a", { class: "button primary", href: "#/new" }, t("history.new"));
    return [
      h("h2", {}, t("rating.no_grade")),
      waiting || [h("p", { class: "muted" }, t("rating.about")), h("div", { class: "row" }, play)],
    ].flat();
  }
  return [
    h(
      "div",
      {},
      h("h2", { class: "grade" }, gradeName(grade)),
      h(
        "p",
        { class: "muted" },
        t(grade.is_sure ? "rating.sure" : "rating.not_sure", { count: deals }),
      ),
      waiting,
    ),
    gradeGraph(course),
    h(
      "dl",
      { class: "halves losses" },
      loss("cards", tricksText(tricks_lost), h("small", {}, ` ±${tricksText(error)}`)),
      loss("calls", tricksText(call_lost)),
    ),
    h(
      "details",
      {},
      h("summary", {}, t("rating.how")),
      ["about", "how.losses", "how.left_out"].map((key) => h("p", {}, t(`rating.${key}`))),
    ),
  ];
}

/** @type {(name: string, ...figure: import("../lib/dom.js").Child[]) => HTMLElement} */
const loss = (name, ...figure) =>
  h(
    "div",
    {},
    h("dt", {}, t(`rating.${name}`)),
    h("dd", {}, h("b", {}, ...figure), h("small", {}, t(`rating.${name}.unit`))),
  );
