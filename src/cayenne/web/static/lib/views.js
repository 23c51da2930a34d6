/** The shapes of the server's replies. `cayenne.web.models` describes each field. */

/** @import {Call, Card, Contract, Seat, Side, Suit} from "./game.js" */
/** @import {Reason} from "./i18n.js" */
/** @import {Rules} from "../ui/house-rules.js" */

/** @typedef {Record<Side, number>} BySide */
/** @typedef {{points: BySide, games: BySide}} Standing */
/** @typedef {{seat: Seat, card: Card}} Play */
/** @typedef {{plays: Play[], winner: Seat}} Trick */
/** @typedef {{cayenne: Card, dealer: Record<Seat, Card> | null}} Cuts */
/** @typedef {"lobby" | "playing" | "paused" | "over"} Status */

/**
 * @typedef {object} Occupant
 * @property {"person" | "bot" | "open"} kind
 * @property {string} name
 * @property {string | null} level
 * @property {boolean} host
 * @property {boolean} away
 */

/**
 * @typedef {object} Lobby
 * @property {string} id
 * @property {Status} status
 * @property {Record<Seat, Occupant>} seats
 * @property {Rules} rules
 * @property {boolean} hints
 * @property {boolean} given_deals
 */

/**
 * @typedef {object} Deal
 * @property {number} number
 * @property {Seat} dealer
 * @property {Suit} cayenne
 * @property {Record<Contract, number>} multipliers
 * @property {boolean} bridged
 * @property {Seat} declarer
 * @property {Contract | null} contract
 * @property {Play[]} trick
 * @property {Trick | null} last_trick
 * @property {BySide} tricks
 * @property {BySide | null} tricks_for_game
 * @property {Record<Seat, number>} held
 * @property {Side | null} certain_winner
 */

/**
 * @typedef {object} Choice
 * @property {Call} call
 * @property {number | null} multiplier
 * @property {number} honours
 * @property {number | null} tricks_for_game
 */

/**
 * @typedef {Record<"undo" | "skip" | "answer" | "rematch" | "take_back", boolean>
 *   & Record<"stand_in" | "free" | "fill" | "move", Seat[]>
 *   & {phrases: string[]}} Offers
 */

/**
 * @typedef {object} Position
 * @property {number} version
 * @property {Seat | null} seat
 * @property {Seat | null} turn
 * @property {Card[]} hand
 * @property {string[]} legal
 * @property {Reason | null} why_not
 * @property {Choice[]} choices
 * @property {Deal | null} deal
 * @property {Cuts | null} cuts
 * @property {Standing} score
 * @property {number} finished_deals
 * @property {Side | null} winner
 * @property {number | null} margin
 * @property {{kind: "undo" | "skip", by: Seat, waiting_for: Seat[]} | null} proposal
 * @property {Offers} offers
 * @property {string | null} practice
 * @property {string | null} rematch
 * @property {TableEvent[]} events
 */

/** @typedef {Lobby & Position} View */
/** @typedef {View & {deal: Deal, cuts: Cuts}} DealtView A view that is past the lobby. */

/**
 * @typedef {object} SheetRow
 * @property {number} number
 * @property {Seat} dealer
 * @property {Suit} cayenne
 * @property {Contract} contract
 * @property {Seat} declarer
 * @property {number} multiplier
 * @property {BySide} tricks
 * @property {BySide} honours
 * @property {Reason[]} lines
 * @property {Standing} before
 * @property {BySide} totals
 * @property {Side | null} game_winner
 * @property {Standing} after
 */

/** @typedef {SheetRow & {hands: Record<Seat, Card[]>, calls: Call[], play: Trick[]}} FinishedDeal */

/**
 * @typedef {{version: number} & (
 *   | {type: "deal", score: Standing, cuts: Cuts}
 *     & Pick<Deal, "number" | "dealer" | "cayenne" | "multipliers">
 *   | {type: "call", seat: Seat, call: Call, turn: Seat | null}
 *   | {type: "play", seat: Seat, card: Card, turn: Seat | null}
 *   | {type: "trick", winner: Seat, tricks: BySide}
 *   | {type: "scored", row: SheetRow}
 *   | {type: "undo" | "skip", seat: Seat}
 *   | {type: "phrase", seat: Seat, phrase: string}
 * )} TableEvent
 */

/**
 * @typedef {Pick<View, "id" | "status" | "seats" | "score" | "finished_deals" | "winner" | "margin">
 *   & {seat: Seat, updated: string}} PastRubber
 */

/**
 * @typedef {object} About
 * @property {string[]} levels
 * @property {string} default_level
 * @property {string | null} share_url
 * @property {number} longest_name
 */

export {};
