// The outline of a pen stroke: the twin of game/atlas/rendering/ink.py, which draws it for the book and the export.
// The page needs it for the stroke under the pen, and outlining saved ink here too opens a crowded map sooner.

import { INK_GRAIN, read } from "./centreline.js";
import { shape } from "./parts.js";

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
 * @param {import("./types.js").Touch[]} points
 * @param {number} swell
 */
export function outline(points, swell) {
  const last = points.length - 1;
  const [left, right] = [new Int32Array(points.length * 2), new Int32Array(points.length * 2)];
  for (let index = 0; index <= last; index++) {
    const { x, y, pressure } = points[index];
    const from = points[Math.max(0, index - 1)];
    const to = points[Math.min(last, index + 1)];
    const down = to.y - from.y;
    const across = to.x - from.x || (down ? 0 : 1);
    const share = (pressure * swell) / Math.sqrt(across * across + down * down);
    left[index * 2] = Math.round((x + down * share) * SCALE);
    left[index * 2 + 1] = Math.round((y - across * share) * SCALE);
    right[(last - index) * 2] = Math.round((x - down * share) * SCALE);
    right[(last - index) * 2 + 1] = Math.round((y + across * share) * SCALE);
  }
  const [start, turn] = [`${left[0]} ${left[1]}`, `${right[0]} ${right[1]}`];
  return `M${start}${steps(left)}A1 1 0 0 1 ${turn}${steps(right)}A1 1 0 0 1 ${start}`;
}

/** A side after its first corner, as steps: small numbers are quicker to write and to read. @param {Int32Array} side */
function steps(side) {
  let data = side.length > 2 ? "l" : "";
  for (let at = 2; at < side.length; at++) data += ` ${side[at] - side[at - 2]}`;
  return data;
}

/** An empty path in each ink, since copying one is quicker than painting another. @type {Map<string, Element>} */
const blanks = new Map();

/**
 * A saved stroke.
 * @param {import("./types.js").Mark} mark
 * @param {import("./types.js").Kit} kit
 */
export function inked(mark, kit) {
  const width = kit.widths.ink[mark.breadth ?? 1];
  const ink = `${mark.colour} ${width}`;
  const blank = blanks.get(ink) ?? shape("path", paintOf(kit.inks[mark.colour ?? "black"], width));
  blanks.set(ink, blank);
  const path = /** @type {Element} */ (blank.cloneNode());
  path.setAttribute("data-mark", mark.id);
  path.setAttribute("d", outline(read(mark, mark.line ?? "", INK_GRAIN), swellOf(width)));
  return path;
}
