import assert from "node:assert/strict";
import { test } from "node:test";
import { spread, TARGET } from "../../assets/scripts/map/crowding.js";

const CORNER = { x: 800, y: 600 };
const heap = (count, more) =>
  Array.from({ length: count }, () => ({ x: 400, y: 300, minor: false, letters: 8, ...more }));

test("the first of a heap stays put, and no two share a finger's room", () => {
  const pushes = spread(heap(12), CORNER);
  assert.deepEqual([pushes[0].x, pushes[0].y], [0, 0]);
  for (const [n, one] of pushes.entries())
    for (const other of pushes.slice(n + 1))
      assert.ok(Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y)) >= TARGET);
});

test("no token is pushed off the paper", () => {
  assert.ok(spread(heap(6, { x: 0, y: 0 }), CORNER).every(({ x, y, shown }) => shown && x >= 0 && y >= 0));
});

test("a minor token with no room beside its spot is left out", () => {
  const shown = spread(heap(7, { minor: true }), CORNER).map((push) => push.shown);
  assert.deepEqual(shown, [true, true, true, true, true, false, false]);
});
