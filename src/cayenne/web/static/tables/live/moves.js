/** From a press on a card or a call to one move at the server. */

import { t, word } from "../../lib/i18n.js";
import { settings } from "../../lib/settings.js";
import { announce, clearToast, showError, toast } from "../../ui/toast.js";
import { isStale } from "./send.js";

/** @import {TableView} from "#api" */

const DOUBLE_TAP_MS = 350;

export class Moves {
  /** @type {string | null} Awaiting its second tap, or on its way to the server. */
  picked = null;
  /** @type {Record<string, string>} */
  marks = {};
  /** @type {((action: string, view: TableView) => string | null)[]} */
  guards = [];
  /** While the host is still starting, a move has to wait for it. */
  isEarly = false;
  #wasEarly = false;
  /** @type {TableView | null} */
  #view = null;
  /** @type {number | null} The version at which a move was last sent. */
  #sentAt = null;
  #lastTap = Number.NEGATIVE_INFINITY;
  #post;
  #listener;

  /**
   * @param {(move: {action: string, version: number}) => Promise<{version: number}>} post
   * @param {{changed: () => void, sent: (version: number) => void}} listener
   */
  constructor(post, listener) {
    this.#post = post;
    this.#listener = listener;
  }

  /** @param {TableView} view What is now on show. */
  see(view) {
    if (view.version !== this.#view?.version || view.hand.length !== this.#view.hand.length) {
      this.picked = null;
      this.marks = {};
    }
    this.#view = view;
  }

  /**
   * @param {string} action
   * @param {PointerEvent} press
   */
  choose(action, press) {
    const view = this.#view;
    if (!view || this.#sentAt === view.version) return;
    const confirming = this.picked === action;
    // The hand closes up, so the second half of a double click lands on another card.
    const isTouch = press.pointerType === "touch";
    const isEcho = press.detail > 1 || (isTouch && press.timeStamp - this.#lastTap < DOUBLE_TAP_MS);
    if (isEcho && !confirming) return;

    const objection = view.legal.includes(action)
      ? this.guards.map((guard) => guard(action, view)).find(Boolean)
      : view.why_not
        ? word(view.why_not)
        : t("at_table.not_yet");
    if (objection) toast(objection);
    else if (settings.confirmPlay && !confirming) {
      this.#pick(action);
      announce(t("prompt.confirm"));
    } else {
      this.#lastTap = press.timeStamp;
      clearToast();
      this.#send(action, view);
    }
  }

  /** Play the only legal card, for a player who has asked for that. */
  playForced() {
    const view = this.#view;
    if (!settings.playForced || view?.legal.length !== 1 || view.proposal) return;
    if (this.#sentAt !== view.version) this.#send(view.legal[0], view);
  }

  /** What there is to say of the card or call that is picked. */
  get prompt() {
    if (this.picked === null) return null;
    if (this.#sentAt !== this.#view?.version) return t("prompt.confirm");
    return this.#wasEarly ? t("prompt.taken") : null;
  }

  /** @param {string | null} action */
  #pick(action) {
    this.picked = action;
    this.#listener.changed();
  }

  /**
   * @param {string} action
   * @param {TableView} view
   */
  async #send(action, { version }) {
    this.#sentAt = version;
    this.#wasEarly = this.isEarly;
    this.#pick(action);
    try {
      const reply = await this.#post({ action, version });
      // Someone who has had to wait may be tapping again just as the hand closes up.
      if (this.#wasEarly) this.#lastTap = performance.now();
      this.#listener.sent(reply.version);
    } catch (error) {
      // Sending it again is safe even if it did arrive: the version lets only one count.
      this.#sentAt = null;
      this.#pick(null);
      if (!isStale(error)) return showError(error);
      // Another tab, or another player's request, came first. The next view shows which.
      toast(t("at_table.not_played"));
      this.#listener.sent(version + 1);
    }
  }
}
