// Decides for each pen, finger, palm and mouse whether it works the tool, moves the paper or is ignored.

import { _ } from "../language.js";
import { reached } from "../page/elements.js";
import { apart } from "./paper.js";

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Touch} Touch */
/** @typedef {{move(touches: Touch[]): void, end(tapped: boolean): void, cancel(): void}} Gesture */
/**
 * @typedef {object} Tools
 * @property {(touch: Touch, erasing: boolean) => Gesture | null} begin null leaves the pointer to pan
 * @property {(point: Point) => void} inspect a tap that must leave no mark
 */

const TAP = 7; // pixels that a tap may wander
const PALM = 90; // a contact wider than this is no finger
const PEN_NEAR = 350; // milliseconds after the pen was last seen in which a touch is the writing hand
const ERASER_END = 32;
const FIXED = ".atlas-token:not(.atlas-loose)";

/**
 * @param {import("./editor.js").Editor} editor
 * @param {import("./camera.js").Camera} camera
 * @param {HTMLElement} pins
 * @param {Tools} tools
 */
export function listenToPointers(editor, camera, pins, tools) {
  const { stage } = camera;
  /** The pointer that works the tool. @type {{id: number, type: string, gesture: Gesture} | null} */
  let working = null;
  /** Where the pointers that count are now, on the stage. @type {Map<number, Point>} */
  const down = new Map();
  /** The token on which the pointer went down, if any. @type {HTMLElement | null} */
  let pressed = null;
  let locate = (/** @type {PointerEvent} */ event) => camera.locator()(event);
  let start = { x: 0, y: 0 }; // where the latest pointer went down
  let tapped = false; // whether it has stayed there
  let penSeen = -PEN_NEAR; // when the pen last moved

  /** @param {PointerEvent} event */
  const touchOf = (event) => ({
    ...camera.toPaper(locate(event)),
    pressure: event.pointerType === "pen" ? Math.min(1, event.pressure) : -1,
  });

  function cancelGesture() {
    working?.gesture.cancel();
    working = null;
    tapped = false;
  }

  /**
   * Listens on the paper and on the tokens that cannot be dragged, since a stroke may begin on either.
   * @template {keyof HTMLElementEventMap} Type
   * @param {Type} type
   * @param {(event: HTMLElementEventMap[Type]) => void} run
   */
  function listen(type, run) {
    stage.addEventListener(type, run, { passive: false });
    pins.addEventListener(type, (event) => reached(event, FIXED) && run(event), { passive: false });
  }

  listen("pointerdown", (event) => {
    const type = event.pointerType;
    if (type === "touch") {
      const wide = Math.max(event.width, event.height) > PALM;
      const writingHand = editor.stylus && event.timeStamp - penSeen < PEN_NEAR;
      if (wide || writingHand || down.size > 1 || (working && working.type !== "touch")) return;
    } else {
      if (event.button === 2) return;
      // Whatever was down already is a palm: its stroke goes, and it counts for nothing until it lifts.
      down.clear();
    }
    cancelGesture();
    if (event.isTrusted) stage.setPointerCapture(event.pointerId);
    locate = camera.locator();
    start = locate(event);
    down.set(event.pointerId, start);
    if (down.size > 1) return;
    tapped = event.button !== 1;
    pressed = reached(event, FIXED);
    const pans = event.button === 1 || (type === "touch" && editor.stylus) || !editor.table.drawable;
    const gesture = pans ? null : tools.begin(touchOf(event), Boolean(event.buttons & ERASER_END));
    if (gesture) working = { id: event.pointerId, type, gesture };
    if (type === "pen" && !editor.stylus)
      editor.set({ stylus: true, hint: _("The stylus draws. Fingers move the map.") });
  });

  stage.addEventListener("pointermove", (event) => {
    if (event.pointerType === "pen") penSeen = event.timeStamp;
    const before = down.get(event.pointerId);
    if (!before) return;
    const now = locate(event);
    if (apart(now, start) > TAP) tapped = false;
    if (tapped && !working) return;
    down.set(event.pointerId, now);
    if (working) {
      const between = event.getCoalescedEvents?.() ?? [];
      return working.gesture.move((between.length ? between : [event]).map(touchOf));
    }
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) return camera.move(before, now);
    const halfway = (/** @type {Point} */ { x, y }) => ({ x: (x + other.x) / 2, y: (y + other.y) / 2 });
    camera.move(
      halfway(before),
      halfway(now),
      Math.max(1, apart(now, other)) / Math.max(1, apart(before, other)),
    );
  });

  stage.addEventListener("pointerup", (event) => {
    if (event.pointerType === "pen") penSeen = event.timeStamp;
    if (!down.delete(event.pointerId)) return;
    const gesture = working?.gesture;
    working = null;
    if (tapped && pressed) {
      gesture?.cancel();
      pressed.click();
    } else if (gesture) gesture.end(tapped);
    else if (tapped) tools.inspect(camera.toPaper(start));
  });

  stage.addEventListener("pointercancel", (event) => down.delete(event.pointerId) && cancelGesture());

  stage.parentElement?.addEventListener(
    "wheel",
    (event) => {
      if (!reached(event, ".atlas-stage, .atlas-pins")) return;
      event.preventDefault();
      if (working) return;
      const at = camera.locator()(event);
      const [across, along] = [event.deltaX, event.deltaY].map((delta) => delta * (event.deltaMode ? 30 : 1));
      if (Math.abs(across) > Math.abs(along)) camera.move(at, { x: at.x - across, y: at.y });
      // A trackpad's pinch arrives as a wheel with Ctrl held, in much smaller steps.
      else camera.move(at, at, 2 ** (-Math.max(-120, Math.min(120, along * (event.ctrlKey ? 5 : 1))) / 360));
    },
    { passive: false },
  );
  // Otherwise iPadOS Scribble swallows quick Pencil strokes, and a tap's click lands on what the tap opened.
  for (const type of /** @type {const} */ (["touchmove", "touchend", "contextmenu"]))
    listen(type, (event) => event.cancelable && event.preventDefault());

  return {
    /** Drops every pointer and its gesture, as when the map leaves the screen. */
    cancelAll() {
      cancelGesture();
      down.clear();
    },
  };
}

