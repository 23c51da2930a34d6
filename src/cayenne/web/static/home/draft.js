/** The deals in the new-table form, kept through Back and a reload. */

/** @import {GivenDeals} from "#api" */

const KEY = "cayenne.v1.dealsDraft";

/** @returns {GivenDeals} */
export function recallDraft() {
  try {
    return history.state?.deals ?? JSON.parse(sessionStorage.getItem(KEY) ?? "null") ?? { pbn: "" };
  } catch {
    return { pbn: "" };
  }
}

/**
 * Until a table is made with them, they are there however the form is reached in this tab.
 * @param {GivenDeals | null} deals
 */
export function keepDraft(deals) {
  if (history.state?.deals) history.replaceState(null, "");
  try {
    sessionStorage.setItem(KEY, JSON.stringify(deals));
  } catch {
    // Where storage is refused or full, the form works without.
  }
}

/**
 * After that only Back brings them again, so that the next table is not given them unawares.
 * @param {GivenDeals} deals
 */
export function retireDraft(deals) {
  keepDraft(null);
  history.replaceState({ deals }, "");
}
