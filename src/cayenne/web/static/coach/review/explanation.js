/** Why the coach advises what it does at one turn, and why not any other action. */

import { fill, h } from "../../lib/dom.js";
import { t, word } from "../../lib/i18n.js";
import { button } from "../../ui/controls.js";
import { actionLabel, isMistake } from "../figures.js";

/** @import {Fair} from "#api" */
/** @import {Reason} from "../../lib/i18n.js" */
/** @import {Option} from "../../lib/types.js" */

/** @param {(Reason | null)[]} reasons */
export const sentences = (reasons) =>
  reasons.flatMap((reason) => (reason ? [word(reason)] : [])).join(t("hint.gap"));

/**
 * @param {string} played
 * @param {Fair} fair
 * @param {(action: string, better: string) => Promise<void>} showLayout
 */
export function explanation(played, { advice, options, verdict, remark }, showLayout) {
  if (!advice) return null;
  const others = options.filter(({ action }) => action !== advice.action);
  const choices = h("div", { class: "row why-not-choices" });
  const answer = h("div", { class: "stack", role: "status" });

  /** @param {Option | undefined} asked */
  const ask = (asked) => {
    /** @param {Option} option */
    const choice = (option) =>
      button(actionLabel(option.action), () => ask(option), {
        class: "small",
        "aria-pressed": option === asked,
        "data-key": `why-not:${option.action}`,
      });
    fill(choices, others.map(choice));
    if (!asked) return;
    const isWorse = asked.standing === "worse";
    fill(
      answer,
      // A worse action's own idea would read as advice to take it.
      h("p", {}, sentences([isWorse ? null : asked.reason, ...asked.comparison])),
      isWorse &&
        button(t("layout.show"), () => showLayout(asked.action, advice.action), { class: "small" }),
    );
  };
  ask(others.find(({ action }) => action === played));

  const { idea } = advice;
  const isMissed = isMistake(verdict) || remark === "wasteful";
  return h(
    "section",
    { class: "explanation stack" },
    h(
      "h3",
      {},
      t(idea ? (isMissed ? "review.missed_idea" : "review.idea") : "review.advice", { idea }),
    ),
    h("p", { class: "advised" }, sentences([advice.reason, ...advice.notes])),
    h("h3", {}, t("review.why_not")),
    choices,
    answer,
  );
}
