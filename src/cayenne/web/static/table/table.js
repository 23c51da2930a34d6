/** The screen at a table's address: the invitation, the lobby or the card room, as fits. */

import { about } from "../lib/about.js";
import { playerKey } from "../lib/api.js";
import { fill, h, patch, useStyles } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { redraw } from "../lib/router.js";
import { forgetTicket, keepTicket, ticketFor, versionSeen } from "../lib/tickets.js";
import { showInvitation } from "../lobby/invitation.js";
import { openLobby } from "../lobby/lobby.js";
import { failurePage, page } from "../ui/page.js";
import { toast } from "../ui/toast.js";
import { follow } from "./connection.js";
import { openRoom } from "./room.js";

/** @import {DealtView} from "../lib/views.js" */

const STYLES = ["room", "felt", "board", "fan", "panels", "results", "../lobby/lobby"];
await Promise.all(STYLES.map((name) => useStyles(`./${name}.css`, import.meta.url)));

/** @type {import("../lib/router.js").Screen} */
export default async function table(root, { params: { id }, query, signal }) {
  const token = query.get("token");
  if (token) {
    keepTicket({ id, token });
    // Whoever copies the address bar then shares an invitation, not this seat.
    history.replaceState(null, "", `#/table/${id}`);
  }
  const ticket = ticketFor(id);
  const server = await about();
  if (signal.aborted) return;

  const content = h("div");
  const trouble = h("p", { class: "connection", role: "status" });
  root.append(content, trouble);
  /** @type {ReturnType<typeof openLobby> | undefined} */
  let lobby;
  /** @type {ReturnType<typeof openRoom> | undefined} */
  let room;

  /** @type {import("./connection.js").Listener} */
  const listener = {
    view(view) {
      fill(trouble);
      if (view.deal) {
        room ??= openRoom(content, ticket, connection.expect, signal);
        room(/** @type {DealtView} */ (view));
      } else {
        lobby ??= openLobby(content, ticket, server);
        lobby(view);
      }
    },
    lost(why) {
      patch(trouble, why ?? t("room.reconnecting"));
      if (!room && !lobby) patch(content, page(t("room.title")));
    },
    refused(error) {
      const wasIn = Boolean(room || lobby);
      const hadToken = ticket.token !== playerKey();
      if (error.status === 404) fill(root, failurePage(error));
      else if (wasIn || hadToken) {
        for (const dialog of document.querySelectorAll("dialog")) dialog.close();
        forgetTicket(id);
        redraw().then(() => toast(error.message));
      } else {
        showInvitation(root, id, server, signal).catch((why) => fill(root, failurePage(why)));
      }
    },
  };
  const connection = follow(ticket, versionSeen(id), listener, signal);
}
