/** A table in play: puts its parts together, and draws them as the playback goes. */

import { addCoach } from "../coach/at-table.js";
import { fill, h, patch } from "../lib/dom.js";
import { host } from "../lib/host.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/router.js";
import { onSettingChange } from "../lib/settings.js";
import { askTable, noteVersionSeen } from "../lib/tickets.js";
import { brand, heading } from "../ui/page.js";
import { toast } from "../ui/toast.js";
import { Felt } from "./felt/felt.js";
import { focusTurn } from "./felt/keys.js";
import { notice, notices } from "./felt/notices.js";
import { isSamePosition } from "./live/kept.js";
import { Moves } from "./live/moves.js";
import { sendMove } from "./live/send.js";
import { Announcer } from "./narration/announcer.js";
import { WarmUp } from "./narration/warm-up.js";
import { paced } from "./playback/pace.js";
import { Playback } from "./playback/playback.js";
import { withLiveOffers } from "./playback/scene.js";
import { purposeOf, purposeStrip } from "./purposes.js";
import { scoreboard, stakes } from "./score/board.js";
import { scoreSheet } from "./score/sheet.js";
import { hasCompany } from "./tools/people.js";
import { toolBar } from "./tools/tool-bar.js";

/** @import {TableView, Ticket} from "#api" */
/** @import {DealtView, TableEvent} from "../lib/types.js" */
/** @import {Scene} from "./playback/scene.js" */

const FORCED_CARD_MS = 500;

/**
 * @typedef {object} OpenTable What the coach gets of a table, before any view.
 * @property {Ticket} ticket
 * @property {AbortSignal} signal Aborted on leaving.
 * @property {HTMLElement} tools A place in the tool bar, for `toolButton`s.
 * @property {HTMLElement} notes A place that never covers a card.
 * @property {(listener: (view: TableView) => void) => void} onView Told of each view as it is
 *   drawn. `legal` stays empty until the page has caught up with the server.
 * @property {(listener: (event: TableEvent, view: TableView) => unknown) => void} onEvent Told
 *   once an event has been shown. The table waits for a promise that it returns.
 * @property {(objection: (action: string, view: TableView) => string | null) => void} guard Asked
 *   before a legal action is sent. Words that it returns are shown, and the action is dropped.
 * @property {(labels: Record<string, string>) => void} mark Tags cards or calls, for one move.
 */

/**
 * @param {HTMLElement} root
 * @param {Ticket} ticket
 * @param {(version: number) => void} expect Told of a version that the server has promised.
 * @param {AbortSignal} signal
 */
