/** @type {import("../lib/router.js").Routes} */
export const routes = {
  "/lesson": () => import("./lesson/intro.js"),
  "/lesson/done": () => import("./lesson/done.js"),
  "/review/:id": () => import("./review/rubber.js"),
  "/review/:id/:number": () => import("./review/rubber.js"),
  "/shared/:id": () => import("./review/shared.js"),
  "/puzzles": () => import("./puzzles/contents.js"),
  "/puzzles/:id": () => import("./puzzles/book.js"),
  "/mistakes": () => import("./puzzles/mistakes.js"),
  "/progress": () => import("./progress.js"),
};
