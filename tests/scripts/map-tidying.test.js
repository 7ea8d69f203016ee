import assert from "node:assert/strict";
import { test } from "node:test";
import { tidied } from "../../assets/scripts/map/tidying.js";

const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const whole = (shape) => shape.map(({ x, y }) => [Math.round(x), Math.round(y)]);

test("a nearly level stroke becomes a level line, and a slanting one keeps its slant", () => {
  assert.equal(whole(tidied(points([10, 10], [100, 14], [210, 16]))).join(" "), "10,10 210,10");
  assert.equal(whole(tidied(points([10, 10], [100, 52], [210, 90]))).join(" "), "10,10 210,90");
});

test("a rough box becomes an upright one", () => {
  const box = tidied(points([100, 102], [300, 100], [298, 200], [102, 198], [101, 110]));
  assert.equal(whole(box).join(" "), "100,100 300,100 300,200 100,200 100,100");
});

test("a round loop becomes an ellipse", () => {
  const loop = Array.from({ length: 40 }, (_, n) => [
    300 + 120 * Math.cos(n / 6.4),
    300 + 60 * Math.sin(n / 6.4),
  ]);
  const ellipse = tidied(points(...loop));
  assert.equal(ellipse.length, 73);
  for (const { x, y } of ellipse) assert.ok(Math.abs(Math.hypot((x - 300) / 120, (y - 300) / 60) - 1) < 0.02);
});

test("a dot and a wandering coast are left alone", () => {
  assert.equal(tidied(points([5, 5], [9, 9])), null);
  assert.equal(tidied(points([0, 0], [100, 150], [200, 0], [300, 150])), null);
});
