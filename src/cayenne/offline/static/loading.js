/** The strip at the foot of the screen that tells how the download goes. Taps pass through it. */

import { fill, h } from "../../web/static/lib/dom.js";
import { t } from "../../web/static/lib/i18n.js";
import { button } from "../../web/static/ui/controls.js";
import { isAllHere } from "./updates.js";

/** Files that are kept already mostly arrive sooner than this, and need no bar. */
const QUIET_MS = 700;
const NEWS_MS = 3500;
const SILENCE_MS = 20_000;

/** @typedef {"downloading" | "starting" | "failed" | "failed_to_start" | "ready_offline" | null} State */

const megabytes = (/** @type {number} */ bytes) => (bytes / 1e6).toFixed(1);

export class LoadingBar {
  #words = h("span", { role: "status", id: "loading-words" });
  #beside = h("span", { class: "loading-beside" });
  #meter = h("progress", { "aria-labelledby": "loading-words" });
  #strip = h("aside", { class: "loading on-felt" }, this.#words, this.#beside, this.#meter);
  /** @type {State} */
  #state = "downloading";
  #loaded = 0;
  #total = 0;
  #hasWords = false;
  #isWanted = false;
  #isSlow = false;
  #isRunning = false;
  #hasNews = false;
  #timer = 0;
  #start;
  /** @type {(value?: unknown) => void} */
  #noteSlow = () => {};
  /** Resolves once a download has proved long enough for the bar. */
  slow = new Promise((resolve) => (this.#noteSlow = resolve));

  /** @param {() => Promise<unknown>} start Loads the application again, unless it is loading. */
  constructor(start) {
    this.#start = start;
    addEventListener("online", () => this.#retry());
    const language = new MutationObserver(() => this.#draw());
    language.observe(document.documentElement, { attributeFilter: ["lang"] });
  }

  /** Nothing is drawn until the catalogue has come. */
  reveal() {
    this.#hasWords = true;
    this.#draw();
  }

  /** Nor until someone waits for the application: a guest's download goes on unseen. */
  want() {
    if (this.#isWanted) return;
    this.#isWanted = true;
    this.#showIfSlow();
  }

  /**
   * @param {number} loaded
   * @param {number} total
   */
  advance(loaded, total) {
    // After a failure, progress means that some request has made the host try again.
    if (loaded === 0) this.#retry();
    if (this.#hasFailed) return;
    [this.#loaded, this.#total] = [loaded, total];
    if (!this.#isRunning) return this.#enter(loaded < total ? "downloading" : "starting");
    // This is a later part. Whatever needs it says so if it fails, and the bar only has to go.
    if (!this.#isBusy) this.#showIfSlow();
    this.#enter(loaded < total ? "downloading" : null, SILENCE_MS);
  }

  /**
   * Show the bar until the application has loaded, or say that it has not.
   * @param {Promise<unknown>} loading
   * @returns {Promise<boolean>} Whether it has.
   */
  async follow(loading) {
    try {
      await loading;
      this.#isRunning = true;
      this.#enter(null);
      return true;
    } catch (error) {
      console.warn(error);
      this.#enter(this.#state === "starting" ? "failed_to_start" : "failed");
      return false;
    }
  }

  /** As soon as there is nothing else to say. */
  sayReadyOffline() {
    this.#hasNews = true;
    if (this.#state) this.#retry();
    else this.#enter(null);
  }

  get #isBusy() {
    return this.#state === "downloading" || this.#state === "starting";
  }

  get #hasFailed() {
    return this.#state === "failed" || this.#state === "failed_to_start";
  }

  #retry() {
    if (!this.#hasFailed) return;
    this.#isSlow = true;
    this.#enter("downloading");
    this.follow(this.#start());
  }

  #showIfSlow() {
    this.#isSlow = false;
    setTimeout(() => {
      this.#isSlow ||= this.#state === "downloading";
      this.#draw();
    }, QUIET_MS);
  }

  /**
   * @param {State} state
   * @param {number} [milliseconds] How long it lasts, if not until the next.
   */
  #enter(state, milliseconds) {
    if (!state && this.#hasNews) {
      this.#hasNews = false;
      this.#enter("ready_offline", NEWS_MS);
      return;
    }
    this.#state = state;
    clearTimeout(this.#timer);
    if (milliseconds) this.#timer = setTimeout(() => this.#enter(null), milliseconds);
    this.#draw();
  }

  #draw() {
    if (this.#isSlow && !isAllHere()) this.#noteSlow();
    if (!this.#hasWords || !this.#isWanted || !this.#state || (this.#isBusy && !this.#isSlow)) {
      this.#strip.remove();
      return;
    }
    if (!this.#strip.isConnected) document.body.append(this.#strip);
    // A phone can take seconds to read its own files, which uses none of its owner's data.
    const state = this.#isBusy && isAllHere() ? "starting" : this.#state;
    const words = t(`site.${state}`);
    // A screen reader would say them again.
    if (this.#words.textContent !== words) this.#words.textContent = words;
    const amounts = { loaded: megabytes(this.#loaded), total: megabytes(this.#total) };
    fill(
      this.#beside,
      state === "downloading" && this.#total > 0 && t("site.megabytes", amounts),
      this.#hasFailed && button(t("site.retry"), () => this.#retry(), { class: "primary small" }),
    );
    this.#meter.hidden = !this.#isBusy;
    this.#meter.value = this.#total && this.#loaded / this.#total;
  }
}
