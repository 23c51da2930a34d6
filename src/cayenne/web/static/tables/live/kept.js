/** The latest views of this device's own tables, so that one can be drawn before Python is up. */

import { recall, remember } from "../../lib/storage.js";

/** @import {TableView, Ticket} from "#api" */
/** @import {DealtView} from "../../lib/types.js" */
/** @typedef {Ticket & {view: DealtView, dealtAt: number}} Kept */

/** Such as a rubber, today's deals and a practice. Each takes about 2 KB. */
const MOST_TABLES = 3;
/** This address has the site's version in it. Another version's views may have another shape. */
const SITE = import.meta.url;

/** @returns {Kept[]} The latest first. */
function allKept() {
  const { site, tables } = recall("views", { site: "", tables: [] });
  return site === SITE ? tables : [];
}

/** @type {(id: string, ...latest: Kept[]) => void} */
function replace(id, ...latest) {
  const tables = [...latest, ...allKept().filter((kept) => kept.id !== id)].slice(0, MOST_TABLES);
  remember("views", tables.length ? { site: SITE, tables } : null);
}

/** @type {(ticket: Ticket, view: DealtView) => void} */
export function keepView({ id, token }, view) {
  if (!view.seat || view.status !== "playing") return replace(id);
  const dealtAt =
    view.events.findLast(({ type }) => type === "deal")?.version ??
    allKept().find((kept) => kept.id === id)?.dealtAt ??
    0;
  replace(id, { id, token, dealtAt, view: { ...view, events: [] } });
}

/** @param {string} id */
export const forgetView = (id) => replace(id);

/**
 * None if the player has yet to see how its deal began: the cut, or the result of the one before,
 * would then open under their finger.
 * @param {Ticket} ticket
 * @param {number} seen The last version that they have.
 */
export const keptView = ({ id, token }, seen) =>
  allKept().find((kept) => kept.id === id && kept.token === token && kept.dealtAt <= seen)?.view;

/**
 * The version alone does not tell: a restored backup may have reached the same one by other cards.
 * @type {(one: TableView, other: TableView) => boolean}
 */
export const isSamePosition = (one, other) => positionOf(one) === positionOf(other);

/** @param {TableView} view */
const positionOf = ({ version, seat, hand, legal, deal, score }) =>
  JSON.stringify([version, seat, hand, legal, deal, score]);
