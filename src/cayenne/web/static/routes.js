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
};
