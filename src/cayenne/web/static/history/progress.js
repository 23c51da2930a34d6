/** The player's record: the grade and its graph, the latest rubbers, ideas missed, and results. */

import { callLabel } from "../cards/card.js";
import { levelName } from "../cards/seat.js";
import { percent } from "../coach/figures.js";
import { api } from "../lib/api.js";
import { fill, h, patch, useStyles } from "../lib/dom.js";
import { formatDate, t } from "../lib/i18n.js";
import { followRating } from "../rating/follow.js";
import { tricksText } from "../rating/grade.js";
import { standing } from "../rating/standing.js";
import { page } from "../ui/page.js";
import { ledger } from "../ui/rows.js";

/** @import {ContractResults, IdeaRecord, Opponents, PlayerRating, RubberLoss, WinCount} from "#api" */
/** @import {Child} from "../lib/dom.js" */

useStyles(import.meta.url, "./progress.css");

/** @type {import("../lib/router.js").Screen} */
export default async function progress(root, { signal }) {
  const head = h("section", { class: "panel stack standing" });
  const latest = h("section", { class: "panel stack progress latest" });
  const rest = h("div", { class: "stack" });
  /** @param {PlayerRating} rating */
  function show(rating) {
    patch(head, standing(rating));
    const rows = latestRows(rating.rubbers);
    latest.hidden = !rows.length;
    if (latest.hidden) return;
    const table = parts("latest", ["played", "deals", "loss"], rows);
    patch(latest, table, link("#/rubbers", t("progress.all_rubbers")));
  }
  const rating = await api("GET", "/rating");
  show(rating);
  fill(root, page(t("progress.name"), head, latest, rest));
  if (rating.pending) followRating(show, signal);
  // The graph does not wait for these.
  results().then(
    (sections) => fill(rest, sections),
    (error) => fill(rest, h("p", { role: "alert" }, error.message)),
  );
}

async function results() {
  const { opponents, ideas, contracts } = await api("GET", "/progress");
  return [
    h(
      "section",
      { class: "panel stack progress ideas" },
      parts("ideas", ["idea", "missed", "practice"], ideas.map(ideaRow)),
      link("#/mistakes", t("puzzle.mistakes")),
    ),
    h(
      "section",
      { class: "panel stack progress opponents" },
      parts("opponents", ["against", "won", "lost", "rate"], opponents.map(opponentsRow)),
      h("section", { class: "stack progress contracts" }, contractParts(contracts)),
    ),
  ];
}

/** @param {ContractResults[]} contracts */
function contractParts(contracts) {
  const rows = contracts
    .filter(({ ours, theirs }) => ours.played + theirs.played)
    .map(({ contract, ours, theirs }) => [callLabel(contract), share(ours), share(theirs)]);
  return parts("contracts", ["contract", "ours", "theirs"], rows);
}

/** Each with a bar on one scale. @param {RubberLoss[]} rubbers */
function latestRows(rubbers) {
  const worst = Math.max(...rubbers.map(({ tricks_lost }) => tricks_lost ?? 0)) || 1;
  return rubbers.map(({ id, played, deals, tricks_lost: lost }) => [
    h("a", { href: `#/review/${id}` }, formatDate(played)),
    deals,
    h("span", { class: "loss-bar", "--share": percent((lost ?? 0) / worst) }, tricksText(lost)),
  ]);
}

/** @param {IdeaRecord} record */
function ideaRow({ idea, missed, met }) {
  const label = t("progress.practise_idea", { idea });
  const props = { class: "button small", href: `#/puzzles?idea=${idea}`, "aria-label": label };
  const practise = h("a", props, t("progress.practise"));
  return [t(`idea.${idea}`), t("progress.missed", { missed, met }), practise];
}

/** @param {Opponents} opponents */
const opponentsRow = ({ level, rubbers: { played, won } }) => [
  level ? levelName(level) : t("progress.others"),
  won,
  played - won,
  percent(won / played, 0),
];

/** @param {WinCount} tally */
const share = ({ played, won }) => (played ? t("progress.share", { won, played }) : "—");

/** @type {(href: string, label: string) => HTMLElement} */
const link = (href, label) => h("div", {}, h("a", { class: "button small", href }, label));

/** @type {(name: string, columns: string[], rows: Child[][]) => (HTMLElement | false)[]} */
function parts(name, columns, rows) {
  const heads = columns.map((column) => t(`progress.column.${column}`));
  return [
    h("h2", {}, t(`progress.${name}`)),
    h("p", { class: "muted" }, t(`progress.${name}.${rows.length ? "note" : "none"}`)),
    rows.length > 0 && ledger(heads, rows),
  ];
}
