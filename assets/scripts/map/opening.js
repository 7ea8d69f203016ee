// Draw, which gives the map the whole screen and shows its tools, and Done, which puts them away.

import { _, pgettext } from "../language.js";
import { make, part, reached } from "../page/elements.js";
import { box, button, icon } from "./parts.js";

/**
 * @param {import("./map.js").Board} board
 * @param {import("./selection.js").Selection} selection
 * @param {AbortSignal} closed
 */
export function makeOpener({ editor, camera }, selection, closed) {
  const toggle = make("button", { type: "button", onclick: () => editor.set({ open: !editor.open }) });
  toggle.dataset.openMap = "";
  // A stray stroke can be taken back without opening the map.
  const undo = button(_("Undo drawing"), "i-undo-2", () => {
    editor.request("map-undo");
    editor.set({ justDrew: false });
    toggle.focus({ preventScroll: true });
  });
  const shown = { open: false, label: "" };

  editor.watch(() => {
    const { open, table } = editor;
    const [label, picture] = open
      ? [_("Done"), "i-check"]
      : table.drawable
        ? [pgettext("on the map", "Draw"), "i-pen-line"]
        : [_("Look closer"), "i-zoom-in"];
    if (label !== shown.label) toggle.replaceChildren(icon(picture), label);
    shown.label = label;
    undo.hidden = open || !editor.justDrew;
    if (open === shown.open) return;
    shown.open = open;
    toggle.classList.toggle("primary", open);
    toggle.ariaLabel = open ? _("Done with the map") : null;
    part("main").toggleAttribute("data-map-open", open);
    if (open) return;
    selection.choose(undefined);
    editor.set({ tool: "ink", tray: null, offer: null, hint: "", justDrew: false });
    camera.fit();
  });
  // The bar's Undo and Redo change the step, which the open map would hide.
  part("#screen").addEventListener(
    "click",
    (event) => reached(event, '[data-do="undo"], [data-do="redo"]') && editor.set({ open: false }),
    { signal: closed },
  );
  return { corner: box("atlas-opener", undo, toggle), toggle };
}
