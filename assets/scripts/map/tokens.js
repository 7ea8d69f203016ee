// Shows dice, armies and resources on the map, and lights up the places that a card looks back to.

import { _, ngettext } from "../language.js";
import { make } from "../page/elements.js";
import { spread, TARGET } from "./crowding.js";
import { apart, HEIGHT, onPaper, WIDTH } from "./paper.js";
import { box, icon, shape } from "./parts.js";
import { draggable, nudged } from "./pointers.js";

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Token} Token */
/** @typedef {{token: Token, pin: HTMLElement, piece: HTMLElement, home: Point, push: Point, shown: Point, held: Point | null}} Piece */

const FAR = 0.36; // pixels to a unit, below which names are left out
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];
const KINDS = /** @type {Record<string, string>} */ ({
  die: _("project"),
  army: _("army"),
  hostile: _("hostile army"),
  untapped: _("untapped resource"),
});
const ICONS = /** @type {Record<string, string>} */ ({
  untapped: "i-pickaxe",
  pin: "i-map-pin",
});
const OUTLINES = /** @type {Record<string, string>} */ ({
  die: "M9 3h18q6 0 6 6v18q0 6-6 6H9q-6 0-6-6V9q0-6 6-6z",
  hostile: "m18 0 5 6 8-1-1 8 6 5-6 5 1 8-8-1-5 6-5-6-8 1 1-8-6-5 6-5-1-8 8 1z",
});

/** @param {Token} token */
export function describe({ shape, label, value }) {
  const amount =
    value === null
      ? ""
      : shape === "die"
        ? ngettext("{count} to go", "{count} to go", value)
        : _("strength {number}", { number: value });
  return [label, KINDS[shape], amount].filter(Boolean).join(", ");
}

/** A text that changes when a token looks different. It leaves out what a tap or a drop sends. @param {Token} token */
const lookOf = (token) => JSON.stringify({ ...token, tap: Boolean(token.tap), drop: Boolean(token.drop) });

/**
 * @param {Token} token
 * @param {string} [edge] path data for its outline; a token with none is a disc
 */
function face({ shape: kind, value }, edge) {
  if (!edge) return box("atlas-face atlas-disc", value === null ? icon(ICONS[kind]) : `${value}`);
  const pips = [...((kind === "die" && PIPS[value ?? 0]) || "")].map(Number);
  const dots = pips.map((pip) =>
    shape("circle", { cx: 10.5 + (pip % 3) * 7.5, cy: 10.5 + Math.floor(pip / 3) * 7.5, r: 2.7 }),
  );
  const outline = shape(
    "svg",
    { viewBox: "0 0 36 36", "aria-hidden": "true" },
    shape("path", { d: edge }),
    ...dots,
  );
  return box("atlas-face", outline, make("span", {}, pips.length ? "" : `${value ?? ""}`));
}

