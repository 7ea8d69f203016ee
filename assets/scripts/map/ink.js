// The outline of a pen stroke: the twin of game/atlas/ink.py, which draws it for the book and the export.
// The page needs it for the stroke under the pen, and outlining saved ink here too opens a crowded map sooner.

import { INK_GRAIN, read } from "./line.js";

export const SCALE = 10; // ink is drawn in tenths of a unit
const CORE = 0.4;

/** How far full pressure moves the edge of a line. @param {number} width */
export const swellOf = (width) => width * (1 - CORE);

/**
 * @param {string} colour
 * @param {number} width
 */
export const paintOf = (colour, width) => ({
  fill: colour,
  stroke: colour,
  "stroke-width": width * SCALE * CORE,
});

/**
 * @param {import("./desk.js").Touch[]} points
 * @param {number} swell
 */
export function outline(points, swell) {
  const tenths = (/** @type {number} */ length) => Math.round(length * SCALE);
  const [left, right] = /** @type {string[][]} */ ([[], []]);
  for (let index = 0; index < points.length; index++) {
    const { x, y, pressure } = points[index];
    const from = points[Math.max(0, index - 1)];
    const to = points[Math.min(points.length - 1, index + 1)];
    const down = to.y - from.y;
    const across = to.x - from.x || (down ? 0 : 1);
    const share = (pressure * swell) / Math.sqrt(across * across + down * down);
    left.push(`${tenths(x + down * share)} ${tenths(y - across * share)}`);
    right.push(`${tenths(x - down * share)} ${tenths(y + across * share)}`);
  }
  return `M${left.join("L")}A1 1 0 0 1 ${right.reverse().join("L")}A1 1 0 0 1 ${left[0]}`;
}

/**
 * Markup for a saved stroke. It holds only numbers, a checked id and the kit's own colours.
 * @param {import("./desk.js").Mark} mark
 * @param {import("./desk.js").Kit} kit
 */
export function inked(mark, kit) {
  const width = kit.widths.ink[mark.breadth ?? 1];
  const { fill, "stroke-width": core } = paintOf(kit.inks[mark.colour ?? "black"], width);
  const data = outline(read(mark, mark.line ?? "", INK_GRAIN), swellOf(width));
  return `<path data-mark="${mark.id}" d="${data}" fill="${fill}" stroke="${fill}" stroke-width="${core}"/>`;
}
