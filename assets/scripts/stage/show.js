// Stages a roll die by die, and sounds the great moments. The markup is always the finished picture: a show
// only holds parts of it back, so skipping one, or never starting it, leaves the page right.

import { all, part } from "../page/elements.js";
import { play, wakeSound } from "./sounds.js";

const OPENING_MS = 250;
const FALL_MS = 380;
const SLOWEST_MS = 520; // from one die to the next
const LONGEST_MS = 5000; // for them all, however many
const HUSH_MS = 450; // before the last die, and after it
const TAP_MS = 400; // for the tap that skips a show to be over

const still = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Animation[]} */
let running = [];
/** @type {ReturnType<typeof setTimeout>[]} */
let knocks = [];

function freeTheWayOn() {
  for (const held of all("#screen [data-rolling]")) delete held.dataset.rolling;
}

function skip() {
  if (running.length) setTimeout(freeTheWayOn, TAP_MS);
  for (const animation of running) animation.cancel();
  for (const knock of knocks) clearTimeout(knock);
  [running, knocks] = [[], []];
}

/** @type {(element: Element, from: Keyframe, delay: number, duration: number) => void} */
function holdBack(element, from, delay, duration) {
  running.push(
    element.animate([{ ...from, offset: 0 }], { delay, duration, easing: "ease-out", fill: "backwards" }),
  );
}

/** `data-lands` is a die's place in the order of landing. @param {HTMLElement} arena */
function roll(arena) {
  const dice = all("[data-lands]", arena);
  const gap = Math.min(SLOWEST_MS, LONGEST_MS / dice.length);
  /** @param {string | undefined} place */
  const landing = (place) =>
    OPENING_MS + FALL_MS + Number(place) * gap + (Number(place) === dice.length - 1 ? HUSH_MS : 0);
  for (const die of dice) {
    const [at, spin] = [landing(die.dataset.lands), Number(die.dataset.lands) % 2 ? 400 : -340];
    holdBack(
      die,
      { opacity: 0, transform: `translateY(-140px) rotate(${spin}deg) scale(1.7)` },
      at - FALL_MS,
      FALL_MS,
    );
    knocks.push(setTimeout(play, at, "die"));
  }
  // A count is a stack of figures, each of which covers the last.
  for (const figure of all("[data-counts]", arena))
    holdBack(figure, { opacity: 0, transform: "scale(1.25)" }, landing(figure.dataset.counts), 140);
  const end = landing(String(dice.length - 1)) + HUSH_MS;
  // The way on lies where Roll was, and a tap there is meant to skip.
  for (const stage of all("#screen .at-outcome")) stage.dataset.rolling = "";
  knocks.push(setTimeout(freeTheWayOn, end));
  for (const spoiler of all(
    "#screen [data-after-roll], #screen .at-outcome > :is(h1, .onward), #screen .at-outcome + .board .houses",
  ))
    holdBack(spoiler, { opacity: 0 }, end, 350);
}

export function startShows() {
  const main = part("main");
  let last = { step: 0, stage: "" };
  new MutationObserver(() => {
    const [stage] = all("#screen .stage");
    const now = { step: Number(main.dataset.step), stage: stage?.id ?? "" };
    // Only as play arrives: not on a reload, an undo or a return from somebody's hand.
    const arrived = now.step === last.step + 1 && now.stage !== last.stage;
    if (now.stage !== last.stage) skip();
    last = now;
    if (!arrived || !stage) return;
    const [arena] = all(".arena:has([data-lands])", stage);
    if (arena && !still.matches) roll(arena);
    else if (arena) play("die");
    else if (stage.dataset.cue) play(stage.dataset.cue);
  }).observe(main, { attributeFilter: ["data-step"] });
  for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, skip);
  document.addEventListener("click", wakeSound);
}
