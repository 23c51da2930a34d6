/** The table between two views: what is on show after each event that leads to the later one. */

import { GAME_POINTS, seatAfter } from "../../lib/game.js";

/** @import {Seat} from "#api" */
/** @import {DealtView, TableEvent} from "../../lib/types.js" */

/**
 * @typedef {object} Moment
 * @property {"cutting" | "dealing" | "cayenne"} [phase] While a deal is being got ready.
 * @property {Seat} [taker] While a finished trick lies on the table.
 */
/** @typedef {DealtView & Moment} Scene */

export const NO_MOVE = { legal: [], choices: [], why_not: null };
const HAND_SIZE = 13;

/**
 * The start of the deal that `goal` is in.
 * @param {Extract<TableEvent, {type: "deal"}>} event
 * @param {DealtView} goal
 * @returns {Scene}
 */
export function dealtScene({ number, dealer, cayenne, multipliers, score, cuts }, goal) {
  const since = goal.events.slice(goal.events.findLastIndex(({ type }) => type === "deal"));
  const played = since.flatMap((later) =>
    later.type === "play" && later.seat === goal.seat ? [later.card] : [],
  );
  return {
    ...goal,
    ...NO_MOVE,
    score,
    cuts,
    turn: dealer,
    hand: [...goal.hand, ...played],
    finished_deals: number - 1,
    status: goal.status === "over" ? "playing" : goal.status,
    winner: null,
    tricks_for_game_seen: null,
    proposal: null,
    offers: { ...goal.offers, undo: false, skip: false },
    deal: {
      ...{ number, dealer, cayenne, multipliers },
      bridged: false,
      declarer: dealer,
      contract: null,
      trick: [],
      last_trick: null,
      tricks: { NS: 0, EW: 0 },
      tricks_for_game: null,
      held: { N: HAND_SIZE, E: HAND_SIZE, S: HAND_SIZE, W: HAND_SIZE },
      certain_winner: null,
    },
  };
}

/**
 * @param {Scene} scene
 * @param {TableEvent} event
 * @param {DealtView} goal
 * @returns {Scene}
 */
export function sceneAfter(scene, event, goal) {
  const { deal } = scene;
  const next = { ...scene, ...NO_MOVE, taker: undefined };
  switch (event.type) {
    case "call": {
      const { seat, call, turn } = event;
      if (call === "bridge") {
        return { ...next, turn, deal: { ...deal, bridged: true, declarer: seatAfter(seat, 2) } };
      }
      const known = goal.deal.number === deal.number ? goal : null;
      return {
        ...next,
        turn,
        tricks_for_game_seen: known?.tricks_for_game_seen ?? null,
        deal: { ...deal, contract: call, tricks_for_game: known?.deal.tricks_for_game ?? null },
      };
    }
    case "play": {
      const { seat, card, turn } = event;
      const held = { ...deal.held, [seat]: deal.held[seat] - 1 };
      const hand = scene.hand.filter((own) => own !== card);
      const trick = [...deal.trick, { seat, card }];
      return { ...next, turn, hand, deal: { ...deal, held, trick } };
    }
    case "trick": {
      const last_trick = { plays: deal.trick, winner: event.winner };
      return { ...next, deal: { ...deal, trick: [], last_trick, tricks: event.tricks } };
    }
    case "scored": {
      const { totals, after, number } = event.row;
      const points = { NS: Math.min(totals.NS, GAME_POINTS), EW: Math.min(totals.EW, GAME_POINTS) };
      const offers = { ...scene.offers, undo: false, skip: false };
      return { ...next, offers, finished_deals: number, score: { points, games: after.games } };
    }
    case "skip":
      return { ...next, proposal: null, offers: { ...scene.offers, undo: false, skip: false } };
    default:
      return scene;
  }
}

/**
 * A scene without the undo and the skip that the server, which may be ahead of it, would refuse.
 * @param {Scene} scene
 * @param {DealtView} latest
 * @returns {Scene}
 */
export function withLiveOffers(scene, latest) {
  const isSameDeal = scene.deal.number === latest.deal.number;
  /** @param {"undo" | "skip"} kind */
  const stands = (kind) => isSameDeal && scene.offers[kind] && latest.offers[kind];
  return { ...scene, offers: { ...scene.offers, undo: stands("undo"), skip: stands("skip") } };
}
