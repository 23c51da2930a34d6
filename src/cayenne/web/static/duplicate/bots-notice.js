/** Says so, once it is known, if the bots no longer play as they did for a link's maker. */

import { api } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/**
 * @param {string} link
 * @param {AbortSignal} signal
 */
export function botsNotice(link, signal) {
  const notice = h("p", { class: "bots-notice", role: "status" });
  api("GET", `/challenges/${link}/bots`, { signal }).then(
    ({ changed }) => fill(notice, changed && t("challenge.bots_changed")),
    () => fill(notice, t("challenge.bots_unknown")),
  );
  return notice;
}
