/** The lesson's tables, one for each of its parts. */

import { api } from "../../lib/api.js";
import { noteLessonUnderWay } from "./offer.js";
import { enterNewTable } from "./wait.js";

/** @import {TableView} from "#api" */

/** From 1, and 0 at any other table. @param {TableView} view */
export const partOf = ({ practice }) => Number(practice?.match(/^lesson(\d+)$/)?.[1] ?? 0);

/** Whether the reader is the learner. @param {TableView} view */
export const isLesson = (view) => Boolean(partOf(view) && view.seat);

/** @param {number} part */
export const startLesson = (part) =>
  enterNewTable(async () => {
    const ticket = await api("POST", `/lessons/${part}`);
    noteLessonUnderWay(ticket.id);
    return ticket;
  });
