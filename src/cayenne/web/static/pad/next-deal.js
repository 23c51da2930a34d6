/** The scorer's panel: the deal being played, or the way on to the next rubber. */

import { fill, h } from "../lib/dom.js";
import { seatAfter } from "../lib/game.js";
import { t } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { button } from "../ui/controls.js";
import { dealForm, NO_DRAFT } from "./deal-form.js";
import { openNewRubber } from "./seating.js";

/** @import {Desk} from "./desk.js" */
/** @import {ScoringTables} from "./shapes.js" */

/**
 * Where the table has got to, counting what has not been sent yet.
 * @param {Desk} desk
 */
export function whereabouts({ pad, waiting }) {
  const last = pad.rubbers[pad.rubbers.length - 1];
  let { number: rubber, seating } = last;
  let played = last.deals.length;
  for (const change of waiting) {
    if ("rubber" in change && change.rubber !== rubber) continue;
    if (change.kind === "add_deal" || change.kind === "insert_deal") played++;
    if (change.kind === "delete_deal") played--;
    if (change.kind === "add_rubber") [rubber, played] = [rubber + 1, 0];
    if ("seating" in change) ({ seating } = change);
  }
  const isOver = last.winner !== null && rubber === last.number && played === last.deals.length;
  const dealer = seatAfter(seating.first_dealer, played);
  return { rubber, deal: played + 1, seating, dealer, isOver };
}

/** @param {Desk} desk */
export function startNextRubber(desk) {
  const { seating, dealer } = whereabouts(desk);
  openNewRubber(desk, { ...seating, first_dealer: dealer });
}

/**
 * @param {Desk} desk
 * @param {ScoringTables} tables
 */
export function nextDealPanel(desk, tables) {
  const draftKey = `pad.${desk.pad.id}.draft`;
  const element = h("section", { class: "panel pad-next", "aria-label": t("pad.edit.add_deal") });
  const form = dealForm({
    draft: recall(draftKey, NO_DRAFT),
    tables,
    situation: () => ({
      seating: whereabouts(desk).seating,
      needs: desk.waiting.length ? null : desk.pad.needs,
    }),
    keep: (draft) => remember(draftKey, draft),
    onSave: async (entry) => {
      await desk.send({ kind: "add_deal", entry });
      scrollTo(0, 0);
      document.querySelector("h1")?.focus();
    },
  });
  const onward = button(t("pad.next_rubber"), () => startNextRubber(desk), {
    class: "primary large",
  });

  function draw() {
    form.draw();
    const shown = whereabouts(desk).isOver ? onward : form.element;
    if (element.firstChild !== shown) fill(element, shown);
  }
  return { element, draw };
}
