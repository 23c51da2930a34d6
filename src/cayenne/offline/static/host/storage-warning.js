/** Says that nothing is being saved, or that the store is being migrated, while that lasts. */

import { fill, h } from "../../../web/static/lib/dom.js";
import { t } from "../../../web/static/lib/i18n.js";
import { applyUpdate } from "../updates.js";

/** These come with a button, since an app on the home screen has none of its own. */
const MENDED_BY_RELOAD = ["offline.outdated", "offline.storage_failed"];

async function reloadUpdated() {
  await applyUpdate();
  location.reload();
}

export class StorageWarning {
  #strip = h("p", { class: "not-saved", role: "alert" });
  /** @type {string | null} */
  #code = null;
  /** @type {number | undefined} */
  #percent;
  #hasWords = false;

  /** Make it before the pages start. They set the language each time that a catalogue has come. */
  constructor() {
    new MutationObserver(() => {
      this.#hasWords = true;
      this.#draw();
    }).observe(document.documentElement, { attributeFilter: ["lang"] });
  }

  /** @param {string | null} code What is wrong, or null once nothing is. */
  show(code) {
    if (code === this.#code) return;
    this.#code = code;
    this.#draw();
  }

  /** @param {number} [percent] None once it is over. */
  showMigration(percent) {
    this.#percent = percent;
    this.#draw();
  }

  #draw() {
    const [code, percent] = [this.#code, this.#percent];
    if ((!code && percent === undefined) || !this.#hasWords) return this.#strip.remove();
    if (code) {
      const reload = h("button", { type: "button", onclick: reloadUpdated }, t("offline.reload"));
      fill(this.#strip, t(code), MENDED_BY_RELOAD.includes(code) && reload);
    } else {
      fill(this.#strip, t("offline.migrating", { percent: percent ?? 0 }));
    }
    // A screen reader would otherwise read out every step.
    this.#strip.setAttribute("aria-live", !code && percent ? "off" : "assertive");
    if (!this.#strip.isConnected) document.body.prepend(this.#strip);
  }
}
