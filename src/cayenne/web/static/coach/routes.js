/** @type {import("../lib/router.js").Routes} */
export const routes = {
  "/lesson": () => import("./lesson/intro.js"),
  "/lesson/done": () => import("./lesson/done.js"),
  "/review/:id": () => import("./review/rubber.js"),
  "/review/:id/:number": () => import("./review/rubber.js"),
  "/shared/:id": () => import("./review/shared.js"),
  "/puzzles": () => import("./puzzles/puzzles.js"),
  "/progress": () => import("./progress.js"),
};
