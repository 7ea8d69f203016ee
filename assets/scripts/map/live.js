// Shows the stroke under the moving pen on an overlay, smooths it, and sends it to Python when it ends.

import { INK_GRAIN, read, rounded, simplified, written } from "./centreline.js";
import { outline, paintOf, SCALE, swellOf } from "./ink.js";
import { apart, clamp, HEIGHT, WIDTH } from "./paper.js";
import { shape } from "./parts.js";
import { tidied } from "./tidying.js";

/** @typedef {import("./types.js").Touch} Touch */

const BLEED = 80;
const HOLD_MS = 550;
const TREMOR = 6; // pixels that a pen held still may wander

/** @param {import("./types.js").Point} point */
const withinReach = ({ x, y }) => ({
  x: clamp(x, -BLEED, WIDTH + BLEED),
  y: clamp(y, -BLEED, HEIGHT + BLEED),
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
  /** What it was tidied to, until the pen moves on. @type {Touch[] | null} */
  #tidy = null;
  /** Where the pen last came to rest. @type {Touch | null} */
  #rest = null;
  #holding = 0;

  /**
   * @param {import("./editor.js").Editor} editor
   * @param {import("./types.js").Brushed} kind
   * @param {Element} overlay
   * @param {number} scale pixels to a unit
   */
  constructor(editor, kind, overlay, scale) {
    const { choice, breadth } = editor[kind];
    const width = editor.kit.widths[kind][breadth];
    this.editor = editor;
    this.scale = scale;
    this.fields = { kind, breadth, [kind === "terrain" ? "brush" : "colour"]: choice };
    this.swell = kind === "ink" ? swellOf(width) : 0;
    if (kind === "ink") {
      const paint = paintOf(editor.kit.inks[choice], width);
      this.path = shape("path", { ...paint, transform: `scale(${1 / SCALE})` });
    } else {
      const [stroke, thin] = kind === "terrain" ? editor.kit.trails[choice] : [editor.kit.washes[choice], 0];
      const opacity = thin || choice === "water" ? 0.8 : 0.27;
      this.path = shape("path", {
        fill: "none",
        stroke,
        "stroke-width": thin || width,
        "stroke-opacity": opacity,
      });
    }
    overlay.append(this.path);
  }

  /** @param {Touch[]} touches on the paper; a pressure below 0 means that the pointer has none */
  add(touches) {
    for (const touch of touches) this.#follow(touch);
    if (this.#tip && (!this.#rest || apart(this.#rest, this.#tip) * this.scale > TREMOR)) {
      [this.#rest, this.#tidy] = [this.#tip, null];
      clearTimeout(this.#holding);
      this.#holding = window.setTimeout(() => this.#tidyUp(), HOLD_MS);
    }
    this.#show();
  }

  #tidyUp() {
    const corners = tidied(this.#drawn());
    const pressure = this.#points.reduce((sum, point) => sum + point.pressure, 0) / this.#points.length;
    this.#tidy = corners?.map(({ x, y }) => ({ ...withinReach({ x, y }), pressure })) ?? null;
    this.#show();
  }

  #show() {
    const points = this.#drawn();
    const track = () => `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}h0`;
    // As it will be stored, with points along its straight sides, or the outline would pinch at the corners.
    const { line, ...origin } =
      this.#tidy && this.swell ? written(points, INK_GRAIN) : { line: "", x: 0, y: 0 };
    const inked = line ? read(origin, line, INK_GRAIN) : points;
    this.path.setAttribute("d", this.swell ? outline(inked, this.swell) : track());
  }

  /** Hands the stroke to Python: in several marks, if it is longer than one can hold. */
  commit() {
    const [grain, tolerance] = this.swell ? [INK_GRAIN, clamp(0.1 / this.scale, 0.1, 0.2)] : [1, 0.7];
    const send = (/** @type {Touch[]} */ points) => {
      const { x, y, line } = written(points, grain);
      const length = points.reduce((sum, point, index) => sum + apart(point, points[index - 1] ?? point), 0);
      const { mostPoints, longest } = this.editor.kit;
      if (line.length <= mostPoints * 3 && length <= longest)
        return void this.editor.draw({ ...this.fields, x, y, line });
      send(points.slice(0, (points.length >> 1) + 1));
      send(points.slice(points.length >> 1));
    };
    send(simplified(this.#drawn(), tolerance, this.swell));
    this.discard();
  }

  discard() {
    clearTimeout(this.#holding);
    this.path.remove();
  }

  /** The points to show. The smoothed line trails a little, so it is joined to the pen's real position. */
  #drawn() {
    if (this.#tidy) return this.#tidy;
    const last = this.#points[this.#points.length - 1];
    const trailing = this.#tip && apart(last, this.#tip) * this.scale > 0.7;
    const tip = trailing && this.#tip ? [{ ...this.#tip, pressure: last.pressure }] : [];
    const tolerance = 0.25 / this.scale;
    return rounded(rounded([...this.#points, ...tip], tolerance), tolerance);
  }

  /** @param {Touch} touch */
  #follow(touch) {
    const tip = { ...touch, ...withinReach(touch) };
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
