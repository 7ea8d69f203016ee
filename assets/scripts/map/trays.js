// The trays that open from the tool bar: colours, brushes, stamps, a label's words, and the list of places.

import { _, ngettext, pgettext } from "../language.js";
import { all, make } from "../page/elements.js";
import { BRUSHES, COLOURS, LETTERINGS } from "./names.js";
import { freePlace } from "./offers.js";
import { HEIGHT, WIDTH } from "./paper.js";
import { box, button, group, shape, stampPicture, withoutPointer } from "./parts.js";
import { signatureOf, titleOf } from "./selection.js";
import { describe } from "./tokens.js";

/** @typedef {import("./map.js").Board} Board */
/** @typedef {import("./selection.js").Selection} Selection */

const BREADTHS = [pgettext("stroke", "Fine"), pgettext("stroke", "Medium"), pgettext("stroke", "Broad")];
const BEARINGS = [
  _("In the north-west"),
  _("In the north"),
  _("In the north-east"),
  _("In the west"),
  _("In the middle"),
  _("In the east"),
  _("In the south-west"),
  _("In the south"),
  _("In the south-east"),
];
const ADVICE = {
  ink: _("Hold still at the end for a straight line, a box or an ellipse."),
  wash: _("Brush it on, or draw a loop to fill. Water from edge to edge makes a sea."),
  terrain: _("One stroke lays it down, and a loop fills with it. Hold still at the end to tidy it."),
};

/**
 * Buttons of which one is pressed.
 * @template T
 * @param {string} label
 * @param {T[]} values
 * @param {T} chosen
 * @param {(value: T) => HTMLButtonElement} draw
 * @param {(value: T) => void} choose
 */
function choices(label, values, chosen, draw, choose) {
  const buttons = values.map(draw);
  /** @param {T} value */
  function press(value) {
    for (const [index, each] of buttons.entries())
      each.setAttribute("aria-pressed", `${values[index] === value}`);
  }
  buttons.forEach((each, index) => {
    each.onclick = () => {
      press(values[index]);
      choose(values[index]);
    };
  });
  press(chosen);
  return group("atlas-choices", label, ...buttons);
}

/**
 * @param {string} name
 * @param {Element} picture
 */
const tile = (name, picture) => make("button", { type: "button", className: "atlas-tile" }, picture, name);

/**
 * @param {string} fill
 * @param {number} r
 */
const dot = (fill, r) =>
  shape(
    "svg",
    { viewBox: "-16 -16 32 32", class: "atlas-dot", "aria-hidden": "true" },
    shape("circle", { r, fill }),
  );

/**
 * @param {Board} board
 * @param {import("./types.js").Brushed} kind
 */
function brushTray({ editor }, kind) {
  const samples = kind === "terrain" ? editor.request("map-samples")?.samples : null;
  const paints = samples ?? (kind === "ink" ? editor.kit.inks : editor.kit.washes);
  /** @param {string} name */
  function swatch(name) {
    if (!samples) return tile(editor.kit.inkNames[name] ?? COLOURS[name], dot(paints[name], 14));
    const picture = shape("svg", { viewBox: "-48 -40 96 72", "aria-hidden": "true" });
    picture.innerHTML = samples[name];
    return tile(BRUSHES[name], picture);
  }
  const size = (/** @type {number} */ index) =>
    button(BREADTHS[index], dot("currentColor", 3 + index * 4), () => {});
  const change = (/** @type {object} */ changes) => editor.set({ [kind]: { ...editor[kind], ...changes } });
  const names = Object.keys(paints);
  const swatches = choices(samples ? _("Brush") : _("Colour"), names, editor[kind].choice, swatch, (choice) =>
    change({ choice }),
  );
  // The other papers' brushes are hidden behind a More button.
  const foreign = (/** @type {string} */ name) => samples && !editor.kit.brushes.includes(name);
  const others = all("button", swatches).filter(
    (_swatch, n) => foreign(names[n]) && !foreign(editor[kind].choice),
  );
  const more = make("button", { type: "button", className: "quiet" }, _("More"));
  more.onclick = () => {
    for (const other of others) other.hidden = false;
    others[0].focus();
    more.remove();
  };
  for (const other of others) other.hidden = true;
  if (others.length) swatches.append(more);
  return [
    swatches,
    box(
      "atlas-row",
      choices(_("Width"), [0, 1, 2], editor[kind].breadth, size, (breadth) => change({ breadth })),
      make("small", {}, ADVICE[kind]),
    ),
  ];
}