/**
 * Lets a control that lies on the map be dragged. A drag is not also a click.
 * @param {HTMLElement} element
 * @param {import("./camera.js").Camera} camera
 * @param {() => {move(by: Point, to: Point): void, end(): void, cancel(): void} | null} begin in paper units
 */
export function draggable(element, camera, begin) {
  let dragged = false;
  element.addEventListener(
    "click",
    (event) => dragged && event.detail && event.stopImmediatePropagation(),
    true,
  );
  element.addEventListener("pointerdown", (first) => {
    dragged = false;
    const drag = first.button === 0 && Math.max(first.width, first.height) <= PALM ? begin() : null;
    if (!drag) return;
    const locate = camera.locator();
    const start = locate(first);
    const listening = new AbortController();
    /** @type {(type: "pointermove" | "pointerup" | "pointercancel", run: (event: PointerEvent) => void) => void} */
    const on = (type, run) =>
      addEventListener(type, (event) => event.pointerId === first.pointerId && run(event), listening);
    if (first.isTrusted) element.setPointerCapture(first.pointerId);
    on("pointermove", (event) => {
      const now = locate(event);
      dragged ||= apart(now, start) > TAP;
      const by = { x: (now.x - start.x) / camera.scale, y: (now.y - start.y) / camera.scale };
      if (dragged) drag.move(by, camera.toPaper(now));
    });
    on("pointerup", () => {
      listening.abort();
      if (dragged) drag.end();
    });
    on("pointercancel", () => {
      listening.abort();
      drag.cancel();
    });
  });
}

const ARROWS = /** @type {Record<string, number[]>} */ ({
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
});

/**
 * Where an arrow key takes a point: a short way, or a long way with Shift. Null for any other key.
 * @param {KeyboardEvent} event
 * @param {Point} from
 */
export function nudged(event, { x, y }) {
  const way = ARROWS[event.key];
  if (!way) return null;
  event.preventDefault();
  const step = event.shiftKey ? 100 : 10;
  return { x: x + way[0] * step, y: y + way[1] * step };
}
