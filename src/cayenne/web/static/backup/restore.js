/** Restoring a backup, and saying what came of it. */

import { api } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { headerOf, KINDS, partsOf } from "./parts.js";

const RESULTS = /** @type {const} */ (["added", "updated", "unchanged"]);
/** Anything larger is read only if it starts as a backup does. It might be a video. */
const SMALL_BYTES = 500_000;

/**
 * What a backup holds, in words. Empty if it holds nothing.
 * @param {ReturnType<typeof headerOf>} header
 */
export const contentsOf = (header) =>
  KINDS.filter((kind) => header[kind])
    .map((kind) => t(`backup.${kind}`, { count: header[kind] }))
    .join(t("backup.between"));

/**
 * It is safe to do again after a failure half way, since nothing is added twice.
 * @param {Blob} file
 * @returns {Promise<string[]>} What to tell the player, a line each.
 */
export async function restore(file) {
  if (file.size > SMALL_BYTES && !(await file.slice(0, 99).text()).includes("cayenne-backup")) {
    throw new Error(t("backup.not_a_backup"));
  }
  const text = await file.text();
  const parts = partsOf(text);
  const replies = [];
  for (const part of parts) {
    const body = parts.length === 1 ? file : new Blob([part.text]);
    replies.push({ ...(await api("POST", "/backup", { body })), offset: part.offset });
  }

  const report = [];
  const damaged = replies.flatMap((one) => one.damaged_lines.map((line) => line + one.offset));
  const header = headerOf(text);
  let missing = KINDS.reduce((sum, kind) => sum + header[kind], 0) - damaged.length;
  for (const kind of KINDS) {
    for (const result of RESULTS) {
      const count = replies.reduce((sum, reply) => sum + reply[kind][result], 0);
      if (count) report.push(t(`backup.${kind}.${result}`, { count }));
      missing -= count;
    }
  }
  if (damaged.length) {
    report.push(t("backup.damaged", { count: damaged.length, lines: damaged.join(", ") }));
  }
  if (missing > 0) report.push(t("backup.cut_short", { count: missing }));
  return report.length ? report : [t("backup.was_empty")];
}
