/** The tokens that this browser holds, and how far it has followed each table. */

import { forgetView } from "../tables/live/kept.js";
import { api, playerKey } from "./api.js";
import { host } from "./host.js";
import { loadScreen, navigate } from "./router.js";
import { recall, remember } from "./storage.js";

/** @import {Ticket} from "#api" */
/** @import {Body, Method, Reply, Routed} from "./route-types.js" */

const BEFORE_ANY_VERSION = -1;
/** It marks the id that watchers use, which is no invitation. */
export const WATCH_PREFIX = "w";

/**
 * With no token for a table, the player key is tried: it opens its owner's rubbers.
 * @param {string} id
 * @returns {Ticket}
 */
export const ticketFor = (id) => ({ id, token: recall(`token.${id}`, "") || playerKey() });

/**
 * Make a request of a ticket's table.
 * @template {Method} Verb
 * @template {string} Path
 * @param {Ticket} ticket
 * @param {Verb & Routed<Verb, `/tables/id${Path}`>} method
 * @param {Path} path What follows the table's own.
 * @param {Body<Verb, `/tables/id${Path}`>} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<Reply<Verb, `/tables/id${Path}`>>}
 */
export function askTable({ id, token }, method, path, body, signal) {
  return /** @type {Function} */ (api)(method, `/tables/${id}${path}`, { token, body, signal });
}

/**
 * @param {Ticket} ticket
 * @param {{fromStart?: boolean}} [options] `fromStart` will show a new table's cut and deal.
 */
export function keepTicket({ id, token }, { fromStart = false } = {}) {
  remember(`token.${id}`, token);
  if (fromStart) noteVersionSeen(id, BEFORE_ANY_VERSION);
}

/** @param {string} id */
export const forgetTicket = (id) => remember(`token.${id}`, null);

/** @param {string} id Of a table that has been deleted. */
export function forgetTable(id) {
  forgetTicket(id);
  remember(`seen.${id}`, null);
  forgetView(id);
}

/** @type {(id: string) => number | null} */
export const versionSeen = (id) => recall(`seen.${id}`, null);

/** @type {(id: string, version: number) => void} */
export const noteVersionSeen = (id, version) => remember(`seen.${id}`, version);

/** Fetch the table's screen while Python starts. Later it would queue behind the bots' download. */
export function expectTable() {
  // A failed import is not tried again.
  if (!host.isStarted && navigator.onLine) loadScreen("/table/any").catch(() => {});
}

/**
 * Keep a ticket and go to its table.
 * @param {Ticket} ticket
 * @param {{fromStart?: boolean, replace?: boolean}} [options] As for `keepTicket` and `navigate`.
 */
export function enterTable(ticket, options) {
  keepTicket(ticket, options);
  return navigate(`/table/${ticket.id}`, options);
}
