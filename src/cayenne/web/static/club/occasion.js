/** An online table that belongs to an evening says so, and leads back to it. */

import { t } from "../lib/i18n.js";

/** @type {import("../occasions.js").Finder} */
export function eveningOccasion({ contest }) {
  if (contest?.kind !== "event") return null;
  const [id, round, table] = contest.name.split("/");
  return {
    name: t("club.where", { round, table }),
    back: { href: `#/club/${id}`, label: t("club.back") },
    ending: () => ({ title: t("club.table_done") }),
  };
}
