// Tidies a stroke that is held still at its end into a line, a box or an ellipse.
import { apart } from "./paper.js";

/** @typedef {import("./types.js").Point} Point */

const SQUARE_ON = Math.PI / 24; // a tilt this slight was not meant
const CLOSED = 0.22; // of its length, the gap that a loop may have
const TILTS = Array.from({ length: 30 }, (_, n) => (n * Math.PI) / 60);

/** @type {(point: Point, angle: number) => Point} */
const turned = ({ x, y }, angle) => ({
  x: x * Math.cos(angle) - y * Math.sin(angle),
  y: x * Math.sin(angle) + y * Math.cos(angle),
});

/** The box round the points, were they turned back by `tilt`. @param {Point[]} points @param {number} tilt */
function boxAt(points, tilt) {
  const level = points.map((point) => turned(point, -tilt));
  const [xs, ys] = [level.map(({ x }) => x), level.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return {
    tilt,
    level,
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    wide: (right - left) / 2,
    high: (bottom - top) / 2,
  };
}

/** @param {Point} from @param {Point} to */
function line(from, to) {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const nearest = (Math.round(angle / (Math.PI / 4)) * Math.PI) / 4;
  const along = turned(
    { x: apart(from, to), y: 0 },
    Math.abs(angle - nearest) < SQUARE_ON / 2 ? nearest : angle,
  );
  return [from, { x: from.x + along.x, y: from.y + along.y }];
}

/** @param {Point[]} points */
function loop(points) {
  const upright = boxAt(points, 0);
  const area = (/** @type {typeof upright} */ { wide, high }) => wide * high;
  const snug = TILTS.map((tilt) => boxAt(points, tilt)).reduce((best, each) =>
    area(each) < area(best) ? each : best,
  );
  const box = area(snug) < area(upright) * 0.82 ? snug : upright;
  const { x, y, wide, high, level, tilt } = box;
  const enclosed = level.reduce((sum, a, n) => {
    const b = level[(n + 1) % level.length];
    return sum + (a.x * b.y - b.x * a.y) / 2;
  }, 0);
  // An ellipse fills 79% of its box.
  const boxy = Math.abs(enclosed) > 0.83 * 4 * area(snug);
  const rim = boxy
    ? [
        [-1, -1],
        [1, -1],
        [1, 1],
        [-1, 1],
        [-1, -1],
      ]
    : Array.from({ length: 73 }, (_, n) => [Math.cos((n * Math.PI) / 36), Math.sin((n * Math.PI) / 36)]);
  return rim.map(([across, down]) => turned({ x: x + across * wide, y: y + down * high }, tilt));
}

/**
 * The points of the tidy shape. Null for a stroke that is none of the three, such as a half-drawn coast.
 * @param {Point[]} points
 */
export function tidied(points) {
  const [first, last] = [points[0], points[points.length - 1]];
  const length = points.reduce((sum, point, n) => sum + apart(point, points[n - 1] ?? point), 0);
  if (length < 24) return null;
  if (apart(first, last) > length * 0.85) return line(first, last);
  return apart(first, last) < length * CLOSED ? loop(points) : null;
}
