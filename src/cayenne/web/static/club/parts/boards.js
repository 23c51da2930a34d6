/** In duplicate: what each table made of each board, once all have played it. */

import { callLabel } from "../../cards/card.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { figure, signed } from "../words.js";
import { ledger } from "./frame.js";

/** @import {EventView, RoundView} from "#api" */

/**
 * @param {EventView} view
 * @param {RoundView} round
 */
export function boardResults(view, { boards }) {
  if (!boards.length) return null;
  const columns = ["table", "contract", "tricks", "board_score", "compared"];
  const headings = columns.map((column) => t(`club.column.${column}`));
  const tables = boards.map(({ number, lines }) => {
    const title = t("club.board", { board: number });
    const rows = lines.map(({ table, contract, tricks, score, result }) => [
      table,
      callLabel(contract),
      `${tricks.NS}–${tricks.EW}`,
      signed(score),
      figure(view, result.NS),
    ]);
    return h("div", { class: "club-board" }, h("h3", {}, title), ledger(title, headings, rows));
  });
  return h("div", { class: "stack" }, tables, h("small", {}, t("club.boards.note")));
}
