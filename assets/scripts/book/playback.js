// Plays a game's history when it ends, a frame at a time. game/chronicle/playback.py has the markup and the words.

import { all, part } from "../page/elements.js";
import { afterEachReply, send } from "../page.js";
import { showFrame } from "./frames.js";

const GLANCE_MS = 1300; // for any frame
const LETTER_MS = 32; // for each letter that it has to read
const CLOSING_MS = 1500; // more for the last
const IN_PLAY = ["table", "private", "curtain"];

const state = {
  /** The screen and the step as last painted. */
  painted: { screen: "", step: 0 },
  /** The frame that is showing, or -1 if nothing is playing. */
  frame: -1,
  /** Shows the next frame. @type {ReturnType<typeof setTimeout> | undefined} */
  timer: undefined,
};

function advance() {
  const [stage] = all("#screen [data-playback]");
  if (!stage) return;
  const left = all("[data-frame]", stage).length - ++state.frame;
  if (left <= 0) return send("panel", { name: "poster" });
  const letters = showFrame(stage, state.frame).textContent?.length ?? 0;
  dispatchEvent(new Event("regnal:frame"));
  state.timer = setTimeout(advance, GLANCE_MS + letters * LETTER_MS + (left === 1 ? CLOSING_MS : 0));
}

/** Starts, keeps or stops the playback, to match what was just painted. */
function followPage() {
  const { dataset } = part("main");
  const [before, now] = [state.painted, { screen: dataset.screen ?? "", step: Number(dataset.step) }];
  state.painted = now;
  const [stage] = all("#screen [data-playback]");
  if (!stage) {
    clearTimeout(state.timer);
    state.frame = -1;
  } else if (state.frame < 0) advance();
  else showFrame(stage, state.frame); // A redraw has put the markup back as Python wrote it.
  // Only as play arrives at the end: not on a reload, or when a finished game is opened.
  const ended = now.screen === "over" && IN_PLAY.includes(before.screen) && now.step > before.step;
  if (ended && !matchMedia("(prefers-reduced-motion: reduce)").matches)
    setTimeout(() => dataset.screen === "over" && send("panel", { name: "playback" }));
}

export const currentFrame = () => state.frame;

export const startPlayback = () => afterEachReply(followPage);
