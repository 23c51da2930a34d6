/** The screen at a table's address: the invitation, the lobby or the table, as fits. */

import { isLesson } from "../coach/lesson/tables.js";
import { eveningOf } from "../evenings/purpose.js";
import { copyAsItGoes, forgetGoing } from "../history/copies.js";
import { withItsPeople } from "../history/purpose.js";
import { learnFromTable } from "../home/known.js";
import { playerKey } from "../lib/api.js";
import { copyOf } from "../lib/copies.js";
import { fill, h, patch } from "../lib/dom.js";
import { host } from "../lib/host.js";
import { isOnServer, usesTwoHosts } from "../lib/hosts.js";
import { t } from "../lib/i18n.js";
import { navigate, redraw } from "../lib/router.js";
import { forgetTicket, ticketFor, versionSeen, WATCH_PREFIX } from "../lib/tickets.js";
import { failurePage, page } from "../ui/page.js";
import { toast } from "../ui/toast.js";
import { openLinkedTicket } from "./link.js";
import { follow } from "./live/connection.js";
import { forgetView, keepView, keptView } from "./live/kept.js";
import { showInvitation } from "./lobby/invitation.js";
import { openLobby } from "./lobby/lobby.js";
import { openTable } from "./table.js";
import "./styles.js";

/** @import {DealtView} from "../lib/types.js" */

/** @type {import("../lib/router.js").Screen} */
export default async function tableScreen(root, { params: { id }, query, signal }) {
  const token = query.get("token");
  if (token) {
    await openLinkedTicket({ id, token }, signal);
    if (signal.aborted) return;
    // Whoever copies the address bar then shares an invitation, not this seat.
    history.replaceState(null, "", `#/table/${id}`);
  }
  const ticket = ticketFor(id);
  const content = h("div", { class: "awaited" });
  const trouble = h("p", { class: "connection", role: "status" });
  root.append(content, trouble);
  /** @type {ReturnType<typeof openLobby> | undefined} */
  let lobby;
  /** @type {ReturnType<typeof openTable> | undefined} */
  let table;
  const keep = usesTwoHosts() && isOnServer(id) && copyAsItGoes(id);
  const findCopy = async () => keep && copyOf(id).catch(() => null);
  let wasLost = false;

  /** While the table is out of reach. */
  async function offerCopy() {
    const copyId = await findCopy();
    if (!copyId || table || lobby) return;
    const link = h("a", { class: "button", href: `#/table/${copyId}` }, t("copy.open"));
    const offer = [h("p", {}, t("copy.out_of_reach")), h("div", { class: "row" }, link, home())];
    patch(content, page(t("at_table.title"), offer));
  }

  /** @param {Error} error That there is no such table. */
  async function showCopyInstead(error) {
    const copyId = await findCopy();
    if (signal.aborted) return;
    if (!copyId) return fill(root, failurePage(error));
    await navigate(`/table/${copyId}`, { replace: true });
    toast(t("copy.table_gone"));
  }

  /** @type {import("./live/connection.js").Listener} */
  const listener = {
    view(view) {
      fill(trouble);
      if (keep) keep(view);
      if (view.deal) {
        learnFromTable(id, view);
        const dealt = /** @type {DealtView} */ (withItsPeople(view));
        // Friends do not wait for this device, and a lesson is nothing without its note.
        if (!isOnServer(id) && !isLesson(view)) keepView(ticket, dealt);
        table ??= openTable(content, ticket, connection.expect, signal);
        table.receive(dealt);
      } else {
        lobby ??= openLobby(content, ticket);
        lobby(view);
      }
    },
    lost(why) {
      patch(trouble, why ?? t(isOnServer(id) ? "at_table.reconnecting" : "no_server.starting"));
      if (table || lobby || wasLost) return;
      wasLost = true;
      patch(
        content,
        page(t("at_table.title"), isOnServer(id) && h("div", { class: "row" }, home())),
      );
      offerCopy();
    },
    refused(error) {
      const wasIn = Boolean(table || lobby);
      const hadToken = ticket.token !== playerKey();
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      forgetGoing(id);
      forgetView(id);
      const evening = eveningOf(id);
      if (evening) {
        navigate(`/club/${evening}`, { replace: true }).then(() => toast(t("club.seat_gone")));
      } else if (error.status === 404) showCopyInstead(error);
      else if (id.startsWith(WATCH_PREFIX)) fill(root, watchEnded(hadToken));
      else if (wasIn || hadToken) {
        forgetTicket(id);
        redraw().then(() => toast(error.message));
      } else {
        showInvitation(root, id, signal).catch((why) => fill(root, failurePage(why)));
      }
    },
  };
  const since = versionSeen(id);
  const connection = follow(ticket, since, listener, signal);
  const kept = !host.isStarted && since !== null && keptView(ticket, since);
  if (kept) {
    table = openTable(content, ticket, connection.expect, signal);
    table.resume(kept);
  }
}

/** The strip that tells of the connection covers the masthead, and an installed app has no Back. */
const home = () => h("a", { class: "button", href: "#/" }, t("page.home"));

/** @param {boolean} hadToken Without one, the address was copied from a watcher's address bar. */
const watchEnded = (hadToken) =>
  page(
    t("watch.title"),
    h("p", { role: "alert" }, t(hadToken ? "watch.ended" : "watch.no_token")),
    h("div", { class: "row" }, h("a", { class: "button primary", href: "#/" }, t("page.home"))),
  );