/** @param {Omit<import("./map.js").Board, "overlay">} board */
export function makeTokens({ editor, camera, mapSvg, picker, pins }) {
  /** @type {Record<string, string>} */
  const outlines = { ...OUTLINES, army: editor.kit.army };
  /** @type {Map<string, Piece>} */
  const pieces = new Map();
  /** @type {{pin: HTMLElement, x: number, y: number, width: number, height: number}[]} */
  let lights = [];
  let lit = ""; // the keys that `lights` were made for
  let open = false; // whether the map was open when the pieces were made
  let spreadAt = 0; // the scale at which the tokens were last pushed apart

  /**
   * On a closed map a piece is part of the picture, as a place is: a finger works it, and keys pass it by.
   * @param {Token} token
   */
  const isButton = (token) => Boolean(token.tap || token.drop) && (editor.open || !editor.table.drawable);

  /** The army that a held piece would be dropped on. @param {Piece} piece */
  const target = (piece) =>
    piece.token.shape === "die"
      ? undefined
      : [...pieces.values()]
          .filter((other) => other !== piece && ["army", "hostile"].includes(other.token.shape))
          .find((other) => apart(other.shown, piece.shown) < TARGET * 0.7);

  /** Pushes overlapping tokens apart. Dice and armies go first, so they keep their spots and names. */
  function spreadOut() {
    const { scale } = camera;
    const rank = (/** @type {Piece} */ { token }) =>
      outlines[token.shape] ? 0 : token.shape === "untapped" ? 1 : 2;
    const shown = [...pieces.values()].sort((a, b) => rank(a) - rank(b));
    const wanted = shown.map((piece) => ({
      x: piece.home.x * scale,
      y: piece.home.y * scale,
      minor: rank(piece) === 2 && !editor.table.lit.includes(piece.token.id),
      letters: piece.token.label.length,
    }));
    spread(wanted, { x: WIDTH * scale, y: HEIGHT * scale }).forEach((push, index) => {
      shown[index].push = push;
      shown[index].pin.classList.toggle("atlas-left-out", !push.shown);
      shown[index].pin.classList.toggle("atlas-crowded", !push.named);
    });
    pins.classList.toggle("atlas-far", scale < FAR);
    spreadAt = scale;
  }

  function place() {
    // Tokens hold their formation through a pinch, and close up only when it has come some way.
    if (!(Math.abs(Math.log(camera.scale / spreadAt)) < (camera.zoom > 1 ? 0.2 : 0.001))) spreadOut();
    for (const piece of pieces.values()) {
      const { x, y } = camera.toStage(piece.held ?? piece.home);
      piece.shown = piece.held ? { x, y } : { x: x + piece.push.x, y: y + piece.push.y };
      piece.pin.style.transform = `translate(${piece.shown.x}px, ${piece.shown.y}px)`;
    }
    const held = [...pieces.values()].find((piece) => piece.held);
    const aimed = held && target(held);
    for (const piece of pieces.values()) piece.pin.classList.toggle("atlas-aimed", piece === aimed);
    for (const light of lights) {
      const { x, y } = camera.toStage(light);
      light.pin.style.transform = `translate(${x}px, ${y}px)`;
      light.pin.style.setProperty("--width", `${light.width * camera.scale + 28}px`);
      light.pin.style.setProperty("--height", `${light.height * camera.scale + 28}px`);
    }
  }

  /**
   * @param {Piece} piece
   * @param {Point | null} point
   */
  function hold(piece, point) {
    piece.held = point && onPaper(point);
    piece.pin.classList.toggle("atlas-held", Boolean(point));
    place();
  }

  /** @param {Piece} piece */
  function drop(piece) {
    const { held, token } = piece;
    const onto = target(piece)?.token.id;
    hold(piece, null);
    editor.set({ hint: "" });
    const tap = (onto && token.meet) || token.drop;
    if (held && tap)
      editor.send(tap.do, { ...tap.fields, spot: `${held.x},${held.y}`, ...(onto ? { onto } : {}) });
  }

  /** @param {Token} token */
  function create(token) {
    const element = isButton(token) ? make("button", { type: "button" }) : make("div", {});
    element.dataset.token = token.id;
    /** @type {Piece} */
    const piece = {
      token,
      pin: box("atlas-pin", element),
      piece: element,
      home: token,
      push: { x: 0, y: 0 },
      shown: token,
      held: null,
    };
    const lifted = () => camera.toPaper(piece.shown);
    draggable(element, camera, () => {
      const { x, y } = lifted();
      const move = (/** @type {Point} */ by) => hold(piece, { x: x + by.x, y: y + by.y });
      return piece.token.drop && { move, end: () => drop(piece), cancel: () => hold(piece, null) };
    });
    element.addEventListener("click", () => {
      if (piece.held) drop(piece);
      else if (piece.token.tap) editor.send(piece.token.tap.do, piece.token.tap.fields);
    });
    element.addEventListener("keydown", (/** @type {any} */ event) => {
      const to = piece.token.drop && nudged(event, piece.held ?? lifted());
      if (event.key === "Escape") hold(piece, null);
      if (!to) return;
      hold(piece, to);
      camera.reveal(to);
      const onto = target(piece)?.token.label;
      editor.set({
        hint: onto ? _("Enter drops it on {name}.", { name: onto }) : _("Enter puts it down here."),
      });
    });
    element.addEventListener("focus", () => element.matches(":focus-visible") && camera.reveal(piece.home));
    element.addEventListener("blur", () => hold(piece, null));
    pins.prepend(piece.pin);
    return piece;
  }

  /** @param {Token} token */
  function show(token) {
    let piece = pieces.get(token.id);
    const before = piece?.token;
    if (piece && piece.piece.matches("button") !== isButton(token)) piece.pin.remove();
    if (!piece?.pin.isConnected) piece = create(token);
    pieces.set(token.id, piece);
    // An untapped resource's token stands at the top right corner of its drawing.
    const about = token.shape === "untapped" ? mapSvg.about(token.id) : [];
    const drawn = about.filter((mark) => mark.kind !== "label");
    const around = drawn.length ? picker.around(drawn) : null;
    piece.token = token;
    piece.home = around ? { x: around.x + around.width * 0.6, y: around.y - around.height * 0.4 } : token;
    const named = about.some((mark) => mark.name);
    const element = piece.piece;
    element.className = `atlas-token atlas-${token.shape === "pin" ? "scene" : token.shape}`;
    element.classList.toggle("atlas-named", named);
    element.classList.toggle("atlas-lit", editor.table.lit.includes(token.id));
    element.classList.toggle("atlas-tappable", Boolean(token.tap || token.drop));
    element.classList.toggle("atlas-loose", Boolean(token.drop));
    if (element.firstChild && before && lookOf(before) === lookOf(token)) return;
    if (token.colour === null) delete element.dataset.seat;
    else element.dataset.seat = `${token.colour}`;
    if (token.drop && isButton(token))
      element.setAttribute("aria-description", _("Arrow keys move it, and Enter puts it down."));
    const seen = [
      face(token, outlines[token.shape]),
      make("span", { className: "atlas-tag", dir: "auto" }, token.label),
    ];
    for (const part of seen) part.setAttribute("aria-hidden", "true");
    element.replaceChildren(...seen, make("span", { className: "unseen" }, describe(token)));
    if (before && before.value !== token.value) element.firstElementChild?.classList.add("atlas-turned");
  }

  camera.watch(place);
  editor.watch(() => {
    if (open === editor.open) return;
    open = editor.open;
    refresh(true);
  });
  return refresh;

  /** @param {boolean} redrawn whether the marks have changed, which may move tokens and lights */
  function refresh(redrawn) {
    const { tokens, lit: keys } = editor.table;
    const relit = redrawn || lit !== `${keys}`;
    const ids = new Set(tokens.map((token) => token.id));
    let changed = relit;
    for (const [id, piece] of pieces) {
      if (ids.has(id)) continue;
      pieces.delete(id);
      piece.pin.remove();
      changed = true;
    }
    for (const token of tokens) {
      const piece = pieces.get(token.id);
      if (piece && !relit && (piece.token === token || lookOf(piece.token) === lookOf(token))) {
        piece.token = token;
        continue;
      }
      show(token);
      changed = true;
    }
    if (!changed) return;
    for (const light of lights) light.pin.remove();
    const drawings = keys.map((key) => mapSvg.about(key)).filter((marks) => marks.length);
    lights = drawings.map((marks) => ({
      pin: box("atlas-pin", box("atlas-light")),
      ...picker.around(marks),
    }));
    pins.prepend(...lights.map((light) => light.pin));
    if (keys.length && lit !== `${keys}`) camera.fit();
    lit = `${keys}`;
    spreadOut();
    place();
  }
}
