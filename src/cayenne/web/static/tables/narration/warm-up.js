/** A service opens before its strong bots are compiled, and they cannot move until then. */

import { api } from "../../lib/api.js";
import { isOnServer } from "../../lib/hosts.js";

/** @import {TableView} from "#api" */

/** A bot that is ready seldom thinks for longer. */
const PATIENCE_MS = 2000;

export class WarmUp {
  /** Whether the table is waiting for it. */
  isAwaited = false;
  #version = 0;
  #timer = 0;
  #changed;

  /**
   * @param {() => void} changed
   * @param {AbortSignal} signal
   */
  constructor(changed, signal) {
    this.#changed = changed;
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** @param {TableView} view The latest from the server. */
  hear({ id, version, turn, seats }) {
    if (version === this.#version) return;
    this.#version = version;
    this.isAwaited = false;
    clearTimeout(this.#timer);
    if (!isOnServer(id) || !turn || !seats[turn].level) return;
    this.#timer = setTimeout(async () => {
      const health = await api("GET", "/health", { onServer: true }).catch(() => null);
      if (!health?.warming_up || version !== this.#version) return;
      this.isAwaited = true;
      this.#changed();
    }, PATIENCE_MS);
  }
}
