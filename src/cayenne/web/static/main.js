/** Starts the page: appearance, words, art and facts first, then the screen that the address names. */

import { loadFacts } from "./lib/about.js";
import { h } from "./lib/dom.js";
import { host } from "./lib/host.js";
import { loadCatalogue, t } from "./lib/i18n.js";
import { ignoreComposingKeys } from "./lib/ime.js";
import { recoverKey } from "./lib/key-cookie.js";
import { markPhrases } from "./lib/phrases.js";
import { redraw, startRouter } from "./lib/router.js";
import { applyAppearance, changeSetting, onSettingChange, settings } from "./lib/settings.js";
import { offerForApp } from "./open/for-app.js";
import { routes } from "./routes.js";
import { button } from "./ui/controls.js";
import { offerToLeaveLine, staying } from "./ui/leave-line.js";
import { loadSprites } from "./ui/sprites.js";
import { toast } from "./ui/toast.js";

// A pad keeps the files that are listed there, and requests would soon fill the default's 250.
performance.setResourceTimingBufferSize(10_000);
applyAppearance();
ignoreComposingKeys();
markPhrases();

/** Settles once the first screen is asked for. */
export const started = start().catch(() => {
  // With no catalogue there is no language yet, so this one message is in both.
  const words = "Cayenne could not load. 読み込めませんでした。";
  const reload = button("Reload 再読み込み", () => location.reload());
  document.body.append(h("main", { class: "page stack" }, h("p", {}, words), reload));
});

async function start() {
  const loading = Promise.all([loadCatalogue(), loadSprites()]);
  // The largest screen does not wait for the words. The router says so if it cannot be had.
  if (location.hash.startsWith("#/table/")) staying.then(routes["/table/:id"]).catch(() => {});
  await Promise.all([
    loading,
    recoverKey()
      .then(() => offerToLeaveLine(loading))
      .then(loadFacts),
  ]);
  await offerForApp();
  startRouter(routes);
}

onSettingChange((name) => {
  if (name === "language") loadCatalogue().then(redraw, keepLanguage);
});

/** When the other language's words cannot be had. */
function keepLanguage() {
  const shown = document.documentElement.lang === "ja" ? "ja" : "en";
  if (shown !== settings.language) changeSetting("language", shown);
  toast(t("page.unreachable"));
}

if (host.isServer && navigator.serviceWorker?.controller) {
  started
    .then(async () => (await import("./pads/sync/kept-page.js")).dropOtherWorker())
    // With no connection, it waits for the next visit.
    .catch(() => {});
}
