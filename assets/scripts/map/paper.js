// The paper's size in its own units, and simple geometry on it.

/** @typedef {import("./types.js").Point} Point */

export const WIDTH = 1600;
export const HEIGHT = 1200;

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));
/** The distance between two points. @type {(a: Point, b: Point) => number} */
export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
/** The nearest whole point that is on the paper. @type {(point: Point) => Point} */
export const onPaper = ({ x, y }) => ({
  x: Math.round(clamp(x, 0, WIDTH)),
  y: Math.round(clamp(y, 0, HEIGHT)),
});
