/** The table's memory aid: the cards gone, and who has shown a void. */

import { suitSign } from "../../cards/card.js";
import { rankLabel } from "../../cards/hand.js";
import { fill, h } from "../../lib/dom.js";
import { SEATS, SUITS, suitOf } from "../../lib/game.js";
import { t } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/storage.js";
import { askTable } from "../../lib/tickets.js";
import { toolButton } from "../../ui/controls.js";
import { showError } from "../../ui/toast.js";
import { onKey } from "../keys.js";

/** @import {Memory, TableView} from "#api" */

/** @param {import("../../tables/table.js").OpenTable} table */
export function addMemoryAid({ ticket, signal, tools, notes, onView }) {
  /** @type {TableView} */
  let view;
  let isOn = recall("memoryAid", false);
  let askedAt = -1;
  const note = h("section", { class: "coach-note memory", "aria-label": t("memory.name") });
  const props = { "aria-keyshortcuts": "M", "aria-pressed": isOn, hidden: true };
  const tool = toolButton("eye", t("memory.short"), flip, props);
  note.hidden = true;
  tools.append(tool);
  notes.append(note);
  onKey("m", () => tool.hidden || tool.click(), signal);

  onView((next) => {
    // Of a deal that is under way, nothing is known until the host has answered.
    const isUnknown = Boolean(next.deal?.last_trick || next.deal?.trick.length);
    if (next.deal?.number !== view?.deal?.number) draw({ gone: [], voids: {} }, isUnknown && "…");
    view = next;
    tool.hidden = !(view.hints && view.seat) || view.waits_for_deal;
    note.hidden = tool.hidden || !isOn;
    // Only on the player's turn, since until then the server is ahead of the picture.
    if (!note.hidden && view.legal.length) refresh().catch(showError);
  });

  async function flip() {
    isOn = !isOn;
    remember("memoryAid", isOn);
    tool.setAttribute("aria-pressed", String(isOn));
    note.hidden = !isOn;
    if (!isOn) return;
    await refresh();
    note.scrollIntoView({ block: "nearest" });
  }

  async function refresh() {
    const { version } = view;
    if (askedAt === version) return;
    askedAt = version;
    const memory = await askTable(ticket, "GET", "/memory");
    if (askedAt === version) draw(memory);
  }

  /** @type {(memory: Memory, blank?: string | false) => void} */
  function draw({ gone, voids }, blank) {
    const rows = SUITS.map((suit) => {
      const ranks = gone.filter((card) => suitOf(card) === suit).map((card) => rankLabel(card));
      const out = SEATS.filter((seat) => voids[seat]?.includes(suit)).map((seat) => {
        const name = t("reason.void", { seat, suit });
        const badge = { class: "badge", role: "img", "aria-label": name, title: name };
        return h("span", badge, t("memory.out", { seat }));
      });
      return h("div", {}, suitSign(suit), h("span", { class: "ranks" }, ranks, out, blank));
    });
    fill(note, h("small", {}, t("memory.gone")), rows);
  }
}
