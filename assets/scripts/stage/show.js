// Animates a roll die by die, and plays a stage's sound. The markup always shows the final result, and the
// animations only delay parts of it, so skipping them leaves the page right.

import { all, part } from "../page/elements.js";
import { play, wakeSound } from "./sounds.js";

const OPENING_MS = 250;
const FALL_MS = 380;
const SLOWEST_MS = 520; // from one die to the next
const LONGEST_MS = 5000; // for them all, however many
const PAUSE_MS = 450; // before the last die, and after it
const TAP_MS = 400; // for the tap that skips a show to be over

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

const show = {
  /** The current roll's animations. @type {Animation[]} */
  animations: [],
  /** Its sounds that are still to play, and its end. @type {ReturnType<typeof setTimeout>[]} */
  timers: [],
  /** What waits for the roll to end. @type {(() => void) | null} */
  waiting: null,
};

function runWaiting() {
  const { waiting } = show;
  show.waiting = null;
  waiting?.();
}

/**
 * Runs `action` once the page just painted has no dice falling. A later call takes its place.
 * @param {() => void} action
 */
export function afterRoll(action) {
  show.waiting = action;
  // The observer that starts a roll is queued already, so it runs first.
  queueMicrotask(() => all("#screen [data-rolling]").length || runWaiting());
}

/** Lets the button that continues play take taps again. */
function unblockContinue() {
  for (const held of all("#screen [data-rolling]")) delete held.dataset.rolling;
  runWaiting();
}

function skip() {
  if (show.animations.length) setTimeout(unblockContinue, TAP_MS);
  for (const animation of show.animations) animation.cancel();
  for (const timer of show.timers) clearTimeout(timer);
  Object.assign(show, { animations: [], timers: [] });
}

/**
 * Holds an element at `from` for `delay`, then eases it into place.
 * @type {(element: Element, from: Keyframe, delay: number, duration: number) => void}
 */
function animateIn(element, from, delay, duration) {
  show.animations.push(
    element.animate([{ ...from, offset: 0 }], { delay, duration, easing: "ease-out", fill: "backwards" }),
  );
}

/**
 * Drops the dice one at a time. `data-lands` is a die's place in the order of landing.
 * @param {HTMLElement} arena
 */
function roll(arena) {
  const dice = all("[data-lands]", arena);
  const gap = Math.min(SLOWEST_MS, LONGEST_MS / dice.length);
  /** @param {string | undefined} place */
  const landing = (place) =>
    OPENING_MS + FALL_MS + Number(place) * gap + (Number(place) === dice.length - 1 ? PAUSE_MS : 0);
  for (const die of dice) {
    const [at, spin] = [landing(die.dataset.lands), Number(die.dataset.lands) % 2 ? 400 : -340];
    animateIn(
      die,
      { opacity: 0, transform: `translateY(-140px) rotate(${spin}deg) scale(1.7)` },
      at - FALL_MS,
      FALL_MS,
    );
    show.timers.push(setTimeout(play, at, "die"));
  }
  // A count is a stack of figures, each of which covers the last.
  for (const figure of all("[data-counts]", arena))
    animateIn(figure, { opacity: 0, transform: "scale(1.25)" }, landing(figure.dataset.counts), 140);
  const end = landing(String(dice.length - 1)) + PAUSE_MS;
  // Block the button that continues play. It lies where Roll was, and a tap there is meant to skip.
  for (const stage of all("#screen .at-outcome")) stage.dataset.rolling = "";
  show.timers.push(setTimeout(unblockContinue, end));
  for (const spoiler of all("#screen [data-after-roll], #screen .at-outcome > :is(h1, .onward)"))
    animateIn(spoiler, { opacity: 0 }, end, 350);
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
    if (arena && !reducedMotion.matches) roll(arena);
    else if (arena) play("die");
    else if (stage.dataset.cue) play(stage.dataset.cue);
  }).observe(main, { attributeFilter: ["data-step"] });
  for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, skip);
  document.addEventListener("click", wakeSound);
}
