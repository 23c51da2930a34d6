/** A stored rubber in a few words. */

import { otherSide, sideOf } from "../lib/game.js";

/**
 * The games so far, the player's side first.
 * @param {import("../lib/views.js").PastRubber} rubber
 */
export const gamesOf = ({ score: { games }, seat }) =>
  `${games[sideOf(seat)]}–${games[otherSide(sideOf(seat))]}`;
