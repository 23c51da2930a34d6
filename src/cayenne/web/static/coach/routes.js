/** @type {import("../lib/router.js").Routes} */
export const routes = {
  "/lesson": () => import("./lesson/intro.js"),
  "/lesson/done": () => import("./lesson/done.js"),
  "/wait": () => import("./lesson/wait.js"),
};
