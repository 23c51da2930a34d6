import { page } from "../ui/page.js";

/** @type {import("../lib/router.js").Screen} */
export default function home(root) {
  root.append(page("Cayenne"));
}
