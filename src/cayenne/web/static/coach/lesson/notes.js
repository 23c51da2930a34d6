/** The lesson's notes at its tables. The server says what to read; this only shows it. */

import { fill, h } from "../../lib/dom.js";
import { t, word } from "../../lib/i18n.js";
import { navigate } from "../../lib/router.js";
import { recall } from "../../lib/storage.js";
import { askTable } from "../../lib/tickets.js";
import { button, iconButton } from "../../ui/controls.js";
import { showError } from "../../ui/toast.js";
import { firstNotes, takeCarriedNote, topicsRead } from "./first-notes.js";
import { declineLesson, noteLessonDone } from "./offer.js";
import { isLesson, startLesson } from "./tables.js";

/** @import {LessonNote} from "#api" */
/** @import {Child} from "../../lib/dom.js" */
/** @import {OpenTable} from "../../tables/table.js" */

/** These go on with a remark on the lesson's own deal. */
const WITH_REMARK = ["points", "honours", "game"];

/** @param {OpenTable} table */
export function addLessonNotes(table) {
  const { ticket, notes, onView, guard } = table;
  const carried = takeCarriedNote();
  if (carried) goOnReading(table);
  const panel = h("section", { class: "coach-note lesson-note", "aria-label": t("lesson.name") });
  const [head, text, task] = [h("div", { class: "row" }), h("p"), h("div", { class: "task" })];
  panel.append(head, h("div", { "aria-live": "polite" }, text, task));
  /** @type {LessonNote | null} */
  let note = null;
  let askedAt = -1;

  onView((view) => {
    if (!isLesson(view)) return;
    if (!panel.isConnected) {
      notes.prepend(panel);
      if (carried) drawTopic(carried, null, t(`lesson.${carried}`));
    }
    // What was to be done is done, but keeps its room, so that the table does not jump.
    const hasTask = view.legal.length > 0 || view.status === "over";
    task.toggleAttribute("data-past", !hasTask);
    if (hasTask) refresh(view.version).catch(showError);
  });

  guard((action, view) => {
    if (!isLesson(view)) return null;
    if (view.finished_deals) return t("lesson.over");
    if (view.deal?.contract) return null;
    if (!note?.wanted) refresh(view.version).catch(showError);
    if (!note?.wanted || !note.task) return t("hint.thinking");
    return action === note.wanted ? null : t("lesson.not_that", { task: word(note.task) });
  });

  /** @param {number} version */
  async function refresh(version) {
    if (askedAt === version) return;
    askedAt = version;
    try {
      const latest = await askTable(ticket, "GET", "/lesson");
      if (askedAt === version) draw(latest);
    } catch (error) {
      askedAt = -1;
      throw error;
    }
  }

  /** @type {(topic: string, place: string | null, ...words: Child[]) => void} */
  function drawTopic(topic, place, ...words) {
    fill(
      head,
      h("h2", {}, t(`lesson.${topic}.title`)),
      h("small", {}, place),
      h("a", { href: "#/", onclick: declineLesson }, t("lesson.leave")),
    );
    fill(text, ...words);
    notes.scrollTop = 0;
  }

  /** @param {LessonNote} latest */
  function draw(latest) {
    const { topic, part, parts, place, places, basics } = latest;
    panel.dataset.topic = topic;
    // The note that was being read as the table opened stays until the first call is made.
    if (carried && !note) topicsRead.add(carried);
    else if (topic !== note?.topic) {
      const remark = WITH_REMARK.includes(topic) && [t(`lesson.${topic}.here`), " "];
      const whole = [[t(`lesson.${topic}`), " "], remark];
      const again = button(t("wait.again"), () => fill(text, ...whole), { class: "quiet small" });
      const words = topicsRead.delete(topic) ? [remark, again] : whole;
      drawTopic(topic, t("lesson.place", { place, places }), ...words);
    }
    note = latest;
    if (latest.is_over) {
      topicsRead.clear();
      if (part === parts) noteLessonDone();
      const [label, onward] =
        part < parts
          ? [t("lesson.next"), () => startLesson(part + 1)]
          : [t("lesson.finish"), () => navigate("/lesson/done")];
      fill(task, button(label, onward, { class: "primary small", "data-key": "onward" }));
      task.querySelector("button")?.focus();
    } else {
      fill(
        task,
        latest.task && h("b", {}, word(latest.task)),
        basics && recall("lessonBasics", true) && [" ", h("span", {}, word(basics))],
      );
    }
  }
}

/**
 * At a rubber, the notes from the download stay in sight until the reader's first move.
 * @param {OpenTable} table
 */
function goOnReading({ notes, onView, onEvent }) {
  const panel = h("section", { class: "coach-note lesson-note", "aria-label": t("wait.title") });
  const close = iconButton("close", t("page.close"), () => panel.remove());
  panel.append(
    firstNotes(({ head, text, next }) =>
      h("div", {}, h("div", { class: "row" }, head, next, close), text),
    ),
  );
  notes.prepend(panel);
  onView((view) => isLesson(view) && panel.remove());
  onEvent((event, { seat }) => "seat" in event && event.seat === seat && panel.remove());
}
