// The bar of tools, and the map's keys.

import { _, pgettext } from "../language.js";
import { notify } from "../notices.js";
import { make, part, reached } from "../page/elements.js";
import { isCommand, keyOf } from "../page/keys.js";
import { box, button, group, withoutPointer } from "./parts.js";
import { nudged } from "./pointers.js";

const HINT_LASTS = 7000;
/** @type {[import("./types.js").Tool, string, string, string][]} */
const TOOLS = [
  ["ink", pgettext("map tool", "Pen"), "i-pen-line", ""],
  ["terrain", _("Terrain"), "i-mountain-snow", ""],
  ["wash", pgettext("map tool", "Wash"), "i-paintbrush", ""],
  ["stamp", _("Stamps"), "i-stamp", ""],
  ["label", pgettext("map tool", "Label"), "i-type", ""],
  [
    "select",
    pgettext("map tool", "Select"),
    "i-mouse-pointer-2",
    _("Tap a mark to move, resize or rename it."),
  ],
  ["erase", _("Eraser"), "i-eraser", ""],
];

/** @param {import("./editor.js").Editor} editor */
function sayWhatWasUndone(editor) {
  notify({
    id: "older-drawing",
    text: _("That undid a drawing from before the last step of play."),
    actions: [{ label: _("Bring it back"), run: () => editor.request("map-redo") }],
    seconds: 10,
  });
}

/**
 * @param {import("./map.js").Board} board
 * @param {import("./selection.js").Selection} selection
 * @param {HTMLElement} tray
 */
export function makeToolbar({ editor, camera }, selection, tray) {
  /** Moves the focus into a tray that was opened by a key. @param {MouseEvent} event */
  const enter = (event) =>
    withoutPointer(event) && /** @type {HTMLElement} */ (tray.querySelector("input, button"))?.focus();
  const tools = TOOLS.map(([tool, label, picture, hint]) => {
    const element = button(label, picture, (event) => {
      selection.choose(undefined);
      editor.set({ tool, hint, tray: hint || editor.tray === tool ? null : tool, labelAt: null });
      enter(event);
    });
    element.dataset.tool = tool;
    return element;
  });
  const undo = button(
    _("Undo drawing"),
    "i-undo-2",
    () => editor.latest?.undo !== false && editor.request("map-undo")?.older && sayWhatWasUndone(editor),
  );
  const redo = button(
    _("Redo drawing"),
    "i-redo-2",
    () => editor.latest?.redo !== false && editor.request("map-redo"),
  );
  const places = button(_("Places"), "i-list", (event) => {
    editor.set({ tray: editor.tray === "places" ? null : "places" });
    enter(event);
  });
  const stylus = button(_("Draw with a finger"), "i-pointer", () => editor.set({ stylus: false, hint: "" }));
  stylus.classList.add("atlas-stylus");
  stylus.append(make("span", {}, _("Finger")));
  const drawing = group("atlas-tools", _("Drawing tools"), ...tools, undo);
  const zoomOut = button(_("Zoom out"), "i-zoom-out", () => camera.zoomBy(1 / 1.6));
  zoomOut.classList.add("atlas-zoom-out");
  const viewing = group(
    "atlas-tools atlas-viewing",
    pgettext("of the map", "View"),
    redo,
    zoomOut,
    button(_("Zoom in"), "i-zoom-in", () => camera.zoomBy(1.6)),
    button(_("Fit the map"), "i-scan", () => camera.fit()),
    places,
    button(_("Your own map"), "i-camera", () => editor.send("panel", { name: "own-map" })),
    stylus,
  );
  const hint = box("atlas-hint");
  hint.setAttribute("role", "status");
  const bar = box("atlas-bar", drawing, viewing);
  let fading = 0;

  editor.watch(() => {
    for (const [index, [tool, , , hint]] of TOOLS.entries()) {
      tools[index].setAttribute("aria-pressed", `${editor.tool === tool}`);
      if (!hint) tools[index].setAttribute("aria-expanded", `${editor.tray === tool}`);
    }
    tools[0].style.setProperty("--paint", editor.kit.inks[editor.ink.choice]);
    tools[2].style.setProperty("--paint", editor.kit.washes[editor.wash.choice]);
    places.setAttribute("aria-expanded", `${editor.tray === "places"}`);
    bar.hidden = !editor.open;
    drawing.hidden = redo.hidden = !editor.table.drawable;
    stylus.hidden = !editor.stylus || !editor.table.drawable;
    if (hint.textContent !== editor.hint) {
      hint.textContent = editor.hint;
      clearTimeout(fading);
      if (editor.hint) fading = setTimeout(() => editor.set({ hint: "" }), HINT_LASTS);
    }
    camera.stage.classList.toggle("atlas-drawable", editor.table.drawable);
    camera.stage.dataset.tool = editor.table.drawable ? editor.tool : "select";
  });

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const typing = event.target instanceof HTMLInputElement;
    const key = keyOf(event);
    if (event.key === "Escape" && (editor.tray || selection.id)) {
      const opener =
        editor.tray === "places" ? places : tools[TOOLS.findIndex(([tool]) => tool === editor.tool)];
      editor.set({ tray: null });
      selection.choose(undefined);
      (editor.open ? opener : camera.stage).focus();
      event.stopPropagation();
    } else if (event.key === "Escape" && editor.open && !reached(event, ".atlas-token")) {
      editor.set({ open: false });
      part("[data-open-map]").focus();
    } else if (isCommand(event) && !typing && (key === "z" || key === "y")) {
      (event.shiftKey || key === "y" ? redo : undo).click();
      event.preventDefault();
    } else if (event.target === camera.stage && !isCommand(event)) {
      const by = nudged(event, { x: 0, y: 0 });
      if (by) camera.move({ x: by.x * 3, y: by.y * 3 }, { x: 0, y: 0 });
      else if ("+=-".includes(key)) camera.zoomBy(key === "-" ? 1 / 1.6 : 1.6);
      else if (key === "0") camera.fit();
    }
  }

  return {
    bar,
    hint,
    onKey,
    /** Greys out Undo and Redo. They stay focusable, so a keyboard keeps its place. @param {import("./types.js").Patch} patch */
    refresh(patch) {
      undo.setAttribute("aria-disabled", `${!patch.undo}`);
      redo.setAttribute("aria-disabled", `${!patch.redo}`);
    },
  };
}
