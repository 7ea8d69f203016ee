// Finds the marks under a point. It works from their centre lines, since thin ink is hard to hit.

import { INK_GRAIN, nearest, read } from "./centreline.js";

/** @typedef {import("./types.js").Mark} Mark */
/** @typedef {import("./types.js").Point} Point */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Bounds */

const THIN_RADIUS = 10; // of an outline, or of a brush that draws a line
const GROUND = new Set(["coast", "hull", "nebula"]);

/** Whether other marks lie on it, as on a sea, an island, a hull or a wash. @param {Mark} mark */
export const isGround = (mark) =>
  mark.kind === "wash" || (mark.kind === "terrain" && GROUND.has(mark.what ?? ""));

/**
 * The other marks that move when this one is dragged. Dragging any mark of a place, except its label, moves them all.
 * @param {Mark} mark
 * @param {{about(key: string): Mark[]}} marks
 */
export function carriedWith(mark, marks) {
  if (mark.kind === "label" || !mark.about.startsWith("entry-")) return [];
  return marks.about(mark.about).filter((other) => other !== mark);
}

/** How far forward a kind of mark lies. @param {Mark} mark */
const zIndex = (mark) =>
  isGround(mark) ? 0 : { terrain: mark.filled ? 1 : 2, ink: 3, stamp: 4, label: 5, wash: 0 }[mark.kind];

/**
 * Whether a point is inside a closed outline.
 * @param {Point[]} ring
 * @param {Point} point
 */
function encloses(ring, { x, y }) {
  let inside = false;
  ring.forEach((a, index) => {
    const b = ring[(index + 1) % ring.length];
    if (a.y <= y !== b.y <= y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y)) inside = !inside;
  });
  return inside;
}

export class Picker {
  /** @type {WeakMap<Mark, Bounds & {points: Point[], radius: number}>} */
  #shapes = new WeakMap();

  /**
   * @param {import("./svg.js").MapSvg} mapSvg
   * @param {import("./types.js").Kit} kit
   */
  constructor(mapSvg, kit) {
    this.mapSvg = mapSvg;
    this.kit = kit;
  }

  /** The width and height of a stamp or a label, before it is turned. @param {Mark} mark */
  sizeOf(mark) {
    const size = mark.size ?? 0;
    return { width: mark.width ?? size, height: mark.height ?? size };
  }

  /** The middle and the size of the box round some marks. @param {Mark[]} marks */
  around(marks) {
    const all = marks.map((mark) => this.#shape(mark));
    const [left, top] = [Math.min(...all.map((s) => s.left)), Math.min(...all.map((s) => s.top))];
    const [right, bottom] = [Math.max(...all.map((s) => s.right)), Math.max(...all.map((s) => s.bottom))];
    return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
  }

  /**
   * The marks within `tolerance` of a point, the frontmost first.
   * @param {Point} point
   * @param {number} tolerance
   * @param {Iterable<Mark>} among
   */
  under(point, tolerance, among = this.mapSvg.marks.values()) {
    const found = [];
    for (const mark of among) if (this.#touches(mark, point, tolerance)) found.push(mark);
    const creationOrder = (/** @type {Mark} */ mark) => Number.parseInt(mark.id, 10);
    return found.reverse().sort((a, b) => zIndex(b) - zIndex(a) || creationOrder(b) - creationOrder(a));
  }

  /**
   * @param {Mark} mark
   * @param {Point} point
   * @param {number} tolerance
   */
  #touches(mark, point, tolerance) {
    const { left, top, right, bottom, points, radius } = this.#shape(mark);
    if (point.x < left - tolerance || point.x > right + tolerance) return false;
    if (point.y < top - tolerance || point.y > bottom + tolerance) return false;
    const near = points.some((a, i) => nearest(point, a, points[i + 1] ?? a).distance <= radius + tolerance);
    return near || (Boolean(mark.filled) && encloses(points, point));
  }

  /** @param {Mark} mark */
  #shape(mark) {
    const known = this.#shapes.get(mark);
    if (known) return known;
    const { points, radius } = this.#centreline(mark);
    const [xs, ys] = [points.map((point) => point.x), points.map((point) => point.y)];
    const [left, right] = [Math.min(...xs) - radius, Math.max(...xs) + radius];
    const shape = {
      points,
      radius,
      left,
      right,
      top: Math.min(...ys) - radius,
      bottom: Math.max(...ys) + radius,
    };
    this.#shapes.set(mark, shape);
    return shape;
  }

  /** Reduces any mark to a line and its radius on each side. @param {Mark} mark */
  #centreline(mark) {
    if (mark.kind === "stamp" || mark.kind === "label") {
      const { width, height } = this.sizeOf(mark);
      const [halfLength, angle] = [Math.max(0, width - height) / 2, ((mark.turn ?? 0) * Math.PI) / 180];
      const end = (/** @type {number} */ way) => ({
        x: mark.x + way * halfLength * Math.cos(angle),
        y: mark.y + way * halfLength * Math.sin(angle),
      });
      return { points: [end(-1), end(1)], radius: height / 2 };
    }
    const points = read(mark, mark.line ?? "", mark.kind === "ink" ? INK_GRAIN : 1);
    const [, lineWidth] = mark.kind === "terrain" ? this.kit.trails[mark.what ?? ""] : [];
    const broad = !mark.filled && !lineWidth;
    return { points, radius: broad ? this.kit.widths[mark.kind][mark.breadth ?? 1] / 2 : THIN_RADIUS };
  }
}
