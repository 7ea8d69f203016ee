// Simplifies a stroke's centre line, and encodes it as text in the way that game/atlas/model/centreline.py reads it.

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Touch} Touch */

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const VALUES = Array.from({ length: 128 }, (_, code) => ALPHABET.indexOf(String.fromCharCode(code)));
const STILL = 32;
const LONGEST_STEP = 31;
const FULL_PRESSURE = 63;
const STRIDES = [2, 3, 1]; // by the remainder of the pressure
export const INK_GRAIN = 4;

/**
 * How far along from `a` to `b` the nearest place to `point` is, from 0 to 1, and how far away.
 * @param {Point} point
 * @param {Point} a
 * @param {Point} b
 */
export function nearest(point, a, b) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const along = ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.min(1, Math.max(0, along));
  return { share, distance: Math.hypot(a.x + dx * share - point.x, a.y + dy * share - point.y) };
}

/**
 * Leaves out every point without which no edge of the stroke moves by more than `tolerance`.
 * @param {Touch[]} points
 * @param {number} tolerance
 * @param {number} swell how far full pressure moves an edge
 */
export function simplified(points, tolerance, swell) {
  const kept = new Set([0, points.length - 1]);
  const spans = [[0, points.length - 1]];
  for (let span = spans.pop(); span; span = spans.pop()) {
    const [a, b] = [points[span[0]], points[span[1]]];
    let [worst, most] = [0, tolerance];
    for (let index = span[0] + 1; index < span[1]; index++) {
      const { share, distance } = nearest(points[index], a, b);
      const pressure = a.pressure + (b.pressure - a.pressure) * share;
      const error = distance + Math.abs(points[index].pressure - pressure) * swell;
      if (error > most) [worst, most] = [index, error];
    }
    if (!worst) continue;
    kept.add(worst);
    spans.push([span[0], worst], [worst, span[1]]);
  }
  return points.filter((_, index) => kept.has(index));
}

/**
 * Cuts the corners that a quick hand leaves between one report and the next.
 * @param {Touch[]} points
 * @param {number} tolerance how far a corner may stand out from the curve through it
 */
export function rounded(points, tolerance) {
  return points.flatMap((point, index) => {
    const [from, to] = [points[index - 1], points[index + 1]];
    if (!from || !to || nearest(point, from, to).distance < tolerance * 4) return [point];
    return [from, to].map(({ x, y }) => {
      // However far apart the reports, a corner that was meant stays a corner.
      const cut = Math.min(0.25, (tolerance * 20) / Math.hypot(x - point.x, y - point.y));
      return { ...point, x: point.x + (x - point.x) * cut, y: point.y + (y - point.y) * cut };
    });
  });
}

/**
 * Encodes points as an origin and a line of text.
 * @param {Touch[]} points
 * @param {number} grain steps to a unit
 */
export function written(points, grain) {
  const origin = { x: Math.round(points[0].x), y: Math.round(points[0].y) };
  let [x, y, pressure, line] = [origin.x * grain, origin.y * grain, points[0].pressure, ""];
  for (const point of points) {
    const [toX, toY] = [Math.round(point.x * grain), Math.round(point.y * grain)];
    const far = Math.max(Math.abs(toX - x), Math.abs(toY - y), 1);
    // A step short of the longest leaves room for what rounding carries over.
    const stride = Math.min(3, Math.ceil(far / (LONGEST_STEP - 1)));
    for (let parts = Math.ceil(far / stride / (LONGEST_STEP - 1)); parts > 0; parts--) {
      const [dx, dy] = [Math.round((toX - x) / parts / stride), Math.round((toY - y) / parts / stride)];
      pressure += (point.pressure - pressure) / parts;
      const remainder = STRIDES.indexOf(stride);
      const level = Math.min(20, Math.max(0, Math.round((pressure * FULL_PRESSURE - remainder) / 3)));
      line += ALPHABET[dx + STILL] + ALPHABET[dy + STILL] + ALPHABET[level * 3 + remainder];
      x += dx * stride;
      y += dy * stride;
    }
  }
  return { ...origin, line };
}

/**
 * Decodes a line of text into points.
 * @param {Point} origin
 * @param {string} line
 * @param {number} grain
 */
export function read({ x, y }, line, grain) {
  const points = [];
  for (let index = 0; index < line.length; index += 3) {
    const pressure = VALUES[line.charCodeAt(index + 2)];
    const stride = STRIDES[pressure % 3] / grain;
    x += (VALUES[line.charCodeAt(index)] - STILL) * stride;
    y += (VALUES[line.charCodeAt(index + 1)] - STILL) * stride;
    points.push({ x, y, pressure: pressure / FULL_PRESSURE });
  }
  return points;
}
