/** Sending a move to a table that others may change while it is on its way. */

import { isRefusal } from "../../lib/api.js";
import { askTable } from "../../lib/tickets.js";

/** @import {TableView, Ticket} from "#api" */

/** @param {unknown} error */
export const isStale = (error) => isRefusal(error) && error.reason.code === "table.stale";

/**
 * A change of seats or devices also raises the version, but the choice still holds. It does not
 * hold after a move or an undo. Nor with a request open, which a move would end unseen.
 * @param {Ticket} ticket
 * @param {{action: string, version: number}} move
 * @returns {Promise<TableView>} Once the move has been made, by this request or an earlier one.
 */
export async function sendMove(ticket, { action, version }) {
  try {
    return await askTable(ticket, "POST", "/actions", { action, version });
  } catch (error) {
    if (!isStale(error)) throw error;
    const now = await askTable(ticket, "GET", `?since=${version}`);
    const [next] = now.events;
    if (!next && !now.proposal && now.version > version) {
      return sendMove(ticket, { action, version: now.version });
    }
    if (next?.type === "play" && next.card === action) return now;
    if (next?.type === "call" && next.call === action) return now;
    throw error;
  }
}
