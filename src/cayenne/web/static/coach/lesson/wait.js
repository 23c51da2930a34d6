/** The way to a new table. A newcomer whose download is not over reads the first notes meanwhile. */

import { known } from "../../home/known.js";
import { h, useStyles } from "../../lib/dom.js";
import { host } from "../../lib/host.js";
import { t } from "../../lib/i18n.js";
import { navigate } from "../../lib/router.js";
import { enterTable, expectTable } from "../../lib/tickets.js";
import { failurePage, page } from "../../ui/page.js";
import { carryNote, firstNotes } from "./first-notes.js";

/** @import {Ticket} from "#api" */

useStyles(import.meta.url, "./lesson.css");

/** @type {(() => Promise<Ticket>) | null} Makes the table that is waited for, once. */
let wanted = null;

/** @param {() => Promise<Ticket>} make A table on this browser's own host. */
export async function enterNewTable(make) {
  const { deals, going } = known();
  if (!deals && !going && (await host.isLongWait())) {
    /** @type {Promise<Ticket> | undefined} */
    let making;
    wanted = () => (making ??= make());
    await navigate("/wait");
    // Not before, or the notes would queue behind it.
    return expectTable();
  }
  expectTable();
  await enterTable(await make(), { fromStart: true });
}

/** @type {import("../../lib/router.js").Screen} */
export default function wait(root, { signal }) {
  const make = wanted;
  if (!make) return navigate("/", { replace: true });
  const notes = firstNotes(({ head, text, back, next }) =>
    h(
      "section",
      { class: "first-notes panel" },
      h("div", { class: "spread" }, head),
      text,
      h("div", { class: "spread" }, back, next),
    ),
  );
  root.append(page(t("wait.title"), h("p", {}, t("wait.intro")), notes));

  // No table is made for someone who has gone elsewhere, and they are not fetched back.
  const open = async () => {
    const ticket = !signal.aborted && (await make());
    if (!ticket || signal.aborted) return;
    wanted = null;
    carryNote();
    await enterTable(ticket, { fromStart: true, replace: true });
  };
  host.started.then(open).catch((error) => root.replaceChildren(failurePage(error)));
}
