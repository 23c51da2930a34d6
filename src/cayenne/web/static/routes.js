/**
 * Every screen, by the address after the `#`. A screen is fetched when first visited.
 * @type {import("./lib/router.js").Routes}
 */
export const routes = {
  "/": () => import("./home/home.js"),
  "/new": () => import("./home/new-table.js"),
  "/rubbers": () => import("./history/history.js"),
  "/rules": () => import("./rules/rules.js"),
  "/table/:id": () => import("./table/table.js"),
  "/pad": () => import("./pad/start.js"),
  "/pad/blank": () => import("./pad/blank.js"),
  "/pad/:id": () => import("./pad/pad.js"),
  "/lesson": () => import("./coach/lesson.js"),
  "/lesson/done": () => import("./coach/lesson-done.js"),
  "/review/:id": () => import("./coach/review/rubber.js"),
  "/review/:id/:number": () => import("./coach/review/rubber.js"),
  "/shared/:id": () => import("./coach/review/shared.js"),
  "/puzzles": () => import("./coach/puzzles.js"),
  "/progress": () => import("./coach/progress.js"),
};
