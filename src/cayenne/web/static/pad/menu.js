/** What can be done with a pad as a whole: share, export, print, rename, delete. */

import { api, download } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/router.js";
import { settings } from "../lib/settings.js";
import { remember } from "../lib/storage.js";
import { button, field } from "../ui/controls.js";
import { confirmDialog, openDialog } from "../ui/dialog.js";
import { shareLink } from "../ui/share.js";
import { icon } from "../ui/sprites.js";
import { startNextRubber } from "./next-deal.js";

/** @import {Desk} from "./desk.js" */
/** @import {Pad} from "./shapes.js" */

/** @param {Pad} pad */
export async function openSharing({ id, token }) {
  /** @type {(key: string, path: string) => Promise<HTMLElement>} */
  const link = async (key, path) =>
    h("div", { class: "stack" }, h("p", {}, t(key)), await shareLink(t(key), path));
  const [toFollow, toScore] = await Promise.all([
    link("pad.link.follow", `/pad/${id}`),
    token && link("pad.link.score", `/pad/${id}?token=${token}`),
  ]);
  openDialog(t("pad.share"), [
    toFollow,
    toScore && h("details", {}, h("summary", {}, t("pad.link.hand_over")), toScore),
  ]);
}

/** @param {Desk} desk */
export function openMenu(desk) {
  /** @type {(picture: string, key: string, action: () => unknown, look?: string) => HTMLElement} */
  const item = (picture, key, action, look = "") => {
    const choose = () => {
      dialog.close();
      return action();
    };
    return button([icon(picture), t(key)], choose, { class: `quiet ${look}` });
  };
  const isScorer = desk.pad.token !== null;
  const dialog = openDialog(
    t("pad.menu"),
    h(
      "div",
      { class: "pad-menu" },
      isScorer && item("plus", "pad.edit.add_rubber", () => startNextRubber(desk)),
      isScorer && item("pencil", "pad.edit.retitle", () => openRetitle(desk)),
      item("download", "pad.export.csv", () => save(desk, "csv")),
      item("download", "pad.export.xlsx", () => save(desk, "xlsx")),
      item("print", "pad.print", () => print()),
      item("sheet", "pad.blank", () => navigate("/pad/blank")),
      item("back", "pad.all", () => navigate("/pad")),
      isScorer && item("trash", "pad.delete_pad", () => deletePad(desk), "danger"),
    ),
  );
}

/**
 * @param {Desk} desk
 * @param {string} format
 */
function save({ pad, waiting }, format) {
  if (waiting.length) throw new Error(t("pad.send_first"));
  // Swedish writes dates as ISO 8601 does, and this keeps the local day.
  const day = new Date(pad.created * 1000).toLocaleDateString("sv");
  const path = `/pads/${pad.id}/sheet?format=${format}&language=${settings.language}`;
  return download(path, `cayenne-${day}.${format}`);
}

/** @param {Desk} desk */
function openRetitle(desk) {
  const input = h("input", { value: desk.pad.title, autofocus: true });
  const retitle = async () => {
    await desk.send({ kind: "retitle", title: input.value });
    dialog.close();
  };
  const keep = button(t("pad.keep"), retitle, { class: "primary" });
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing) keep.click();
  });
  const dialog = openDialog(t("pad.edit.retitle"), field(t("pad.title"), input), { actions: keep });
}

/** @param {Desk} desk */
async function deletePad({ pad: { id, token } }) {
  if (!(await confirmDialog(t("pad.delete_pad"), t("pad.delete_pad.ask"), t("pad.delete")))) return;
  await api("DELETE", `/pads/${id}`, { token: token ?? undefined });
  for (const kept of ["token", "draft", "edits"]) remember(`pad.${id}.${kept}`, null);
  navigate("/pad", { replace: true });
}
