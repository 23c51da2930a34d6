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
  const kept = [..."abcd"].map((id) => keptView(ticket(id)));
  assert.deepEqual(kept, [view, undefined, view, view]);
  assert.equal(keptView({ id: "a", token: "another's" }), undefined);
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
  assert.equal(keptView(ticket("a")), undefined);
});

test("a position is its version and its cards", () => {
  assert.ok(isSamePosition(view, { ...view, events: [{ type: "play" }] }));
  for (const change of [{ version: 9 }, { hand: ["H3"] }, { deal: { trick: ["SA"] } }]) {
    assert.ok(!isSamePosition(view, { ...view, ...change }));
  }
});