/**
 * @param {Board} board
 * @param {Selection} selection
 */
function stampTray(board, selection) {
  const { editor } = board;
  const words = make("input", {
    type: "search",
    placeholder: _("Find a stamp"),
    maxLength: 80,
  });
  words.setAttribute("aria-label", _("Find a stamp"));
  const results = box("atlas-scroll");
  const status = make("small", {});
  status.setAttribute("role", "status");

  /** @param {import("./types.js").Choice} choice */
  function stampTile({ id, name }) {
    const element = tile(name, stampPicture(id));
    element.onclick = (event) => {
      const { offer } = editor;
      const at = offer?.spot
        ? { x: offer.spot[0], y: offer.spot[1] }
        : withoutPointer(event) && freePlace(board);
      editor.set({ stamp: id, tray: null, hint: at ? "" : _("Tap the map to place: {name}", { name }) });
      if (at) selection.choose(editor.draw({ kind: "stamp", stamp: id, ...at }), withoutPointer(event));
      if (at && offer) editor.set({ offer: null, tool: "ink" });
    };
    return element;
  }

  function find() {
    const found = editor.request("map-find", { words: words.value })?.found ?? [];
    const names = words.value.trim() ? [""] : [...new Set(found.map(({ category }) => category))];
    const category = (/** @type {string} */ name) => [
      ...(name ? [make("b", {}, name)] : []),
      group(
        "atlas-choices",
        name || _("Stamps found"),
        ...found.filter((each) => !name || each.category === name).map(stampTile),
      ),
    ];
    results.replaceChildren(...names.flatMap(category));
    status.textContent = found.length
      ? ngettext("{count} stamp", "{count} stamps", found.length)
      : _("No stamp matches");
  }
  words.oninput = find;
  find();
  return [box("atlas-row", words, status), results];
}

/**
 * @param {Board} board
 * @param {Selection} selection
 */
function labelTray(board, selection) {
  const { editor } = board;
  let lettering = "place";
  const name = make("input", {
    type: "text",
    placeholder: _("A name"),
    maxLength: 80,
    dir: "auto",
    required: true,
  });
  name.setAttribute("aria-label", _("The label’s words"));
  const face = (/** @type {string} */ key) =>
    make("button", { type: "button", className: `quiet atlas-${key}-face` }, LETTERINGS[key]);
  const sizeOf = () => ({ region: 40, water: 34 })[lettering] ?? 26;
  const free = freePlace(board);
  const ghost = shape("text", { class: "atlas-ghost", "text-anchor": "middle", fill: editor.kit.ink });
  ghost.setAttribute("stroke", editor.kit.paper);
  ghost.setAttribute("font-family", editor.kit.face);
  function showGhost() {
    if (editor.tray !== "label") {
      editor.removeEventListener("change", showGhost);
      return ghost.remove();
    }
    const { x, y } = editor.labelAt ?? free;
    ghost.textContent = name.value.trim() || _("The name goes here");
    for (const [key, value] of Object.entries({ x, y: y + sizeOf() * 0.3, "font-size": sizeOf() }))
      ghost.setAttribute(key, `${value}`);
  }
  board.overlay.append(ghost);
  editor.watch(showGhost);
  name.oninput = showGhost;
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    if (!name.value.trim()) return name.focus();
    const size = sizeOf();
    const made = editor.draw({
      kind: "label",
      name: name.value,
      lettering,
      size,
      ...(editor.labelAt ?? free),
    });
    // Words that the map would not take stay in their box.
    if (!made) return name.focus();
    editor.set({ tray: null, labelAt: null });
    selection.choose(made, true);
  }
  const letter = (/** @type {string} */ key) => {
    lettering = key;
    showGhost();
  };
  return [
    make("form", { className: "atlas-row", onsubmit }, name, make("button", {}, _("Write it"))),
    choices(_("Lettering"), Object.keys(LETTERINGS), lettering, face, letter),
  ];
}

