// Pans and zooms the paper. A gesture only sets a CSS transform; the paper is redrawn sharp once it rests.

import { clamp, HEIGHT, WIDTH } from "./paper.js";
import { box } from "./parts.js";

/** @typedef {import("./types.js").Point} Point */

const CLOSEST = 4; // pixels to a unit
const REST = 180; // milliseconds

export class Camera extends EventTarget {
  /** The point of the paper in the middle of the view, and how many times closer than a fit. */
  #view = { x: WIDTH / 2, y: HEIGHT / 2, zoom: 1 };
  /** The middle and the size of the room for the paper, in pixels, and the scale at which it fits. */
  #frame = { x: 0, y: 0, width: 0, height: 0, fit: 1 };
  #drawnAt = 0; // the scale at which the paper was last laid out
  #resting = 0; // the timer for the next redraw
  #corner = box("atlas-corner");
  #well = box("atlas-well");
  #resizes = new ResizeObserver(() => this.measure());

  /**
   * @param {HTMLElement} stage
   * @param {HTMLElement} paper
   */
  constructor(stage, paper) {
    super();
    this.stage = stage;
    this.paper = paper;
    stage.append(this.#corner, this.#well);
    this.#resizes.observe(this.#well);
  }

  get scale() {
    return this.#frame.fit * this.#view.zoom;
  }

  get zoom() {
    return this.#view.zoom;
  }

  /** Of the room for the paper, in pixels. */
  get width() {
    return this.#frame.width;
  }

  get middle() {
    return { x: this.#view.x, y: this.#view.y };
  }

  measure() {
    const { offsetLeft, offsetTop, offsetWidth: width, offsetHeight: height } = this.#well;
    if (!width || !height) return;
    const fit = Math.min(width / WIDTH, height / HEIGHT);
    this.#frame = { x: offsetLeft + width / 2, y: offsetTop + height / 2, width, height, fit };
    this.#setView(this.#view);
    if (!this.#drawnAt) this.#redrawAtScale();
  }

  /** Returns a function from a pointer event to a point on the stage. It holds for one gesture. */
  locator() {
    const stage = this.stage.getBoundingClientRect();
    const corner = this.#corner.getBoundingClientRect();
    const way = corner.left > stage.left + stage.width / 2 ? -1 : 1;
    return (/** @type {{clientX: number, clientY: number}} */ { clientX, clientY }) => ({
      x: (clientX - corner.left) * way,
      y: (clientY - corner.top) * way,
    });
  }

  /** @param {Point} point on the stage */
  toPaper({ x, y }) {
    return {
      x: this.#view.x + (x - this.#frame.x) / this.scale,
      y: this.#view.y + (y - this.#frame.y) / this.scale,
    };
  }

  /** @param {Point} point on the paper */
  toStage({ x, y }) {
    return {
      x: this.#frame.x + (x - this.#view.x) * this.scale,
      y: this.#frame.y + (y - this.#view.y) * this.scale,
    };
  }

  /**
   * Brings what was under `from` under `to`, `closer` times larger.
   * @param {Point} from
   * @param {Point} to
   */
  move(from, to, closer = 1) {
    const held = this.toPaper(from);
    const zoom = clamp(this.zoom * closer, 1, Math.max(4, CLOSEST / this.#frame.fit));
    const scale = zoom * this.#frame.fit;
    this.#setView({
      x: held.x - (to.x - this.#frame.x) / scale,
      y: held.y - (to.y - this.#frame.y) / scale,
      zoom,
    });
  }

  /** @param {number} closer */
  zoomBy(closer) {
    this.move(this.#frame, this.#frame, closer);
  }

  fit() {
    this.#setView({ x: WIDTH / 2, y: HEIGHT / 2, zoom: 1 });
  }

  /** Pans only if the point is out of view. @param {Point} point */
  reveal(point) {
    const { x, y } = this.toStage(point);
    const frame = this.#frame;
    if (Math.abs(x - frame.x) > frame.width / 2 || Math.abs(y - frame.y) > frame.height / 2)
      this.#setView({ ...point, zoom: this.zoom });
  }

  /** @param {() => void} listener */
  watch(listener) {
    this.addEventListener("change", listener);
  }

  close() {
    this.#resizes.disconnect();
    clearTimeout(this.#resting);
  }

  /** @param {Point & {zoom: number}} view */
  #setView({ x, y, zoom }) {
    const { width, height, fit } = this.#frame;
    // The closer the view, the further an edge may come in from under the bars.
    const slack = Math.min(1, zoom - 1) * 90;
    /** @type {(value: number, side: number, room: number) => number} */
    const limited = (value, side, room) => {
      const play = Math.max(0, side / 2 - (room / 2 - slack) / (fit * zoom));
      return clamp(value, side / 2 - play, side / 2 + play);
    };
    this.#view = { x: limited(x, WIDTH, width), y: limited(y, HEIGHT, height), zoom };
    this.#place();
    clearTimeout(this.#resting);
    this.#resting = setTimeout(() => this.#redrawAtScale(), REST);
    this.dispatchEvent(new Event("change"));
  }

  #place() {
    const { x, y } = this.toStage({ x: 0, y: 0 });
    const stretch = this.scale / (this.#drawnAt || this.scale);
    // On whole pixels, so that a paper at rest is not resampled.
    const [left, top] = [x, y].map((length) => Math.round(length * devicePixelRatio) / devicePixelRatio);
    this.paper.style.transform = `translate(${left}px, ${top}px) scale(${stretch})`;
  }

  #redrawAtScale() {
    if (this.#drawnAt === this.scale) return;
    this.#drawnAt = this.scale;
    this.paper.style.width = `${WIDTH * this.scale}px`;
    this.paper.style.height = `${HEIGHT * this.scale}px`;
    this.#place();
  }
}
