// The eraser. It cuts a line where it is rubbed, or takes whole marks: game/atlas/editing/cutting.py does the cutting.
import { simplified, written } from "./centreline.js";
import { apart, onPaper } from "./paper.js";
import { shape } from "./parts.js";
import { isGround } from "./picking.js";

/** @typedef {import("./types.js").Mark} Mark */
/** @typedef {import("./types.js").Touch} Touch */

/** Whether history added it. Such a mark is erased whole. @param {Mark} mark */
const isHistory = (mark) => mark.about === "history";

/**
 * Begins an eraser gesture. Ground goes only if nothing on it was touched, so erasing a ship leaves the sea.
 * @param {import("./map.js").Board} board
 * @param {Touch} touch
 * @param {number} radius
 * @param {(point: Touch) => boolean} takesTap whether something else was waiting for a tap, and has had it
 * @returns {import("./pointers.js").Gesture}
 */
export function erase({ editor, camera, mapSvg, picker, overlay }, touch, radius, takesTap) {
  const ring = shape("circle", { r: radius, class: "atlas-eraser", "stroke-width": 1.5 / camera.scale });
  const trail = shape("path", {
    fill: "none",
    stroke: editor.kit.paper,
    "stroke-width": 2 * radius,
    opacity: 0.85,
  });
  /** @type {Map<string, Mark>} */
  const touched = new Map();
  const ground = picker.under(touch, radius).find(isGround);
  const rubbed = [touch];
  const isCut = (/** @type {Mark} */ mark) =>
    editor.cuts && Boolean(mark.line) && !mark.filled && !isHistory(mark);
  /** @type {(id: string, faded: boolean) => void} */
  const fade = (id, faded) => {
    for (const piece of mapSvg.piecesOf(id)) piece.classList.toggle("atlas-erasing", faded);
  };

  /** @param {Touch} to */
  function rub(to) {
    const last = rubbed[rubbed.length - 1];
    const span = apart(last, to);
    const near = picker.under({ x: (last.x + to.x) / 2, y: (last.y + to.y) / 2 }, radius + span / 2);
    const steps = Math.ceil(span / radius) || 1;
    for (let step = 1; step <= steps; step++) {
      const at = {
        x: last.x + ((to.x - last.x) * step) / steps,
        y: last.y + ((to.y - last.y) * step) / steps,
      };
      for (const mark of picker.under(at, radius, near).filter((each) => !isGround(each)))
        touched.set(mark.id, mark);
    }
    const going = toErase();
    for (const mark of touched.values()) fade(mark.id, !isCut(mark) && going.includes(mark));
    rubbed.push(to);
    ring.setAttribute("transform", `translate(${to.x} ${to.y})`);
    if (editor.cuts) trail.setAttribute("d", `M${rubbed.map(({ x, y }) => `${x} ${y}`).join("L")}`);
  }

  /**
   * The marks to erase. Cutting a line spares the forest or the district that it runs through. What history
   * added goes only if nothing lay over it, and it spares the sketch under it.
   */
  function toErase() {
    const marks = [...touched.values()];
    const over = marks.filter((mark) => !isHistory(mark) && !mark.filled);
    const own = over.filter((mark) => mark.about !== "sketch");
    if (marks.some(isHistory)) return own.length ? own : marks.filter(isHistory);
    return marks.some(isCut) ? over : marks;
  }

  function cancel() {
    ring.remove();
    trail.remove();
    for (const id of touched.keys()) fade(id, false);
  }

  overlay.append(trail, ring);
  rub(touch);
  return {
    move: (touches) => rub(touches[touches.length - 1]),
    end(tapped) {
      cancel();
      if (tapped && takesTap(touch)) return;
      const ids = (touched.size || !ground ? toErase() : [ground]).map(({ id }) => id);
      const path = simplified(
        rubbed.map((at) => ({ ...onPaper(at), pressure: 0.5 })),
        1,
        0,
      );
      const { x, y, line } = written(path, 1);
      const cutting = { x, y, line: line.slice(0, editor.kit.mostPoints * 3), radius: Math.ceil(radius) };
      if (ids.length) editor.request("map-erase", editor.cuts ? { ids, ...cutting } : { ids });
    },
    cancel,
  };
}
