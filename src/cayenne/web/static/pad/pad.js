/** One pad, for its scorer and for those who follow it. */

import { api } from "../lib/api.js";
import { fill, h, useStyles } from "../lib/dom.js";
import { formatDate, t, word } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { iconButton } from "../ui/controls.js";
import { heading, masthead } from "../ui/page.js";
import { announce, toast } from "../ui/toast.js";
import { scoreBoard } from "./board.js";
import { openCorrection } from "./deal-dialogs.js";
import { Desk } from "./desk.js";
import { rubberSheet } from "./ledger.js";
import { openMenu, openSharing } from "./menu.js";
import { nextDealPanel } from "./next-deal.js";
import { notices } from "./notices.js";
import { openSeating } from "./seating.js";
import { standingsPanel } from "./standings.js";

/** @import {Pad, ScoringTables} from "./shapes.js" */

const STYLES = ["pad", "form", "ledger", "print"];
/** While one of these waits, the numbers on the sheet are not those that the server will have. */
const RENUMBERING = ["insert_deal", "delete_deal", "delete_rubber", "undo"];

/** @type {import("../lib/router.js").Screen} */
export default async function padScreen(root, { params: { id }, query, signal }) {
  const [pad, tables] = await Promise.all([
    load(id, query.get("token"), signal),
    api("GET", "/scoring-tables", { signal }),
    ...STYLES.map((name) => useStyles(`./${name}.css`, import.meta.url)),
  ]);
  if (signal.aborted) return;
  const desk = new Desk(pad);
  const [head, board, warnings, sheets] = [
    h("div", { class: "pad-head" }),
    h("div"),
    h("div", { class: "stack pad-notices", role: "status" }),
    h("div", { class: "stack pad-sheets" }),
  ];
  const next = pad.token ? nextDealPanel(desk, tables) : null;
  const drawSheets = sheetsOf(desk, tables, sheets);
  let announced = pad.version;

  desk.onChange = () => {
    fill(head, headOf(desk));
    fill(board, scoreBoard(desk));
    fill(warnings, notices(desk, tables));
    next?.draw();
    drawSheets();
    const latest = desk.pad.rubbers.at(-1)?.deals.at(-1)?.result;
    if (latest && announced !== desk.pad.version) announce(latest.lines.map(word).join("; "));
    announced = desk.pad.version;
  };
  desk.onChange();
  const table = h("div", { class: "stack pad-table" }, board, warnings, next?.element);
  root.append(masthead(), h("main", { class: "page pad" }, head, table, sheets));
  desk.keepInStep(signal);
}

/**
 * @param {string} id
 * @param {string | null} given The token of a scorer's link, which must not stay in the address.
 * @param {AbortSignal} signal
 * @returns {Promise<Pad>}
 */
async function load(id, given, signal) {
  const key = `pad.${id}.token`;
  const pad = await api("GET", `/pads/${id}`, { token: given ?? recall(key, ""), signal });
  if (pad.token) remember(key, pad.token);
  if (given) history.replaceState(null, "", `#/pad/${id}`);
  return pad;
}

/** @param {Desk} desk */
function headOf(desk) {
  const { pad } = desk;
  const undo = async () => {
    await desk.undo();
    if (!desk.refusal) toast(t("pad.undone"));
  };
  const disabled = !pad.can_undo && !desk.waiting.length;
  return [
    h(
      "div",
      {},
      heading(pad.title || t("pad.name"), { "data-key": "title" }),
      h("small", {}, formatDate(pad.created * 1000)),
      !pad.token && [" ", h("span", { class: "badge" }, t("pad.following"))],
    ),
    pad.token && iconButton("undo", t("pad.edit.undo"), undo, { disabled, "data-key": "undo" }),
    iconButton("link", t("pad.share"), () => openSharing(pad), { "data-key": "share" }),
    iconButton("menu", t("pad.menu"), () => openMenu(desk), { "data-key": "menu" }),
  ];
}

/**
 * Gives the function that draws the rubbers and standings. Earlier rubbers start folded.
 * @param {Desk} desk
 * @param {ScoringTables} tables
 * @param {HTMLElement} element
 */
function sheetsOf(desk, tables, element) {
  /** @type {Map<number, boolean>} */
  const unfolded = new Map();
  /** @param {() => void} open */
  const whenSettled = (open) =>
    desk.waiting.some(({ kind }) => RENUMBERING.includes(kind))
      ? toast(t("pad.send_first"))
      : open();

  return function draw() {
    const { rubbers, standings, token } = desk.pad;
    const sheets = rubbers.map((rubber) => {
      const isLast = rubber.number === rubbers.length;
      const isOpen = unfolded.get(rubber.number) ?? isLast;
      const onToggle = () => {
        unfolded.set(rubber.number, !isOpen);
        draw();
      };
      /** @type {import("./ledger.js").Editor} */
      const editor = {
        deal: (deal) => whenSettled(() => openCorrection(desk, tables, rubber, deal)),
        seating: () => whenSettled(() => openSeating(desk, rubber)),
      };
      return rubberSheet(rubber, { isLast, isOpen, onToggle, editor: token ? editor : null });
    });
    fill(element, sheets, standings.length > 0 && standingsPanel(standings));
  };
}
