/** The home page's offer of the lesson, or of the rest of one that was interrupted. */

import { h, useStyles } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { recall, remember } from "../../lib/storage.js";
import { iconButton } from "../../ui/controls.js";
import { ignoreSecondTap } from "../../ui/dialog.js";
import { icon } from "../../ui/sprites.js";

useStyles(import.meta.url, "./lesson.css");

const NEW_FOR_DEALS = 8;

/** The id of the table of a lesson that is under way, or else empty. */
export const lessonUnderWay = () => recall("lessonTable", "");

/** @param {string} id */
export function noteLessonUnderWay(id) {
  remember("lessonTable", id);
  remember("lessonOffered", null);
}

export const declineLesson = () => remember("lessonOffered", true);

export function noteLessonDone() {
  remember("lessonTable", null);
  declineLesson();
}

/** @param {number} deals That the player has finished. */
export function lessonOffer(deals) {
  if (recall("lessonOffered", false) || (deals >= NEW_FOR_DEALS && !lessonUnderWay())) return null;
  const [href, key] = lessonUnderWay()
    ? ["#/lesson?resume", "lesson.resume"]
    : ["#/lesson", "lesson.offer"];
  const offer = h(
    "div",
    { class: "lesson-offer" },
    h("a", { href }, icon("bulb"), t(key)),
    iconButton("close", t("lesson.decline"), () => {
      declineLesson();
      offer.remove();
      ignoreSecondTap();
    }),
  );
  return offer;
}
