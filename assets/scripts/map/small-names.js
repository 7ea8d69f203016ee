// Keeps names readable on a small map. They grow, and those that then have no room wait for a zoom.

import { overlap } from "./crowding.js";
import { clamp, HEIGHT, WIDTH } from "./paper.js";

const SMALL_MAP = 630; // pixels across the room for the paper
const LEAST = 11.5; // pixels
const FRAME = 24; // units at the paper's edge
const REST = 200; // milliseconds

/** @param {import("./map.js").Board} board */
export function keepNamesReadable({ camera, mapSvg }) {
  const state = { timer: 0, grown: false };

  function fit() {
    const small = camera.width < SMALL_MAP;
    if (!small && !state.grown) return;
    state.grown = small;
    const names = [...mapSvg.marks.values()].filter((mark) => mark.kind === "label" && !mark.number);
    /** @type {import("./crowding.js").Room[]} */
    const taken = [];
    // The largest choose first, as the capital's is, and then the newest.
    for (const mark of names.sort((a, b) => (b.size ?? 0) - (a.size ?? 0) || b.year - a.year)) {
      const times = small ? Math.max(1, LEAST / ((mark.size ?? 1) * camera.scale)) : 1;
      const [width, height] = [(mark.width ?? 0) * times, (mark.height ?? 0) * times];
      const rise = (height - (mark.height ?? 0)) / 2;
      const rooms = [rise, -rise, 3 * rise, -3 * rise].map((down) => ({
        x: clamp(mark.x, FRAME + width / 2, WIDTH - FRAME - width / 2),
        y: clamp(mark.y + down, FRAME + height / 2, HEIGHT - FRAME - height / 2),
        width,
        height,
      }));
      const room = times > 1 ? rooms.find((each) => !taken.some((other) => overlap(each, other))) : rooms[0];
      if (room) taken.push(room);
      const shift = room && !mark.turn ? `translate(${room.x - mark.x}px, ${room.y - mark.y}px)` : "";
      for (const text of mapSvg.piecesOf(mark.id).flatMap((piece) => [...piece.querySelectorAll("text")])) {
        text.style.transform = times > 1 ? `${shift} scale(${times})` : "";
        text.style.visibility = room ? "" : "hidden";
      }
    }
  }

  camera.watch(() => {
    clearTimeout(state.timer);
    state.timer = setTimeout(fit, REST);
  });
  return fit;
}
