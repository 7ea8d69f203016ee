import assert from "node:assert/strict";
import { test } from "node:test";
import { INK_GRAIN, read, rounded, simplified, written } from "../../assets/scripts/map/centreline.js";

const at = (x, y, pressure = 0.5) => ({ x, y, pressure });

test("a line is written as Python writes it", () => {
  // game.atlas.model.centreline.written([100 + 100j, 110 + 95j])
  assert.deepEqual(written([at(100, 100), at(110, 95)], 1), { x: 100, y: 100, line: "gggqbg" });
});

test("slow and quick strokes are read back where they were drawn", () => {
  for (const speed of [0.5, 6, 14, 90]) {
    const points = Array.from({ length: 15 }, (_, n) => at(50 + n * speed, 600 + 9 * Math.sin(n), n / 14));
    const { line, ...origin } = written(points, INK_GRAIN);
    const back = read(origin, line, INK_GRAIN);
    for (const { x, y, pressure } of points) {
      const same = back.find((other) => Math.hypot(other.x - x, other.y - y) < 0.55);
      assert.ok(same && Math.abs(same.pressure - pressure) < 0.11, `${x},${y} at speed ${speed}`);
    }
  }
});

test("simplifying keeps the ends, the corners and a change of pressure", () => {
  const corner = [at(0, 0), at(5, 0.05), at(10, 0), at(10, 5), at(10, 10)];
  assert.deepEqual(simplified(corner, 0.2, 0), [corner[0], corner[2], corner[4]]);
  const pressed = [at(0, 0, 0.2), at(5, 0, 1), at(10, 0, 0.2)];
  assert.deepEqual(simplified(pressed, 0.2, 3), pressed);
  assert.deepEqual(simplified([at(3, 4)], 0.2, 3), [at(3, 4)]);
});

test("rounding cuts a long corner by only a little", () => {
  const cut = rounded([at(0, 0), at(400, 0), at(400, 400)], 0.25);
  assert.deepEqual(cut, [at(0, 0), at(395, 0), at(400, 5), at(400, 400)]);
});
