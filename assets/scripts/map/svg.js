// The map's svg. Python draws every saved mark but pen strokes; this puts the pieces in their layers, by id.

import { ngettext } from "../language.js";
import { inked } from "./ink.js";
import { HEIGHT, WIDTH } from "./paper.js";
import { shape } from "./parts.js";

/** @typedef {import("./types.js").Mark} Mark */

/** @param {Element} piece */
const idOf = (piece) => piece.getAttribute("data-mark") ?? "";

/** @param {Element} piece */
function order(piece) {
  const [step, index = 0] = idOf(piece).split("-").map(Number);
  return step * 1e5 + index;
}

/** @param {string} markup */
const parsed = (markup) => [...Object.assign(shape("g"), { innerHTML: markup }).children];

export class MapSvg {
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
   * @param {import("./types.js").Kit} kit
   */
  constructor(paper, kit) {
    this.kit = kit;
    this.svg.innerHTML = paper;
    for (const layer of this.svg.querySelectorAll("[data-layer]"))
      this.#layers.set(layer.getAttribute("data-layer") ?? "", layer);
    // An empty box on top makes the browser's hit test stop at once, where a shape would not.
    this.svg.append(shape("foreignObject", { width: WIDTH, height: HEIGHT }));
  }

  /** @param {import("./types.js").Patch} patch */
  apply({ gone = [], marks = [], strokes = [], layers = {}, art, count }) {
    if (art) this.#layers.get("art")?.insertAdjacentHTML("beforeend", art);
    for (const id of gone) this.#remove(id);
    /** @type {Mark[]} */
    const inks = strokes.map(([id, x, y, by, year, about, line, breadth, colour]) => {
      return { kind: "ink", id, x, y, by, year, about, line, breadth, colour };
    });
    for (const mark of marks.concat(inks)) {
      this.marks.set(mark.id, mark);
      if (mark.about) this.#abouts.set(mark.about, (this.#abouts.get(mark.about) ?? new Set()).add(mark));
    }
    for (const [name, markup] of Object.entries(layers)) this.#insert(name, parsed(markup));
    this.#insert(
      "ink",
      inks.map((mark) => inked(mark, this.kit)),
    );
    if (this.svg.getAttribute("data-marks") === `${count}`) return;
    this.svg.setAttribute("data-marks", `${count}`);
    this.svg.setAttribute(
      "aria-label",
      ngettext("The map, with {count} mark", "The map, with {count} marks", count),
    );
  }

  /** The marks that show the thing with this key. @param {string} key */
  about(key) {
    return [...(this.#abouts.get(key) ?? [])];
  }

  /** A mark's elements, one in each layer that it shows in. @param {string} id */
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
   * @param {Element[]} pieces in order
   */
  #insert(name, pieces) {
    const layer = this.#layers.get(name);
    if (!layer || !pieces.length) return;
    // A mark that was moved or brought back returns to its own depth, under the later ones.
    /** @type {Element | null} */
    let later = null;
    for (let at = layer.lastElementChild; at && order(at) > order(pieces[0]); at = at.previousElementSibling)
      later = at;
    for (const piece of pieces) {
      const id = idOf(piece);
      this.#pieces.set(id, this.piecesOf(id).concat(piece));
      while (later && order(later) <= order(piece)) later = later.nextElementSibling;
      layer.insertBefore(piece, later);
    }
  }
}
