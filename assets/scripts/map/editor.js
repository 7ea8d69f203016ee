// The state that the map's controls share, and their way to send an action to Python.

/** @typedef {import("./types.js").Kit} Kit */
/** @typedef {import("./types.js").Offer} Offer */
/** @typedef {import("./types.js").Patch} Patch */
/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Send} Send */
/** @typedef {import("./types.js").Table} Table */
/** @typedef {import("./types.js").Tool} Tool */

/** The tool in hand and its settings. It fires "change" when any of them changes. */
export class Editor extends EventTarget {
  /** Whether the map has the whole screen, and shows its tools. */
  open = false;
  /** Whether the last thing that happened was a change to the drawing. */
  justDrew = false;
  /** @type {Tool} */
  tool = "ink";
  /** The tray that is open. @type {Tool | "places" | null} */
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
  /** Whether a stylus is in use, so that fingers move the map. */
  stylus = false;
  /** A line of advice under the map. */
  hint = "";
  /** What the game has laid on the map. @type {Table} */
  table = { seat: null, drawable: true, tokens: [], offers: [], beat: "", lit: [], stories: [] };
  /** The last patch from Python. @type {Patch | null} */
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

  /** @param {Partial<Editor>} changes */
  set(changes) {
    const same = Object.entries(changes).every(([name, value]) => Reflect.get(this, name) === value);
    if (same) return;
    Object.assign(this, changes);
    this.dispatchEvent(new Event("change"));
  }

  /** Calls the listener now, and after each change. @param {() => void} listener */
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
  request(action, fields = {}) {
    this.latest = null;
    const texts = Object.entries(fields).map(([name, value]) => [
      name,
      Array.isArray(value) ? value : `${value}`,
    ]);
    this.send(action, Object.fromEntries(texts));
    this.set({ justDrew: true });
    return this.latest;
  }

  /**
   * Adds a mark to the map.
   * @param {Record<string, string | number>} fields
   * @returns {string | undefined} the new mark's id
   */
  draw(fields) {
    return this.request("map-draw", { offer: this.offer?.about ?? "", asked: this.asked, ...fields })?.made;
  }
}
