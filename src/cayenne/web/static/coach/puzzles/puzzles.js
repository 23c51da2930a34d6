/** "Retry my mistakes": the player's own, one after another. */

import { api, playerKey } from "../../lib/api.js";
import { fill, h, useStyles } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { redraw } from "../../lib/router.js";
import { askTable } from "../../lib/tickets.js";
import { button, whileBusy } from "../../ui/controls.js";
import { page } from "../../ui/page.js";
import { actionName, verdictSign } from "../figures.js";
import { optionsTable } from "../options.js";
import { pastTricks, puzzleBoard } from "./board.js";

/** @import {PuzzlePlace} from "#api" */

await Promise.all(
  ["../options.css", "../board.css"].map((path) => useStyles(path, import.meta.url)),
);

/** @type {import("../../lib/router.js").Screen} */
export default async function puzzles(root, { query }) {
  const table = query.get("table");
  const { puzzles: all } = await (table
    ? api("GET", `/puzzles?table=${encodeURIComponent(table)}`)
    : api("GET", "/puzzles"));
  const body = h("div", { class: "stack" });
  const unsolved = all.filter(({ solved }) => !solved);
  fill(root, page(t("puzzle.name"), body));
  if (unsolved.length) await serve(unsolved, 0);
  else finish();

  function finish() {
    const left = all.filter(({ solved }) => !solved).length;
    const key = all.length ? (left ? "puzzle.some_left" : "puzzle.all_solved") : "puzzle.none";
    const again = button(t("puzzle.again"), left ? redraw : () => serve(all, 0), {
      class: "primary",
      "data-key": "onward",
    });
    const rubbers = h("a", { class: "button", href: "#/rubbers" }, t("puzzle.to_rubbers"));
    fill(
      body,
      h("p", { role: "status" }, t(key, { count: left })),
      h("div", { class: "row" }, all.length > 0 && again, rubbers),
    );
  }

  /** @type {(places: PuzzlePlace[], index: number) => Promise<void>} */
  async function serve(places, index) {
    const place = places[index];
    if (!place) return finish();
    const { id, number, step } = place;
    // The key, since the seat may have been left.
    const ticket = { id, token: playerKey() };
    const path = /** @type {const} */ (`/deals/${number}/puzzles/${step}`);
    const puzzle = await askTable(ticket, "GET", path);
    const answer = h("div", { class: "stack" });
    const task = t(puzzle.contract ? "puzzle.find_card" : "puzzle.find_call");
    const feedback = h("p", { class: "row feedback", role: "status" }, h("b", {}, task));
    const onward = button(t("puzzle.next"), () => serve(places, index + 1), {
      "data-key": "onward",
    });
    const controls = h("div", { class: "row" }, onward);

    /** @param {string} action */
    async function attempt(action) {
      const { solved, original } = await askTable(ticket, "POST", path, { action });
      const reveal = () => {
        const tags = { [action]: t("puzzle.your_answer"), [original.action]: t("review.played") };
        const review = `#/review/${id}/${number}?seat=${puzzle.seat}&step=${step}`;
        fill(controls, onward, h("a", { class: "button", href: review }, t("review.deal")));
        fill(
          answer,
          original.fair && h("div", { class: "panel" }, optionsTable(original.fair, { tags })),
        );
        onward.classList.add("primary");
        onward.focus();
      };
      place.solved ||= solved;
      const key = solved
        ? "puzzle.right"
        : action === original.action
          ? "puzzle.same"
          : "puzzle.wrong";
      const said = h("b", {}, t(key, { action: actionName(action) }));
      fill(feedback, verdictSign(solved ? "best" : "mistake"), said);
      if (solved) reveal();
      else if (!answer.hasChildNodes()) fill(controls, onward, button(t("puzzle.reveal"), reveal));
    }

    fill(
      body,
      h("small", {}, t("puzzle.place", { place: index + 1, places: places.length })),
      puzzleBoard(puzzle, (action) => whileBusy(answer, () => attempt(action))),
      feedback,
      controls,
      answer,
      puzzle.play.length > 0 && pastTricks(puzzle),
    );
    /** @type {HTMLElement | null} */ (body.querySelector("[data-action]"))?.focus();
  }
}
