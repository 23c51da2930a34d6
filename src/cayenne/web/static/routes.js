import { routes as club } from "./club/routes.js";
import { routes as coach } from "./coach/routes.js";
import { routes as duplicate } from "./duplicate/routes.js";

/**
 * Every screen, by the address after the `#`. A screen is fetched when first visited.
 * @type {import("./lib/router.js").Routes}
 */
export const routes = {
  "/": () => import("./home/home.js"),
  "/new": () => import("./home/new-table.js"),
  "/rubbers": () => import("./history/history.js"),
  "/backup": () => import("./backup/backup.js"),
  "/device/:key": () => import("./backup/device.js"),
  "/study": () => import("./study/study.js"),
  "/rules": () => import("./rules/rules.js"),
  "/conventions": () => import("./rules/conventions.js"),
  "/table/:id": () => import("./table/screen.js"),
  "/pad": () => import("./pad/start.js"),
  "/pad/blank": () => import("./pad/sheet/blank.js"),
  "/pad/:id": () => import("./pad/pad.js"),
  ...coach,
  ...club,
  ...duplicate,
};
