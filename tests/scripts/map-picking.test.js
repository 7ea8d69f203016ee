import assert from "node:assert/strict";
import { test } from "node:test";
import { INK_GRAIN, written } from "../../assets/scripts/map/centreline.js";
import { carriedWith, Picker } from "../../assets/scripts/map/picking.js";

const KIT = { widths: { ink: [2, 4, 8], wash: [30, 60, 120] }, trails: {} };

function stroke(id, kind, pairs, more) {
  const points = pairs.map(([x, y]) => ({ x, y, pressure: 0.5 }));
  return { id, kind, about: "", ...written(points, kind === "ink" ? INK_GRAIN : 1), ...more };
}

const corners = [0, 0, 400, 0, 400, 400, 0, 400].flatMap((x, n, all) => (n % 2 ? [] : [[x, all[n + 1]]]));
const lake = stroke("9", "wash", corners, { filled: true });
const wall = stroke("2", "ink", corners.slice(1, 3), { about: "entry-1" });
const keep = { id: "3", kind: "stamp", x: 390, y: 200, size: 80, about: "entry-1" };
const name = { id: "4", kind: "label", x: 700, y: 700, width: 200, height: 20, turn: 90, about: "entry-1" };
const MARKS = [lake, wall, keep, name];

const picker = new Picker({ marks: new Map(MARKS.map((mark) => [mark.id, mark])) }, KIT);
const under = (x, y) => picker.under({ x, y }, 5);

test("a stamp comes before ink, and ink before a later wash", () => {
  assert.deepEqual(under(399, 200), [keep, wall, lake]);
});

test("a filled loop is hit inside, and thin ink only within the slack", () => {
  assert.deepEqual(under(200, 200), [lake]);
  assert.deepEqual([under(406, 50).includes(wall), under(409, 50).includes(wall)], [true, false]);
});

test("a turned label is hit along its own direction", () => {
  assert.deepEqual([under(700, 790), under(790, 700)], [[name], []]);
});

test("any part of a place carries the rest, but its name and loose ink move alone", () => {
  const marks = { about: (key) => MARKS.filter((mark) => mark.about === key) };
  assert.deepEqual(carriedWith(wall, marks), [keep, name]);
  assert.deepEqual(carriedWith(name, marks), []);
  assert.deepEqual(carriedWith(lake, marks), []);
});
