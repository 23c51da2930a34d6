/** Choosing a file. */

import { h } from "../lib/dom.js";
import { button } from "./controls.js";
import { icon } from "./sprites.js";
import { showError } from "./toast.js";

/**
 * A button that asks for a file, and shows what `onFile` throws.
 * @param {string} label
 * @param {string} accept Suffixes, such as `.csv,.xlsx`.
 * @param {(file: File) => unknown} onFile
 */
export function fileButton(label, accept, onFile) {
  const input = h("input", { type: "file", accept, hidden: true });
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    try {
      if (file) await onFile(file);
    } catch (error) {
      showError(error);
    }
    // Or the same file, once corrected, could not be chosen again.
    input.value = "";
  });
  const choose = button([icon("upload"), label], () => input.click());
  return h("span", { class: "file-button" }, choose, input);
}
