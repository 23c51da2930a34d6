/** Words, from the terminal's catalogue and by the template rules of `cayenne.locales`. */

import { host } from "./host.js";
import { settings } from "./settings.js";

/** @typedef {Record<string, string | number | null | undefined>} Values */
/** @typedef {{code: string, values?: Values, detail?: string}} Reason */

const PLACEHOLDER = /\{(\w+)(?::([\w.]+))?\}/g;

/** @type {Record<string, string | {one: string, other: string}>} */
let catalogue = {};

export async function loadCatalogue() {
  const { language } = settings;
  const response = await host.fetch(`/catalogue/${language}`);
  if (!response.ok) throw new Error(response.statusText);
  const entries = await response.json();
  if (language !== settings.language) return;
  catalogue = entries;
  document.documentElement.lang = language;
}

/**
 * @param {string} key
 * @param {Values} [values]
 * @returns {string}
 */
export function t(key, values = {}) {
  const entry = catalogue[key];
  if (entry === undefined) {
    console.error(`The catalogue has no entry ${key}`);
    return key;
  }
  const template = typeof entry === "string" ? entry : entry[values.count === 1 ? "one" : "other"];
  return template.replace(PLACEHOLDER, (_, name, table) =>
    table ? t(`${table}.${values[name]}`) : String(values[name]),
  );
}

/** @param {Reason} reason */
export function word(reason) {
  // A newer server may refuse for a reason that this site has no words for.
  return !(reason.code in catalogue) && reason.detail
    ? reason.detail
    : t(reason.code, reason.values);
}

/** @param {string | number} moment An ISO date, or milliseconds since 1970. */
export function formatDate(moment) {
  return new Date(moment).toLocaleString(settings.language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
}

/**
 * As ISO 8601 writes it. Not through `Intl`, whose first use would slow every page's start.
 * @param {number} moment Milliseconds since 1970.
 */
export const localDay = (moment) =>
  new Date(moment - new Date(moment).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
