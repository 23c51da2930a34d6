/** Facts about the server, asked for once. */

import { api } from "./api.js";

/** @type {import("./views.js").About | undefined} */
let known;

export async function about() {
  known ??= /** @type {import("./views.js").About} */ (await api("GET", "/about"));
  return known;
}
