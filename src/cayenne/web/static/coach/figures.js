/** Chances, ranges and actions as they stand in the coach's text. */

import { callLabel, cardLabel } from "../cards/card.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @import {Call, DecisionView, Range} from "#api" */
/** @import {Verdict} from "../lib/types.js" */

/** The signs that chess players know, so that no verdict rests on colour alone. */
const SIGNS = { best: "✓", sound: "·", mistake: "?", blunder: "??" };

/** @type {(chance: number, digits?: number) => string} */
export const percent = (chance, digits = 1) => `${(100 * chance).toFixed(digits)}%`;

/** @param {Range} range */
export const span = ({ least, most }) => (least === most ? `${least}` : `${least}–${most}`);

/** @param {string} action */
export const isCard = (action) => action.length === 2;

/** @param {string} action */
export const actionLabel = (action) =>
  isCard(action) ? cardLabel(action) : callLabel(/** @type {Call} */ (action));

/** @param {string} action */
export const actionName = (action) => t(`${isCard(action) ? "card" : "call"}.${action}`);

/** @param {Pick<DecisionView, "trick">} turn */
export const turnName = ({ trick }) =>
  trick ? t("review.trick", { number: trick }) : t("review.call");

/** @param {Verdict} verdict */
export const isMistake = (verdict) => verdict === "mistake" || verdict === "blunder";

/** A mistake, or a trick thrown away. @param {import("#api").Fair} fair */
export const isFault = ({ verdict, remark }) => isMistake(verdict) || remark === "wasteful";

/** @param {Verdict} verdict */
export const verdictSign = (verdict) =>
  h("span", { class: "sign", "data-verdict": verdict, "aria-hidden": true }, SIGNS[verdict]);
