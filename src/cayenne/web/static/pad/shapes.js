/** The shapes of a pad's requests and replies. `cayenne.web.models` describes each field. */

/** @import {Contract, Seat, Side, Suit} from "../lib/game.js" */
/** @import {Reason} from "../lib/i18n.js" */
/** @import {BySide, SheetRow, Standing} from "../lib/views.js" */
/** @import {Rules} from "../ui/house-rules.js" */

/** @typedef {{names: Record<Seat, string>, first_dealer: Seat, rules: Rules}} Seating */

/**
 * @typedef {object} Entry
 * @property {Suit} cayenne
 * @property {Contract} contract
 * @property {BySide} tricks
 * @property {Partial<BySide>} honours
 * @property {Side | null} game_to
 */

/** @typedef {Pick<SheetRow, "lines" | "totals" | "game_winner" | "after">} Result */
/** @typedef {Entry & Pick<SheetRow, "number" | "dealer" | "multiplier"> & {result: Result | null}} Deal */

/**
 * @typedef {object} Rubber
 * @property {number} number
 * @property {Seating} seating
 * @property {Deal[]} deals
 * @property {Reason | null} snag
 * @property {Standing} score
 * @property {Side | null} winner
 * @property {number | null} margin
 * @property {Seat} next_dealer
 */

/**
 * @typedef {{name: string, seat: Seat | null} & Record<
 *   "place" | "margin" | "rubbers" | "rubbers_won" | "games_won" | "games_lost", number
 * >} Player
 */

/** @typedef {{tricks: number, with_honours: Record<string, number>}} Need */

/**
 * @typedef {object} Pad
 * @property {string} id
 * @property {string | null} token
 * @property {number} version
 * @property {string} title
 * @property {number} created
 * @property {boolean} can_undo
 * @property {string | null} last_edit
 * @property {Rubber[]} rubbers
 * @property {Player[]} standings
 * @property {Record<Suit, Record<Contract, Record<Side, Need>>> | null} needs
 */

/** @typedef {Pick<Pad, "id" | "title" | "created"> & {names: string[], deals: number}} Summary */

/**
 * @typedef {object} ScoringTables
 * @property {Record<Suit, Record<Contract, number>>} multipliers
 * @property {Record<Rules["honours"], number[]>} honours
 * @property {Record<string, number>} slams
 * @property {number[]} carry_over
 * @property {number[]} margins
 */

/**
 * @typedef {{kind: "add_deal", entry: Entry}
 *   | {kind: "insert_deal" | "correct_deal", rubber: number, deal: number, entry: Entry}
 *   | {kind: "delete_deal", rubber: number, deal: number}
 *   | {kind: "add_rubber", seating: Seating}
 *   | {kind: "correct_seating", rubber: number, seating: Seating}
 *   | {kind: "delete_rubber", rubber: number}
 *   | {kind: "retitle", title: string}
 *   | {kind: "undo"}} Change
 */

/** @typedef {{id: string, version: number, change: Change}} Edit */

export {};
