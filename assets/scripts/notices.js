// Short messages in a strip under the page. They cover nothing, and never take focus or hold up play.

import { _ } from "./language.js";
import { all, make, part } from "./page/elements.js";

/**
 * @typedef {object} Notice
 * @property {string} id a notice replaces the last one with its id
 * @property {string} text
 * @property {{label: string, run: () => unknown}[]} [actions]
 * @property {number} [progress] from 0 to 1
 * @property {number} [seconds] until it goes by itself
 */

const SETTLE_MS = 100; // for a lifted finger's click to land

/** @type {Map<string, ReturnType<typeof setTimeout>>} */
const timers = new Map();

/** @param {string} id */
const shown = (id) => all(".notice", part("#notices")).find((notice) => notice.dataset.notice === id);

/** Keeps the page clear of the strip. Nothing moves while a finger or a pen is down. */
export function makeRoomForNotices() {
  const strip = part("#notices");
  let touched = false;
  function fit() {
    if (touched) return;
    const room = strip.offsetHeight ? `${strip.offsetHeight}px` : "";
    document.body.style.setProperty("--notices", room);
  }
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(strip);
  for (const type of ["pointerdown", "pointerup", "pointercancel"]) {
    const follow = () => {
      touched = type === "pointerdown";
      setTimeout(fit, SETTLE_MS);
    };
    addEventListener(type, follow, true);
  }
}

/** Tells the styles whether the notice on show has an action, for which the bar may have to make room. */
function markAction() {
  const action = document.querySelector(".notice:last-child > button:not([data-dismiss])");
  part("main").toggleAttribute("data-notice-action", action !== null);
}

/** @param {string} id */
export function dismiss(id) {
  clearTimeout(timers.get(id));
  shown(id)?.remove();
  markAction();
}

/** @param {Notice} notice */
export function notify({ id, text, actions = [], progress, seconds }) {
  const meter = shown(id)?.querySelector("progress");
  if (meter && progress !== undefined && meter.ariaLabel === text) {
    meter.value = progress;
    return;
  }
  dismiss(id);
  const notice = make("div", { className: "notice night", role: "status" }, make("p", { dir: "auto" }, text));
  notice.dataset.notice = id;
  if (progress !== undefined) notice.append(make("progress", { value: progress, ariaLabel: text }));
  for (const { label, run } of actions) {
    const onclick = () => {
      dismiss(id);
      run();
    };
    notice.append(make("button", { type: "button", onclick }, label));
  }
  if (!seconds && progress === undefined) {
    notice.appendChild(make("button", { type: "button" }, _("Dismiss"))).dataset.dismiss = "";
    // A tap on its words dismisses it too, but not one that only misses a button.
    // An action may have put a new notice in its place by now.
    notice.onclick = ({ target }) => target !== notice && notice.isConnected && dismiss(id);
  }
  part("#notices").append(notice);
  markAction();
  if (seconds) timers.set(id, setTimeout(dismiss, seconds * 1000, id));
}
