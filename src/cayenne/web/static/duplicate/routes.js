/** @type {import("../lib/router.js").Routes} */
export const routes = {};
