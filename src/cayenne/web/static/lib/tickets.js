/** The tokens that this browser holds, and how far it has followed each table. */

import { api, playerKey } from "./api.js";
import { navigate } from "./router.js";
import { recall, remember } from "./storage.js";

/** @typedef {{id: string, token: string}} Ticket */

const BEFORE_ANY_VERSION = -1;

/**
 * With no token for a table, the player key is tried: it opens its owner's rubbers.
 * @param {string} id
 * @returns {Ticket}
 */
export const ticketFor = (id) => ({ id, token: recall(`token.${id}`, "") || playerKey() });

/**
 * Make a request of a ticket's table.
 * @param {Ticket} ticket
 * @param {string} method
 * @param {string} path What follows the table's own, such as `/sheet`.
 * @param {unknown} [body]
 */
export const askTable = ({ id, token }, method, path, body) =>
  api(method, `/tables/${id}${path}`, { token, body });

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

/** @type {(id: string) => number | null} */
export const versionSeen = (id) => recall(`seen.${id}`, null);

/** @type {(id: string, version: number) => void} */
export const noteVersionSeen = (id, version) => remember(`seen.${id}`, version);

/**
 * Keep a ticket and go to its table.
 * @param {Ticket} ticket
 * @param {{fromStart?: boolean}} [options] As for `keepTicket`.
 */
export function enterTable(ticket, options) {
  keepTicket(ticket, options);
  navigate(`/table/${ticket.id}`);
}
