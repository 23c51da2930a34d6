/** Scores entered with no connection, by someone who then left the pad. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { keptEdits } from "../pad/sync/kept.js";
import { openPad } from "../pad/sync/open.js";

/** @import {EventView} from "#api" */

/** @param {EventView} view */
const unsent = ({ rounds }) =>
  rounds.flatMap(({ number: round, tables }) =>
    tables.flatMap(({ number: table, pad }) =>
      pad && keptEdits(pad).length ? [{ round, table, pad }] : [],
    ),
  );

/**
 * @param {import("./live.js").LiveEvent} live
 * @param {AbortSignal} signal
 */
export async function sendWaitingScores(live, signal) {
  const sending = unsent(live.view).map(async ({ pad }) => {
    const sync = await openPad(pad, null, signal);
    sync.onChange = () => live.onChange();
    sync.keepInStep(signal);
  });
  // What cannot be sent keeps its notice, which leads to the pad.
  await Promise.allSettled(sending);
  live.onChange();
}

/** @param {EventView} view */
export const unsentNotices = (view) =>
  unsent(view).map(({ pad, ...where }) =>
    h("p", { class: "club-notice" }, h("a", { href: `#/pad/${pad}` }, t("club.unsent", where))),
  );
