/** Days, sets of boards and scores, in words. */

import { t } from "../lib/i18n.js";
import { settings } from "../lib/settings.js";

/** @import {ContestView} from "#api" */

/**
 * It is read as UTC and written as UTC, so that no time zone can move it.
 * @param {string} day Such as `2026-12-25`.
 */
export function dayName(day) {
  const year = day.startsWith(String(new Date().getFullYear())) ? undefined : "numeric";
  const parts = /** @type {const} */ ({ year, month: "long", day: "numeric", timeZone: "UTC" });
  return new Date(day).toLocaleDateString(settings.language, parts);
}

/** @param {string | null} day Null for new boards. */
export const setName = (day) =>
  day ? t("daily.of_day", { day: dayName(day) }) : t("challenge.boards");

/**
 * Null unless it is a day's deals or a challenge.
 * @param {ContestView | null} contest
 */
export function attemptName(contest) {
  if (!contest || contest.kind === "event") return null;
  return setName(contest.name.includes("-") ? contest.name : null);
}

/** @param {string} name */
export const friendName = (name) => name || t("challenge.friend");

/** @param {number} score */
export const signed = (score) => (score > 0 ? `+${score}` : String(score).replace("-", "−"));
