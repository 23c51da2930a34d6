/** The shapes of the coach's replies. `cayenne.web.models` describes each field. */

/** @import {Call, Card, Contract, Seat, Suit} from "../lib/game.js" */
/** @import {Reason} from "../lib/i18n.js" */
/** @import {BySide, FinishedDeal, Play, Standing, Trick} from "../lib/views.js" */

/**
 * @typedef {object} Option
 * @property {string} action
 * @property {number} rank
 * @property {number} win_chance
 * @property {number} tricks
 * @property {number} game_chance
 * @property {Reason[]} reasons
 */

/** @typedef {{options: Option[], facts: Reason[]}} Advice */
/** @typedef {"best" | "sound" | "mistake" | "blunder"} Verdict */
/** @typedef {{least: number, most: number}} Range */
/** @typedef {{step: number, trick: number | null, action: string}} Turn */
/** @typedef {Advice & {verdict: Verdict, loss: number, error: number}} Fair */
/** @typedef {{tricks: Record<string, Range>, tricks_lost: Range | null}} Hindsight */
/** @typedef {Turn & {fair: Fair | null, hindsight: Hindsight | null}} Decision */
/** @typedef {Turn & {number: number, best: string, verdict: Verdict, loss: number, gain: number}} Moment */
/** @typedef {{before: number, after: number}} Chances */
/** @typedef {{deal: FinishedDeal, win_chance: Chances}} Story */

/**
 * @typedef {object} Analysis
 * @property {Seat} seat
 * @property {"idle" | "running" | "done"} status
 * @property {number} done
 * @property {number} total
 * @property {Moment[]} moments
 */

/** @typedef {Analysis & Story & {number: number, decisions: Decision[]}} DealReview */

/**
 * @typedef {object} Outline
 * @property {number} number
 * @property {Contract} contract
 * @property {number} steps
 * @property {Chances} win_chance
 * @property {{step: number, win_chance: number, verdict: Verdict}[]} points
 */

/** @typedef {Analysis & {deals: Outline[]}} RubberReview */

/**
 * @typedef {object} Puzzle
 * @property {Seat} seat
 * @property {Card[]} hand
 * @property {string[]} legal
 * @property {Standing} score
 * @property {Seat} dealer
 * @property {Suit} cayenne
 * @property {Record<Contract, number>} multipliers
 * @property {Call[]} calls
 * @property {Seat} declarer
 * @property {Contract | null} contract
 * @property {Trick[]} play
 * @property {Play[]} trick
 * @property {BySide} tricks
 */

/**
 * @typedef {object} LessonNote
 * @property {number} part
 * @property {number} parts
 * @property {string} topic
 * @property {number} place
 * @property {number} places
 * @property {boolean} is_over
 * @property {Reason | null} task
 * @property {Reason | null} basics
 * @property {string | null} wanted
 */

export {};