export function openTable(root, ticket, expect, signal) {
  /** @type {Scene} */
  let scene;
  /** @type {DealtView} From the server, which may be ahead of what is on show. */
  let latest;
  /** @type {((view: TableView) => void)[]} */
  const viewListeners = [];
  /** @type {((event: TableEvent, view: TableView) => unknown)[]} */
  const eventListeners = [];
  /** @type {DealtView | null} From the last visit, and on show until the host's own view comes. */
  let kept = null;
  let hasChosenEarly = false;
  let forcedCard = 0;
  let versionTold = 0;
  let dealsOnSheet = -1;

  /** What is chosen at a kept view waits for the host, and counts only if that view was right. */
  async function checkKept() {
    const shown = kept;
    if (!shown) return;
    hasChosenEarly = true;
    // Whoever leaves meanwhile has not made the move.
    const actual = await askTable(ticket, "GET", "", undefined, signal);
    signal.throwIfAborted();
    if (!isSamePosition(shown, actual)) throw new Error(t("at_table.not_played"));
  }
  /** @param {{action: string, version: number}} move */
  async function post(move) {
    await checkKept();
    return sendMove(ticket, move);
  }

  const moves = new Moves(post, {
    changed: () => felt.draw(scene),
    sent(version) {
      if (scene.taker && scene.version < version && scene.legal.length) playback.hurry();
      expect(version);
    },
  });
  /** @param {"undo" | "skip"} kind */
  async function propose(kind) {
    const { version } = scene;
    await checkKept();
    expect((await askTable(ticket, "POST", `/${kind}`, { version })).version);
  }

  const felt = new Felt(ticket, moves);
  const announcer = new Announcer(ticket, drawNotices, signal);
  const warmUp = new WarmUp(drawNotices, signal);
  const tools = toolBar(
    ticket,
    () => scene,
    () => propose("undo"),
  );
  const score = h("div");
  const terms = h("div", { class: "stakes" });
  const strip = h("div", { class: "purpose" });
  const notes = h("div", { class: "notes" });
  const sheet = h("section", { class: "side-sheet", "aria-label": t("scores.title") });
  const layout = h(
    "main",
    { class: "table-layout on-felt" },
    h(
      "div",
      { class: "table-head" },
      brand(),
      heading(t("at_table.title"), { class: "visually-hidden" }),
    ),
    h("section", { class: "board", "aria-label": t("board.title") }, strip, score, terms),
    notes,
    felt.element,
    sheet,
    tools.element,
  );
  fill(root, layout);

  /** @param {Scene} next */
  function draw(next) {
    scene = next;
    moves.see(scene);
    clearTimeout(forcedCard);
    patch(score, scoreboard(scene.score, scene, t("board.deal", { number: scene.deal.number })));
    patch(terms, stakes(scene));
    felt.draw(scene);
    patch(strip, purposeStrip(purposeOf(scene, ticket)));
    drawOffers();
    if (dealsOnSheet !== scene.finished_deals) drawSheet();
    layout.removeAttribute("data-version");
    for (const listener of viewListeners) listener(scene);
  }

  function drawOffers() {
    drawNotices();
    tools.draw(withLiveOffers(scene, latest));
  }

  function drawNotices() {
    const skip = () => propose("skip");
    const waiting = warmUp.isAwaited && notice(t("told.warming_up"));
    const offered = notices(ticket, withLiveOffers(scene, latest), skip);
    patch(felt.notices, waiting, announcer.missedNotice(scene), offered);
  }

  async function drawSheet() {
    const deals = scene.finished_deals;
    dealsOnSheet = deals;
    const drawn = await scoreSheet(ticket, scene).catch(() => null);
    if (deals !== dealsOnSheet) return;
    if (drawn) fill(sheet, h("h2", {}, t("scores.title")), drawn);
    else dealsOnSheet = -1;
    sheet.scrollTop = sheet.scrollHeight;
  }

  function playForcedSoon() {
    clearTimeout(forcedCard);
    if (purposeOf(latest, ticket)?.isGuided) return;
    forcedCard = setTimeout(() => signal.aborted || moves.playForced(), paced(FORCED_CARD_MS));
  }

  /**
   * A deal's result has been dismissed, or left for its review. It must not be shown again, nor
   * its tricks be called missed.
   * @param {number} version
   */
  function rest(version) {
    noteVersionSeen(ticket.id, version);
    // Friends would be kept waiting by a reload, or by advice about the home screen.
    const isAwaited = hasCompany(latest) && latest.status !== "over";
    if (!signal.aborted && !isAwaited) host.atRest();
  }

  /** @param {DealtView} view */
  function tellTurn(view) {
    if (view.version === versionTold) return;
    versionTold = view.version;
    announcer.tellTurn(view);
    focusTurn(felt.element);
  }

  const playback = new Playback(
    {
      felt,
      draw,
      async shown(event, after) {
        await announcer.tell(event, after);
        for (const listener of eventListeners) await listener(event, after);
        if (event.type === "scored") rest(event.version);
      },
      async jumped(events, after) {
        await announcer.tellMissed(events, after);
        if (events.some(({ type }) => type === "scored")) rest(after.version);
      },
      caughtUp(view) {
        const afterwards = view.status === "over" && purposeOf(view, ticket)?.afterwards;
        if (afterwards && !signal.aborted) navigate(afterwards, { replace: true });
        layout.dataset.version = String(view.version);
        playForcedSoon();
        noteVersionSeen(ticket.id, view.version);
        tellTurn(view);
      },
    },
    signal,
  );
  felt.element.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest(".centre") && scene.taker) playback.hurry();
  });
  onSettingChange((name) => {
    if (name === "playForced") playForcedSoon();
    if (scene && (name === "suitOrder" || name === "rankOrder")) felt.draw(scene);
  }, signal);

  addCoach({
    ticket,
    signal,
    notes,
    tools: tools.added,
    onView: (listener) => viewListeners.push(listener),
    onEvent: (listener) => eventListeners.push(listener),
    guard: (objection) => moves.guards.push(objection),
    mark(labels) {
      moves.marks = labels;
      if (scene) felt.draw(scene);
    },
  });

  return {
    /** @param {DealtView} view One that was kept, before the host has sent any. */
    resume(view) {
      kept = latest = view;
      moves.isEarly = true;
      draw(view);
      tellTurn(view);
    },
    /** @param {DealtView} view Each that the host sends. */
    receive(view) {
      latest = view;
      if (kept?.legal.length && !isSamePosition(kept, view)) {
        toast(t(hasChosenEarly ? "at_table.not_played" : "at_table.moved_on"));
        playback.surprise(view);
      }
      kept = null;
      moves.isEarly = false;
      if (scene) drawOffers();
      announcer.hear(view);
      warmUp.hear(view);
      // Phrases have been heard by now, while cards wait their turn.
      playback.receive({ ...view, events: view.events.filter(({ type }) => type !== "phrase") });
    },
  };
}
