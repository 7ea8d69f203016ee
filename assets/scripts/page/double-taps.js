// The second half of a double tap never acts on what the first half put under the finger.
//
// For a moment after a tap, its spot is watched. If something else has come to lie there, a small shield
// covers the spot. Being an element, it is also seen by a script that looks before it taps, which then waits.

import { all, make, part } from "./elements.js";

const GAP_MS = 350; // from a tap's result being drawn; nobody reads a new control and aims at it sooner
const REACH = 28; // pixels between the two halves
const WANDER = 16; // a press that moves further is a stroke or a scroll
const CLICK_LAG_MS = 500; // a click can follow its finger by this much
const CONTROLS = "button, a, label, summary, input, textarea, select, [data-do]:not(form), .atlas-stage";
// The only controls that may act again on the step that they have just brought. Every other one is guarded.
const REPEATING = '[data-repeats], [data-do="undo"], [data-do="redo"], .atlas-tools button';

/** @typedef {{clientX: number, clientY: number}} Spot */
/** @typedef {{face: string, step: string, once: boolean}} Sight */

/** @type {(a: Spot, b: Spot) => number} */
const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** What a control says and does. Its node proves nothing: a morph gives old nodes new jobs. @param {HTMLElement} control */
function faceOf(control) {
  // The eraser's next victim is whatever lay under its last.
  if (control.matches(".atlas-stage"))
    return ["map", control.dataset.tool === "erase" && part("svg[data-map]").dataset.marks];
  const form = control.closest("form");
  // An ask's id changes with every move, even one that leaves the control as it was.
  const sends = { ...JSON.parse(control.dataset.with ?? "{}"), ask: undefined };
  return [
    control.getAttribute("aria-label") ?? control.textContent,
    control.dataset.do,
    "repeats" in control.dataset && control.dataset.do ? null : sends,
    control.getAttribute("name"),
    control.matches("button") && control.getAttribute("value"),
    form?.dataset.draft,
    // When a row leaves a form, the next row's button takes the place of its own.
    control.matches("button") && form?.elements.length,
    form &&
      all("[type=hidden]:not([name=ask], [data-spot])", form).map((field) => field.getAttribute("value")),
    control.closest("[data-notice]")?.getAttribute("data-notice"),
    control.closest("#modal")?.querySelector("#modal-title")?.textContent,
  ];
}

/**
 * @param {Spot} spot
 * @returns {Sight}
 */
function sightAt({ clientX, clientY }) {
  const found = document.elementFromPoint(clientX, clientY);
  const control = /** @type {HTMLElement | null | undefined} */ (found?.closest(CONTROLS));
  const { screen, step } = part("main").dataset;
  const modal = document.querySelector("#modal-title")?.textContent;
  return {
    face: JSON.stringify(control ? faceOf(control) : [modal]),
    step: `${screen} ${step}`,
    // On a new step a control is a new choice, however like the last it looks.
    once: !control?.matches(REPEATING),
  };
}

export function guardAgainstDoubleTaps() {
  const shield = make("div", { id: "shield" });
  /** @type {Spot | null} */
  let pressed = null;
  /** @type {{spot: Spot, sight: Sight, until: number} | null} */
  let last = null;
  let swallowUntil = 0;
  let frame = 0;

  /** Raises the shield if the last tap has put something new under itself. */
  function covered() {
    if (!last || shield.isConnected) return shield.isConnected;
    const { spot, sight } = last;
    const now = sightAt(spot);
    if (now.face === sight.face && !(now.once && now.step !== sight.step)) return false;
    const [left, top, side] = [spot.clientX - REACH, spot.clientY - REACH, REACH * 2].map((n) => `${n}px`);
    Object.assign(shield.style, { left, top, width: side, height: side });
    // Outside the body, which may be turned round.
    document.documentElement.append(shield);
    return true;
  }

  function forget() {
    last = null;
    cancelAnimationFrame(frame);
    shield.remove();
  }

  function watch() {
    if (!last) return;
    last.until = Math.min(last.until, performance.now() + GAP_MS);
    if (performance.now() > last.until) return forget();
    covered();
    frame = requestAnimationFrame(watch);
  }

  /** @param {Event} event */
  function swallow(event) {
    event.preventDefault();
    event.stopPropagation();
  }

  /**
   * Ahead of every other listener. A script's own events are never a finger's.
   * @template {keyof WindowEventMap} Type
   * @param {Type} type
   * @param {(event: WindowEventMap[Type]) => void} run
   */
  const on = (type, run) => addEventListener(type, (event) => event.isTrusted && run(event), true);

  on("pointerdown", (event) => {
    const soon = last && event.timeStamp <= last.until && apart(event, last.spot) <= REACH;
    const doubled = event.target === shield || (soon && covered());
    pressed = doubled ? null : event;
    swallowUntil = doubled ? Number.POSITIVE_INFINITY : 0;
    if (doubled) swallow(event);
    else forget();
  });
  on("pointerup", (event) => {
    if (swallowUntil) swallowUntil = event.timeStamp + CLICK_LAG_MS;
    else if (pressed && apart(event, pressed) <= WANDER) {
      last = { spot: event, sight: sightAt(event), until: Number.POSITIVE_INFINITY };
      frame = requestAnimationFrame(watch);
    }
    pressed = null;
  });
  on("pointermove", (event) => {
    if (pressed && apart(event, pressed) > WANDER) pressed = null;
    if (last && event.pointerType === "mouse" && apart(event, last.spot) > REACH * 2) forget();
  });
  on("mousedown", (event) => event.timeStamp < swallowUntil && swallow(event));
  on("click", (event) => {
    if (event.timeStamp < swallowUntil) swallow(event);
    else if (last) last.until = Number.POSITIVE_INFINITY;
    swallowUntil = 0;
  });
  for (const type of /** @type {const} */ (["pointercancel", "keydown"]))
    on(type, () => {
      swallowUntil = 0;
    });
}
