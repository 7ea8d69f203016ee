import assert from "node:assert/strict";
import { test } from "node:test";
import { piecesOf, RATE } from "../../assets/scripts/scribe/pieces.js";

/** A hum, with a loud tone during each [from, to] in seconds. */
const sound = (seconds, ...spoken) =>
  Float32Array.from({ length: seconds * RATE }, (_, n) => {
    const loud = spoken.some(([from, to]) => from * RATE <= n && n < to * RATE);
    return Math.sin(n / 5) * (loud ? 0.3 : 0.003);
  });

/** Where each piece starts and ends, to the nearest second. */
const spans = (samples) =>
  piecesOf(samples).map(({ byteOffset, length }) =>
    [byteOffset / 4, byteOffset / 4 + length].map((n) => Math.round(n / RATE)),
  );

test("silence, a hum and a click give no pieces", () => {
  for (const samples of [new Float32Array(), new Float32Array(RATE), sound(3), sound(3, [1, 1.05])])
    assert.deepEqual(piecesOf(samples), []);
});

test("a short pause stays in its piece, and a long one is left out", () => {
  assert.deepEqual(spans(sound(12, [1, 3], [4, 5], [9, 11])), [
    [1, 5],
    [9, 11],
  ]);
});

test("long speech is cut at a pause, and none of it is lost", () => {
  assert.deepEqual(spans(sound(26, [2, 11.7], [12.3, 24])), [
    [2, 12],
    [12, 24],
  ]);
});

test("speech with no pause is cut into pieces that the model can take", () => {
  const pieces = piecesOf(sound(60, [5, 55]));
  assert.ok(pieces.every(({ length }) => length <= 15 * RATE));
  assert.ok(pieces.reduce((sum, { length }) => sum + length, 0) >= 50 * RATE);
});
