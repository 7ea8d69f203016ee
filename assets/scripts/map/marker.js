// The marker by which a player chooses a spot for a form. It shows and sets the form's `input[data-spot]`.

import { _ } from "../language.js";
import { make } from "../page/elements.js";
import { HEIGHT, onPaper, WIDTH } from "./paper.js";
import { box, icon } from "./parts.js";
import { draggable, nudged } from "./pointers.js";

/** @typedef {import("./types.js").Point} Point */

/** @param {import("./map.js").Board} board */
export function makeMarker({ editor, camera, pins }) {
  const tag = make("span", { className: "atlas-tag", dir: "auto" });
  const marker = make("button", { type: "button", className: "atlas-token atlas-marker atlas-loose" });
  marker.append(box("atlas-face atlas-disc", icon("i-crosshair")), tag);
  const pin = box("atlas-pin", marker);
  pins.append(pin);
  /** The field that the marker sets. @type {HTMLInputElement | undefined} */
  let input;
  let asked = ""; // the question that it last stood for

  function spot() {
    const [x = WIDTH / 2, y = HEIGHT / 2] = input?.value.match(/\d+/g)?.map(Number) ?? [];
    return { x, y };
  }

  function place() {
    pin.hidden = !input;
    if (!input) return;
    const { x, y } = camera.toStage(spot());
    pin.style.transform = `translate(${x}px, ${y}px)`;
  }

  /** @param {Point} point */
  function moveTo(point) {
    if (!input) return false;
    const { x, y } = onPaper(point);
    input.value = `${x},${y}`;
    input.dispatchEvent(new Event("input", { bubbles: true }));
    refresh();
    return true;
  }

  /** Finds the form that has the marker: the one in use, and never one that is folded away. */
  function refresh() {
    const inputs = /** @type {HTMLInputElement[]} */ ([
      ...document.querySelectorAll("#screen input[data-spot]"),
    ]);
    const open = inputs.filter((each) => !each.closest("details:not([open]), [inert]"));
    const shown = open.length > 1 ? open.filter((each) => each.parentElement?.getClientRects().length) : open;
    const inUse = shown.find((each) => each.form?.contains(document.activeElement));
    input = inUse ?? shown.find((each) => each === input) ?? shown[0];
    const label = input?.dataset.label || _("Its place");
    if (tag.textContent !== label) tag.textContent = label;
    const { x, y } = spot();
    if (input)
      marker.setAttribute(
        "aria-label",
        _("{name}: {x} across, {y} down. Arrow keys move it.", { name: label, x, y }),
      );
    const asking = input ? (input.form?.elements.namedItem("ask") ?? input) : null;
    const now = asking instanceof HTMLInputElement ? asking.value.replace(/@.*/, "") || label : "";
    if (now && now !== asked) {
      // A new question switches to the pen, with which a tap moves the marker.
      if (["stamp", "label", "select", "erase"].includes(editor.tool))
        editor.set({ tool: "ink", tray: null, offer: null });
      camera.reveal({ x, y });
    }
    asked = now;
    place();
  }

  draggable(marker, camera, () => {
    const from = spot();
    return {
      move: (by) => moveTo({ x: from.x + by.x, y: from.y + by.y }),
      end() {},
      cancel: () => moveTo(from),
    };
  });
  marker.addEventListener("keydown", (event) => {
    const to = nudged(event, spot());
    if (to && moveTo(to)) camera.reveal(to);
  });
  marker.addEventListener("focus", () => marker.matches(":focus-visible") && camera.reveal(spot()));
  camera.watch(place);
  return { moveTo, refresh, isWaiting: () => Boolean(input) };
}
