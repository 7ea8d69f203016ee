// What each tool does with a pointer.

import { erase } from "./eraser.js";
import { LiveStroke } from "./live.js";
import { HEIGHT, onPaper, WIDTH } from "./paper.js";
import { shape } from "./parts.js";
import { isGround } from "./picking.js";

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Touch} Touch */
/** @typedef {import("./pointers.js").Gesture} Gesture */

const FINGER = 9; // pixels by which a tap may miss

/**
 * @param {import("./map.js").Board} board
 * @param {import("./selection.js").Selection} selection
 * @param {{moveTo(point: Point): boolean, isWaiting(): boolean}} marker
 * @returns {import("./pointers.js").Tools}
 */
export function makeTools(board, selection, marker) {
  const { editor, camera, mapSvg, picker, overlay } = board;
  const slack = () => FINGER / camera.scale;
  const isOnPaper = (/** @type {Point} */ { x, y }) => x >= 0 && y >= 0 && x <= WIDTH && y <= HEIGHT;

  /** Moves a form's marker to a tap, or opens the story under it. Returns whether it did. @param {Point} point */
  function takesTap(point) {
    if (editor.offer || !isOnPaper(point)) return false;
    if (marker.moveTo(point)) return true;
    const withStories = editor.table.stories.flatMap((key) => mapSvg.about(key));
    const [mark] = picker.under(point, slack(), withStories);
    if (mark) editor.send("panel", { name: "place", key: mark.about });
    return Boolean(mark);
  }

  /** Handles a tap that leaves no mark: it selects what is under it. @param {Point} point */
  function inspect(point) {
    editor.set({ tray: null });
    if (editor.tool !== "select" && takesTap(point)) return;
    const [mark] = picker.under(point, slack());
    selection.choose(mark && (editor.tool === "select" || !isGround(mark)) ? mark.id : undefined);
  }

  /**
   * @param {import("./types.js").Brushed} kind
   * @param {Touch} touch
   * @param {boolean} dismissing a tap only puts away what was open
   * @returns {Gesture}
   */
  function stroke(kind, touch, dismissing) {
    const live = new LiveStroke(editor, kind, overlay, camera.scale);
    let touched = isOnPaper(touch);
    live.add([touch]);
    return {
      move(touches) {
        touched ||= touches.some(isOnPaper);
        live.add(touches);
      },
      end: (tapped) =>
        !touched || (tapped && (dismissing || takesTap(touch))) ? live.discard() : live.commit(),
      cancel: () => live.discard(),
    };
  }

  /**
   * Takes hold of what is under the pointer. Bare paper and ground pan the paper instead.
   * @param {Touch} touch
   * @returns {Gesture | null}
   */
  function grab(touch) {
    const [mark] = picker.under(touch, slack());
    if (!mark || (isGround(mark) && mark.id !== selection.id)) return null;
    selection.choose(mark.id);
    return {
      move(touches) {
        const { x, y } = touches[touches.length - 1];
        selection.preview({ x: mark.x + x - touch.x, y: mark.y + y - touch.y });
      },
      end: (tapped) => (tapped ? selection.revert() : selection.commit()),
      cancel: () => selection.revert(),
    };
  }

  /**
   * @param {Touch} touch
   * @returns {Gesture}
   */
  function stamp(touch) {
    const ghost = shape("use", { href: `#map-${editor.stamp}`, opacity: 0.7 });
    let at = touch;
    const move = (/** @type {Touch[]} */ touches) => {
      at = touches[touches.length - 1];
      ghost.setAttribute("transform", `translate(${at.x} ${at.y}) scale(.72)`);
    };
    move([touch]);
    overlay.append(ghost);
    return {
      move,
      end() {
        ghost.remove();
        if (!isOnPaper(at)) return;
        selection.choose(editor.draw({ kind: "stamp", stamp: editor.stamp, ...onPaper(at) }));
        // Back to the pen, so that the next tap moves the form's marker.
        if (marker.isWaiting()) editor.set({ tool: "ink" });
      },
      cancel: () => ghost.remove(),
    };
  }

  return {
    inspect,
    begin(touch, erasing) {
      const { tool } = editor;
      const dismissing = Boolean(selection.id || editor.tray);
      if (tool !== "label") editor.set({ tray: null, hint: "" });
      if (selection.takeMove(touch)) return { move() {}, end() {}, cancel() {} };
      if (tool === "select" && !erasing) return grab(touch);
      selection.choose(undefined);
      if (erasing || tool === "erase" || tool === "select")
        return erase(board, touch, slack(), marker.moveTo);
      if (tool === "stamp") return stamp(touch);
      if (tool !== "label") return stroke(tool, touch, dismissing);
      return { move() {}, end: () => editor.set({ tray: "label", labelAt: onPaper(touch) }), cancel() {} };
    },
  };
}
