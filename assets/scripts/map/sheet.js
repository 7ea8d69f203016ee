// The map's svg. Python draws every saved mark but pen strokes; this puts the pieces in their layers, by id.

import { HEIGHT, WIDTH } from "./desk.js";
import { inked } from "./ink.js";
import { shape } from "./parts.js";

/** @typedef {import("./desk.js").Mark} Mark */

/** @param {Element} piece */
const idOf = (piece) => piece.getAttribute("data-mark") ?? "";

/** @param {Element} piece */
function order(piece) {
  const [step, index = 0] = idOf(piece).split("-").map(Number);
  return step * 1e5 + index;
}

export class Sheet {
  /** @type {Map<string, Mark>} */
  marks = new Map();
  /** @type {Map<string, Set<Mark>>} */
  #abouts = new Map();
  /** @type {Map<string, Element[]>} */
  #pieces = new Map();
  /** @type {Map<string, Element>} */
  #layers = new Map();
  svg = shape("svg", { "data-map": "", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img" });

  /**
   * @param {string} paper
   * @param {import("./desk.js").Kit} kit
   */
  constructor(paper, kit) {
    this.kit = kit;
    this.svg.innerHTML = paper;
    for (const layer of this.svg.querySelectorAll("[data-layer]"))
      this.#layers.set(layer.getAttribute("data-layer") ?? "", layer);
    // On top of everything, it ends the browser's search for what is under the pointer at once.
    this.svg.append(shape("rect", { width: WIDTH, height: HEIGHT, fill: "none", "pointer-events": "all" }));
  }

  /** @param {import("./desk.js").Patch} patch */
  apply({ gone = [], marks = [], layers = {}, art, count }) {
    if (art) this.#layers.get("art")?.insertAdjacentHTML("beforeend", art);
    for (const id of gone) this.#remove(id);
    for (const mark of marks) {
      this.marks.set(mark.id, mark);
      if (mark.about) this.#abouts.set(mark.about, (this.#abouts.get(mark.about) ?? new Set()).add(mark));
    }
    for (const [name, markup] of Object.entries(layers)) this.#insert(name, markup);
    const strokes = marks.filter(({ kind }) => kind === "ink");
    if (strokes.length) this.#insert("ink", strokes.map((mark) => inked(mark, this.kit)).join(""));
    if (this.svg.getAttribute("data-marks") === `${count}`) return;
    this.svg.setAttribute("data-marks", `${count}`);
    this.svg.setAttribute("aria-label", `The map, with ${count} ${count === 1 ? "mark" : "marks"}`);
  }

  /** @param {string} key */
  about(key) {
    return [...(this.#abouts.get(key) ?? [])];
  }

  /** @param {string} id */
  piecesOf(id) {
    return this.#pieces.get(id) ?? [];
  }

  /** @param {string} id */
  #remove(id) {
    const mark = this.marks.get(id);
    if (mark) this.#abouts.get(mark.about)?.delete(mark);
    for (const piece of this.piecesOf(id)) piece.remove();
    this.#pieces.delete(id);
    this.marks.delete(id);
  }

  /**
   * @param {string} name
   * @param {string} markup pieces in order
   */
  #insert(name, markup) {
    const layer = this.#layers.get(name);
    if (!layer) return;
    let older = layer.lastElementChild;
    layer.insertAdjacentHTML("beforeend", markup);
    const fresh = [];
    for (let piece = layer.lastElementChild; piece && piece !== older; piece = piece.previousElementSibling)
      fresh.push(piece);
    for (const piece of fresh) {
      this.#pieces.set(idOf(piece), [...this.piecesOf(idOf(piece)), piece]);
      // A mark that was moved or brought back returns to its own depth.
      while (older && order(older) > order(piece)) older = older.previousElementSibling;
      const next = older ? older.nextElementSibling : layer.firstElementChild;
      const outOfPlace = next && order(next) > order(piece);
      if (outOfPlace) next.before(piece);
    }
  }
}
