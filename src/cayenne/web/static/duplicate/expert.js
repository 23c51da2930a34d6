/** `expert`'s play of a table's boards. It takes a while, so it is asked for early and once. */

import { askTable } from "../lib/tickets.js";

/** @import {Rival, Ticket} from "#api" */

const PATIENCE_MS = 300_000;

/** @type {Map<string, Promise<Rival>>} By table. */
const asked = new Map();

/** @param {Ticket} ticket */
export function expertsResult(ticket) {
  const reply =
    asked.get(ticket.id) ??
    askTable(ticket, "GET", "/results/expert", undefined, AbortSignal.timeout(PATIENCE_MS));
  asked.set(ticket.id, reply);
  reply.catch(() => asked.delete(ticket.id));
  return reply;
}
