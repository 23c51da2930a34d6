/** Passing messages: a toast for everyone, an announcement for screen readers alone. */

import { h } from "../lib/dom.js";

const TOAST_MS = 4000;
const ANNOUNCEMENTS_KEPT = 12;

/** An open dialog makes the page inert, so it has a shelf of its own. So may a screen. */
const shelf = () =>
  [...document.querySelectorAll("dialog[open] .toasts")].at(-1) ??
  document.querySelector(".toasts");

/** @param {string} message */
export function toast(message) {
  const note = h("p", { class: "toast" }, message);
  shelf()?.replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_MS);
}

export function clearToast() {
  shelf()?.replaceChildren();
}

/** @param {unknown} error */
export function showError(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  toast(error instanceof Error ? error.message : String(error));
}

/** @param {string} message */
export function announce(message) {
  const log = document.getElementById("announcer");
  log?.append(h("p", {}, message));
  if (log && log.childElementCount > ANNOUNCEMENTS_KEPT) log.firstElementChild?.remove();
}
