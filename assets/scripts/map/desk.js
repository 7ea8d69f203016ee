// What the map's scripts share. The shapes that Python sends are made in game/atlas/editing/patches.py.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {pressure: number}} Touch */
/** @typedef {Record<string, string | string[]>} Fields */
/** @typedef {(action: string, fields?: Fields) => void} Send */
/** @typedef {{do: string, fields: Fields}} Tap */
/** @typedef {{id: string, name: string, category: string}} Choice */
/** @typedef {"ink" | "wash" | "terrain"} Brushed */
/** @typedef {Brushed | "stamp" | "label" | "select" | "erase"} Tool */
/** @typedef {{about: string, label: string, by: string, spot: number[] | null, stamps: Choice[]}} Offer */
/**
 * @typedef {object} Mark
 * @property {string} id
 * @property {Brushed | "stamp" | "label"} kind
 * @property {number} x
 * @property {number} y
 * @property {string} by
 * @property {number} year
 * @property {string} about
 * @property {string} [what]
 * @property {string} [name]
 * @property {number} [size]
 * @property {number} [turn]
 * @property {string} [line]
 * @property {string} [colour]
 * @property {number} [breadth]
 * @property {boolean} [filled]
 * @property {number} [width] of a label, with its height
 * @property {number} [height]
 * @property {boolean} [caption] a place's or a stamp's own name
 * @property {number} [number] shown in place of a caption that has no room
 */
/**
 * @typedef {object} Token
 * @property {string} id
 * @property {string} shape
 * @property {number} x
 * @property {number} y
 * @property {string} label
 * @property {number | null} value
 * @property {number | null} colour
 * @property {Tap | null} tap
 * @property {Tap | null} drop
 * @property {Tap | null} meet
 */
/**
 * @typedef {object} Table
 * @property {number | null} seat
 * @property {boolean} drawable
 * @property {Token[]} tokens
 * @property {Offer[]} offers
 * @property {boolean} fresh whether any offer is from this turn or the last
 * @property {string[]} lit
 * @property {string[]} stories
 */
/**
 * @typedef {object} Kit
 * @property {Record<string, string>} inks
 * @property {Record<string, string>} inkNames those that are another colour on this paper
 * @property {Record<string, string>} washes
 * @property {Record<string, [string, number]>} trails a brush's colour as it moves, and its width if it is a line
 * @property {string[]} brushes this paper's own
 * @property {string} stamp
 * @property {string} paper
 * @property {string} ink
 * @property {string} face
 * @property {string} date how a date is written, as in "year {number}"
 * @property {Record<Brushed, number[]>} widths
 * @property {number} mostPoints
 * @property {number} longest
 */
/**
 * @typedef {object} Patch
 * @property {number} number
 * @property {number} count
 * @property {boolean} undo
 * @property {boolean} redo
 * @property {string} [svg] only in a patch that starts afresh
 * @property {Kit} [kit]
 * @property {string[]} [gone]
 * @property {Mark[]} [marks] all but the pen's
 * @property {[string, number, number, string, number, string, string, number, string][]} [strokes]
 * @property {Record<string, string>} [layers]
 * @property {string} [art]
 * @property {Omit<Table, "tokens" | "offers"> & {tokens: (Token | string)[], offers: (Offer | string)[]}} [table]
 *   a token or an offer that is as it was is only named
 * @property {string} [made] the id of the mark just drawn
 * @property {boolean} [older] the drawing just undone was made before the last step of play
 * @property {boolean} [placeRemoved] the mark just removed took its place out of the story
 * @property {Choice[]} [found]
 * @property {Record<string, string>} [samples]
 */

export const WIDTH = 1600;
export const HEIGHT = 1200;

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));
/** @type {(a: Point, b: Point) => number} */
export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
/** @type {(point: Point) => Point} */
export const onPaper = ({ x, y }) => ({
  x: Math.round(clamp(x, 0, WIDTH)),
  y: Math.round(clamp(y, 0, HEIGHT)),
});

/** The tool in hand and its settings. It fires "change" when any of them changes. */
export class Desk extends EventTarget {
  /** @type {Tool} */
  tool = "ink";
  /** @type {Tool | "places" | null} */
  tray = null;
  ink = { choice: "black", breadth: 1 };
  wash = { choice: "water", breadth: 1 };
  terrain = { choice: "mountains", breadth: 1 };
  /** Whether the eraser cuts a line, or takes all of it. */
  cuts = true;
  /** Where the next label goes. @type {Point | null} */
  labelAt = null;
  /** The offer that new marks answer. @type {Offer | null} */
  offer = null;
  /** The key of the offer that the strip is showing. A drawing on its spot answers it. */
  asked = "";
  stylus = false;
  hint = "";
  /** @type {Table} */
  table = { seat: null, drawable: true, tokens: [], offers: [], fresh: true, lit: [], stories: [] };
  /** @type {Patch | null} */
  latest = null;

  /**
   * @param {Send} send
   * @param {Kit} kit
   */
  constructor(send, kit) {
    super();
    this.send = send;
    this.kit = kit;
    this.stamp = kit.stamp;
    this.terrain.choice = kit.brushes[0];
  }

  /** @param {Partial<Desk>} changes */
  set(changes) {
    const same = Object.entries(changes).every(([name, value]) => Reflect.get(this, name) === value);
    if (same) return;
    Object.assign(this, changes);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {() => void} listener */
  watch(listener) {
    this.addEventListener("change", listener);
    listener();
  }

  /**
   * Sends an action, and gives back the patch that answered it.
   * @param {string} action
   * @param {Record<string, string | number | string[]>} fields
   * @returns {Patch | null}
   */
  ask(action, fields = {}) {
    this.latest = null;
    const texts = Object.entries(fields).map(([name, value]) => [
      name,
      Array.isArray(value) ? value : `${value}`,
    ]);
    this.send(action, Object.fromEntries(texts));
    return this.latest;
  }

  /**
   * @param {Record<string, string | number>} fields
   * @returns {string | undefined} the new mark's id
   */
  draw(fields) {
    return this.ask("map-draw", { offer: this.offer?.about ?? "", asked: this.asked, ...fields })?.made;
  }
}