/** @param {Board} board */
function eraserTray({ editor }) {
  const way = (/** @type {boolean} */ cuts) =>
    make("button", { type: "button", className: "quiet" }, cuts ? _("Where I rub") : _("Whole marks"));
  const ways = choices(_("What it erases"), [true, false], editor.cuts, way, (cuts) => editor.set({ cuts }));
  if (typeof editor.table.history !== "boolean") return [ways];
  const history = make("button", { type: "button", className: "quiet" });
  // The map's Undo can switch it too, so the button reads the table each time that it changes.
  function word() {
    if (editor.tray !== "erase") return editor.removeEventListener("change", word);
    history.textContent = editor.table.history ? _("Hide what history adds") : _("Show what history adds");
  }
  editor.watch(word);
  history.onclick = () => editor.request("map-history", { shown: editor.table.history ? "no" : "yes" });
  return [ways, box("atlas-row", history)];
}

/**
 * @param {Board} board
 * @param {Selection} selection
 */
function placesTray({ editor, mapSvg, picker, pins, camera }, selection) {
  const third = (/** @type {number} */ share) => Math.min(2, Math.max(0, Math.floor(share * 3)));
  /**
   * @param {string} title
   * @param {string} note
   * @param {import("./types.js").Point} at
   * @param {() => void} go
   */
  function entry(title, note, at, go) {
    const where = BEARINGS[third(at.y / HEIGHT) * 3 + third(at.x / WIDTH)];
    const onclick = () => {
      editor.set({ tray: null });
      go();
    };
    const words = [
      make("b", { dir: "auto" }, title),
      " ",
      make("small", {}, note ? `${where}. ${note}` : where),
    ];
    return make(
      "li",
      {},
      make("button", { type: "button", className: "atlas-words quiet", onclick }, ...words),
    );
  }
  const entries = editor.table.tokens.map((token) =>
    entry(describe(token), "", token, () => {
      camera.reveal(token);
      const piece = [...pins.querySelectorAll("button")].find((each) => each.dataset.token === token.id);
      const inView = piece?.offsetParent ? piece : null;
      (inView ?? camera.stage).focus({ preventScroll: true });
      if (!inView) piece?.click();
    }),
  );
  const captions = [...mapSvg.marks.values()].filter((mark) => mark.caption);
  const names = new Map(captions.map((mark) => [mark.about, titleOf(mark)]));
  // Pen strokes are left out, except for one stroke of each place that is drawn by hand.
  const unlisted = new Set(editor.table.stories);
  const marks = [...mapSvg.marks.values()].filter(
    (mark) => !mark.caption && (unlisted.delete(mark.about) || mark.kind !== "ink"),
  );
  const rank = (/** @type {import("./types.js").Mark} */ mark) =>
    mark.name || names.has(mark.about) ? 0 : mark.size ? 1 : 2;
  for (const mark of marks.sort((a, b) => rank(a) - rank(b))) {
    const title = names.get(mark.about) ?? names.get(`stamp-${mark.id}`) ?? titleOf(mark);
    entries.push(
      entry(title, signatureOf(mark, editor.kit.date), picker.around([mark]), () =>
        selection.choose(mark.id, true),
      ),
    );
  }
  const list = make("ul", { className: "atlas-scroll atlas-places" }, ...entries);
  return [
    make("b", {}, _("Places")),
    entries.length ? list : make("small", {}, _("Nothing is on the map yet.")),
  ];
}

/**
 * @param {Board} board
 * @param {Selection} selection
 */
export function makeTray(board, selection) {
  const { editor } = board;
  const tray = group("atlas-tray", _("Tool options"));
  /** @type {string | null | undefined} */
  let open;
  let labelAt = editor.labelAt;
  editor.watch(() => {
    const wanted = editor.tray;
    if (wanted !== open) {
      open = wanted;
      const brushed = wanted === "ink" || wanted === "wash" || wanted === "terrain";
      const other =
        wanted &&
        Reflect.get({ stamp: stampTray, label: labelTray, erase: eraserTray, places: placesTray }, wanted);
      tray.replaceChildren(...(brushed ? brushTray(board, wanted) : (other?.(board, selection) ?? [])));
      tray.hidden = !tray.firstChild;
      tray.dataset.tray = wanted ?? "";
      tray.setAttribute("aria-label", wanted === "places" ? _("Places") : _("Tool options"));
    }
    if (editor.labelAt && editor.labelAt !== labelAt) tray.querySelector("input")?.focus();
    labelAt = editor.labelAt;
  });
  return tray;
}
