/** The home page's tiles. Each has a title at `key`, and a line under it at `key.note`. */
export const TILES = [
  { href: "#/daily", icon: "cards", key: "daily.name" },
  { href: "#/new?friends", icon: "people", key: "home.friends", needsServer: true },
  { href: "#/challenge", icon: "link", key: "challenge.name" },
  { href: "#/pad", icon: "sheet", key: "home.pad" },
  { href: "#/rules", icon: "book", key: "home.rules" },
];

/** Smaller ones under those, whose line is only a tooltip. */
export const SMALL_TILES = [
  { href: "#/rubbers", icon: "clock", key: "home.rubbers" },
  { href: "#/lesson", icon: "bulb", key: "lesson.name" },
  { href: "#/puzzles", icon: "undo", key: "puzzle.name" },
  { href: "#/progress", icon: "chart", key: "progress.name" },
  { href: "#/study", icon: "cards", key: "findings.title" },
];
