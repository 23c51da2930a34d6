import assert from "node:assert/strict";
import { test } from "node:test";
import { recall, remember } from "../../../src/cayenne/web/static/lib/storage.js";
import {
  forgetView,
  isSamePosition,
  keepView,
  keptView,
} from "../../../src/cayenne/web/static/tables/live/kept.js";

const view = { seat: "S", status: "playing", version: 7, hand: ["H2"], deal: {}, events: [] };
const ticket = (id) => ({ id, token: "mine" });

test("only the latest three tables are kept, each for its own token, and without events", () => {
  for (const id of "abacd") keepView(ticket(id), { ...view, events: [{ type: "play" }] });
  const kept = [..."abcd"].map((id) => keptView(ticket(id), 7));
  assert.deepEqual(kept, [view, undefined, view, view]);
  assert.equal(keptView({ id: "a", token: "another's" }, 7), undefined);
});

test("a deal is not shown before the result of the last has been read", () => {
  const events = ["scored", "deal"].map((type) => ({ type, version: 6 }));
  keepView(ticket("a"), { ...view, version: 6, events });
  keepView(ticket("a"), view);
  assert.equal(keptView(ticket("a"), 5), undefined);
  assert.deepEqual(keptView(ticket("a"), 6), view);
});

test("a table that is over, only watched or deleted is forgotten", () => {
  keepView(ticket("a"), { ...view, status: "over" });
  keepView(ticket("c"), { ...view, seat: null });
  forgetView("d");
  assert.equal(recall("views", null), null);
});

test("what another version of the site kept is not used", () => {
  keepView(ticket("a"), view);
  remember("views", { ...recall("views"), site: "https://example.org/0123456789ab/kept.js" });
  assert.equal(keptView(ticket("a"), 7), undefined);
});

test("a position is its version and its cards", () => {
  assert.ok(isSamePosition(view, { ...view, events: [{ type: "play" }] }));
  for (const change of [{ version: 9 }, { hand: ["H3"] }, { deal: { trick: ["SA"] } }]) {
    assert.ok(!isSamePosition(view, { ...view, ...change }));
  }
});
