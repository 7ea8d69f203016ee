// The stroke under the moving pen, on an overlay of its own, until it is saved.

import { INK_GRAIN, rounded, simplified, written } from "./centreline.js";
import { apart, clamp, HEIGHT, WIDTH } from "./desk.js";
import { outline, paintOf, SCALE, swellOf } from "./ink.js";
import { shape } from "./parts.js";

/** @typedef {import("./desk.js").Touch} Touch */

const BLEED = 80;
/** How a terrain brush looks while it moves: colour, and a width if it is a line and not a swathe. */
const TRAILS = /** @type {Record<string, [string, number?]>} */ ({
  mountains: ["#8a6a40"],
  hills: ["#9a9440"],
  forest: ["#6f9440"],
  pines: ["#4f7d52"],
  marsh: ["#5f9480"],
  dunes: ["#d9a441"],
  fields: ["#d0b040"],
  stars: ["#8460a8"],
  coast: ["#3a2a1c", 3],
  river: ["#4f8494", 6],
  road: ["#7a4423", 3],
  border: ["#a3322a", 4],
  wall: ["#3a2a1c", 7],
});

/** @param {import("./camera.js").Camera} camera */
export function makeOverlay(camera) {
  const layer = shape("g", { "stroke-linecap": "round", "stroke-linejoin": "round" });
  camera.watch(() => {
    const { x, y } = camera.toStage({ x: 0, y: 0 });
    layer.setAttribute("transform", `translate(${x} ${y}) scale(${camera.scale})`);
  });
  camera.stage.append(shape("svg", { class: "atlas-live", "aria-hidden": "true" }, layer));
  return layer;
}

export class LiveStroke {
  /** @type {Touch[]} */
  #points = [];
  /** @type {Touch | null} */
  #tip = null;

  /**
   * @param {import("./desk.js").Desk} desk
   * @param {import("./desk.js").Brushed} kind
   * @param {Element} overlay
   * @param {number} scale pixels to a unit
   */
  constructor(desk, kind, overlay, scale) {
    const { choice, breadth } = desk[kind];
    const width = desk.kit.widths[kind][breadth];
    this.desk = desk;
    this.scale = scale;
    this.fields = { kind, breadth, [kind === "terrain" ? "brush" : "colour"]: choice };
    this.swell = kind === "ink" ? swellOf(width) : 0;
    if (kind === "ink") {
      const paint = paintOf(desk.kit.inks[choice], width);
      this.path = shape("path", { ...paint, transform: `scale(${1 / SCALE})` });
    } else {
      const [stroke, thin] = kind === "terrain" ? TRAILS[choice] : [desk.kit.washes[choice]];
      const opacity = thin || choice === "water" ? 0.8 : 0.27;
      this.path = shape("path", {
        fill: "none",
        stroke,
        "stroke-width": thin ?? width,
        "stroke-opacity": opacity,
      });
    }
    overlay.append(this.path);
  }

  /** @param {Touch[]} touches on the paper; a pressure below 0 means that the pointer has none */
  add(touches) {
    for (const touch of touches) this.#follow(touch);
    const points = this.#drawn();
    const track = () => `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}h0`;
    this.path.setAttribute("d", this.swell ? outline(points, this.swell) : track());
  }

  /** Hands the stroke to Python: in several marks, if it is longer than one can hold. */
  commit() {
    const [grain, tolerance] = this.swell ? [INK_GRAIN, clamp(0.1 / this.scale, 0.1, 0.2)] : [1, 0.7];
    const send = (/** @type {Touch[]} */ points) => {
      const { x, y, line } = written(points, grain);
      const length = points.reduce((sum, point, index) => sum + apart(point, points[index - 1] ?? point), 0);
      const { mostPoints, longest } = this.desk.kit;
      if (line.length <= mostPoints * 3 && length <= longest)
        return void this.desk.draw({ ...this.fields, x, y, line });
      send(points.slice(0, (points.length >> 1) + 1));
      send(points.slice(points.length >> 1));
    };
    send(simplified(this.#drawn(), tolerance, this.swell));
    this.discard();
  }

  discard() {
    this.path.remove();
  }

  /** The smoothed line trails a little, so it is joined to where the pen really is. */
  #drawn() {
    const last = this.#points[this.#points.length - 1];
    const trailing = this.#tip && apart(last, this.#tip) * this.scale > 0.7;
    const tip = trailing && this.#tip ? [{ ...this.#tip, pressure: last.pressure }] : [];
    const tolerance = 0.25 / this.scale;
    return rounded(rounded([...this.#points, ...tip], tolerance), tolerance);
  }

  /** @param {Touch} touch */
  #follow(touch) {
    const tip = {
      ...touch,
      x: clamp(touch.x, -BLEED, WIDTH + BLEED),
      y: clamp(touch.y, -BLEED, HEIGHT + BLEED),
    };
    const last = this.#points.at(-1);
    this.#tip = tip;
    if (!last) return void this.#points.push({ ...tip, pressure: tip.pressure < 0 ? 0.42 : tip.pressure });
    const pixels = apart(last, tip) * this.scale;
    if (pixels < 1.2) return;
    // A finger or a mouse inks like a dip pen: the quicker, the thinner.
    const pressure = tip.pressure < 0 ? clamp(0.62 - pixels / 70, 0.22, 0.6) : tip.pressure;
    // Short steps are mostly tremor and are smoothed hard; long ones are followed closely.
    const pull = clamp(0.35 + pixels / 40, 0, 1);
    this.#points.push({
      x: last.x + (tip.x - last.x) * pull,
      y: last.y + (tip.y - last.y) * pull,
      pressure: last.pressure + (pressure - last.pressure) * (tip.pressure < 0 ? 0.2 : 0.5),
    });
  }
}
