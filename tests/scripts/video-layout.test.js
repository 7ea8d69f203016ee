import assert from "node:assert/strict";
import { test } from "node:test";
import { durations, twoLines } from "../../assets/scripts/book/video-layout.js";

const fits = (line) => line.length <= 25;

test("a year with a headline stays longer, and the last longest", () => {
  assert.deepEqual(durations([{ own: false }, { own: true }, { own: false }]), [500, 2000, 2500]);
});

test("a long game's video lasts 45 seconds at most", () => {
  const total = durations(Array(200).fill({ own: true })).reduce((sum, ms) => sum + ms);
  assert.ok(44_000 < total && total <= 45_000, String(total));
});

test("a headline wraps between words, and ends in an ellipsis if it is cut", () => {
  assert.deepEqual(twoLines("The river rose and took the mill", fits), [
    "The river rose and took ",
    "the mill",
  ]);
  assert.equal(twoLines("word ".repeat(30), fits)[1], "word word word word word…");
});

test("text with no spaces wraps too", () => {
  assert.deepEqual(twoLines("龍".repeat(30), fits), ["龍".repeat(24), "龍".repeat(6)]);
});
