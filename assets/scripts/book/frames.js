// Shows one frame of a game's playback, on the tablet or in the second window.

import { showMapOf } from "../../../game/chronicle/lapse.js";
import { all } from "../page/elements.js";

/** Sets the words, the map and the columns to that frame. @param {HTMLElement} stage @param {number} frame */
export function showFrame(stage, frame) {
  const frames = all("[data-frame]", stage);
  const now = frames[Math.min(frame, frames.length - 1)];
  for (const each of frames) each.hidden = each !== now;
  stage.classList.toggle("ended", now === frames.at(-1));
  showMapOf(stage, Number(now.dataset.year ?? Number.MAX_SAFE_INTEGER));
  const scores = now.dataset.scores?.split(" ") ?? [];
  const most = Number(all("[data-most]", stage)[0]?.dataset.most);
  for (const [n, column] of all("[data-score]", stage).entries()) {
    column.textContent = scores[n];
    column.style.setProperty("--share", String(Math.max(0, Number(scores[n])) / most));
  }
  return now;
}
