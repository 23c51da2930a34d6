/**
 * Every screen, by the address after the `#`. A screen is fetched when first visited.
 * @type {import("./lib/router.js").Routes}
 */
export const routes = {
  "/": () => import("./home/home.js"),
};
