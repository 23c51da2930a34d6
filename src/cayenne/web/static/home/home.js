/** The home page: one tap to a rubber, how the player stands, and the way to everything else. */

import { cardFace } from "../cards/card.js";
import { face, levelName } from "../cards/seat.js";
import { lessonOffer } from "../coach/lesson/offer.js";
import { followLatestRubber } from "../history/resume.js";
import { gamesOf } from "../history/summary.js";
import { chosenLevel, seatsForPlay } from "../ladder/seats.js";
import { about } from "../lib/about.js";
import { fill, h, patch, useStyles } from "../lib/dom.js";
import { host } from "../lib/host.js";
import { hasServer } from "../lib/hosts.js";
import { t } from "../lib/i18n.js";
import { expectTable } from "../lib/tickets.js";
import { openKey } from "../open/name.js";
import { button } from "../ui/controls.js";
import { heading, masthead } from "../ui/page.js";
import { icon } from "../ui/sprites.js";
import { known } from "./known.js";
import { SMALL_TILES, TILES } from "./links.js";
import { startTable } from "./start.js";
import { followOwnLines, ownLines } from "./you.js";

/** @import {Going} from "./known.js" */

useStyles(import.meta.url, "./home.css");

const HONOURS = ["HT", "CJ", "DQ", "SK", "HA"];

/** @type {import("../lib/router.js").Screen} */
export default function home(root, { signal }) {
  const intro = h("div", { class: "replaceable" });
  const cards = HONOURS.map((card, place) => h("span", { "--offset": place - 2 }, cardFace(card)));
  const hero = h(
    "div",
    { class: "hero" },
    h(
      "div",
      { class: "hero-title on-felt" },
      h("div", { class: "hero-cards", "aria-hidden": true }, cards),
      heading(t("page.name")),
      intro,
    ),
    quickStart(signal),
  );
  const more = h(
    "nav",
    { class: "tiles", "aria-label": t("home.more") },
    h(
      "div",
      { class: "small-tiles" },
      h("a", { class: "tile", href: "#/open" }, icon("link"), t(openKey())),
    ),
    TILES.filter(({ needsServer }) => !needsServer || hasServer()).map(tile),
    h("div", { class: "small-tiles" }, SMALL_TILES.map(smallTile)),
  );
  fill(
    root,
    h(
      "div",
      { class: "home" },
      h("div", { class: "home-head on-felt" }, masthead()),
      h("main", {}, h("div", { class: "hero-band baize" }, hero), more),
    ),
  );
  /** @param {Going} [latest] */
  const introduce = (latest) => {
    patch(intro, h("p", {}, t("home.tagline")), latest && resumeLink(latest));
    if (latest) expectTable();
  };
  followLatestRubber(introduce, signal);
  // With the settings open, this is no arrival: the language has changed.
  if (!document.querySelector("dialog[open]")) host.atRest();
}

/** @param {Going} latest */
function resumeLink(latest) {
  const props = { class: "button primary large", href: `#/table/${latest.id}` };
  const words = latest.boards
    ? t("duplicate.resume", { number: latest.finished_deals + 1 })
    : t("home.resume", { games: gamesOf(latest) });
  return h("a", props, words);
}

/** @param {AbortSignal} signal */
function quickStart(signal) {
  const play = () => startTable(seatsForPlay(about()));
  const setUp = h("a", { class: "button set-up", href: "#/new" });
  const lines = h("div", { class: "own-lines" });
  followOwnLines(() => {
    const level = chosenLevel(about());
    setUp.title = levelName(level);
    patch(setUp, face(level) ?? icon("bot"), t("home.set_up"));
    patch(lines, ownLines());
  }, signal);
  return h(
    "section",
    { class: "quick-start panel stack", "aria-label": t("home.play") },
    h(
      "div",
      { class: "play-row" },
      button(t("home.play"), play, { class: "primary large" }),
      setUp,
    ),
    lessonOffer(known().deals ?? 0),
    lines,
  );
}

/** @param {(typeof TILES)[number]} link */
function tile({ href, icon: name, key }) {
  const words = h("span", {}, h("b", {}, t(key)), h("small", {}, t(`${key}.note`)));
  return h("a", { class: "tile", href }, icon(name), words);
}

/** @param {(typeof SMALL_TILES)[number]} link */
const smallTile = ({ href, icon: name, key }) =>
  h("a", { class: "tile", href, title: t(`${key}.note`) }, icon(name), t(key));
