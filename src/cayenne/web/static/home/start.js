/** Making a table, with the name and house rules that this browser last used. */

import { enterNewTable } from "../coach/lesson/wait.js";
import { api } from "../lib/api.js";
import { settings } from "../lib/settings.js";
import { recall, remember } from "../lib/storage.js";
import { enterTable, expectTable } from "../lib/tickets.js";
import { houseRulesField, validRules } from "../ui/house-rules.js";
import { retireDraft } from "./draft.js";

/** @import {NewTable, SeatChoices} from "#api" */

const chosenRules = () => validRules(recall("rules", {}));

export const rulesField = () => houseRulesField(chosenRules(), (rules) => remember("rules", rules));

/**
 * @param {SeatChoices} seats For each: `me`, `open`, or a bot's level.
 * @param {Pick<NewTable, "hints" | "deals">} [options]
 */
export async function startTable(seats, options) {
  const body = { seats, name: settings.name, rules: chosenRules(), ...options };
  const onServer = Object.values(seats).includes("open");
  async function make() {
    const ticket = await api("POST", "/tables", { body, onServer });
    if (body.deals) retireDraft(body.deals);
    return ticket;
  }
  if (!onServer) return enterNewTable(make);
  expectTable();
  await enterTable(await make(), { fromStart: true });
}
