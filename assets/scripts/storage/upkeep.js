// Housekeeping: when the page starts, and whenever Home is shown.

import { eraseOverdue, finishErasures } from "./bin.js";
import { Unanswered } from "./connection.js";
import * as database from "./database.js";
import { gather, NOTES_OF_A_GAME } from "./games.js";
import { moveIdleOut } from "./idle.js";
import { isErased, loadSlots, slotsHere, storedSlots } from "./listing.js";
import * as local from "./local.js";
import * as notes from "./notes.js";
import { OLD_MARKS } from "./older.js";
import { sweep } from "./sweeping.js";

const RETRY_MS = 1000;

const state = {
  /** The latest chore. Chores run one after another. @type {Promise<unknown>} */
  chore: Promise.resolve(),
  /** A tidy that has not started yet, which a later request can share. @type {Promise<unknown> | null} */
  nextTidy: null,
};

/** @param {unknown} error */
function ignoreSilence(error) {
  if (!(error instanceof Unanswered)) throw error;
}

/** If IndexedDB is silent, the chore is left for another time. @param {() => unknown} chore */
function inTurn(chore) {
  const done = state.chore.then(chore).catch(ignoreSilence);
  state.chore = done.catch(() => {});
  return done;
}

/** Erases the attachments that no save names any more. */
export const sweepInTurn = () => inTurn(sweep);

/** Finds out which games are stored, and makes room in localStorage. */
export function tidy() {
  state.nextTidy ??= inTurn(async () => {
    state.nextTidy = null;
    if (!notes.areLoaded()) return;
    await loadSlots();
    await moveIdleOut();
  });
  return state.nextTidy;
}

/** Drops the notes of games that are in neither store. @returns {number} how many of those had been listed */
function forgetLostGames() {
  const stored = new Set([...storedSlots(), "home"]);
  const isLost = (/** @type {string} */ slot) => !stored.has(slot);
  const listed = notes.namesAfter("summary:").filter((slot) => !isErased(slot) && !notes.note(`bin:${slot}`));
  for (const name of NOTES_OF_A_GAME)
    for (const slot of notes.namesAfter(`${name}:`).filter(isLost)) notes.forget(`${name}:${slot}`);
  return listed.filter(isLost).length;
}

/**
 * Resolves when IndexedDB has answered, which may be never.
 * @param {Promise<unknown>} started the chores wait for it, since they read every game that is in play
 * @returns {Promise<number>} how many games the browser has lost since the last visit
 */
export async function recover(started) {
  while (!(await loadSlots().then(() => true, ignoreSilence)))
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  local.measure(); // While Python starts, and not at the first tap.
  finishErasures();
  eraseOverdue();
  const lost = forgetLostGames();
  inTurn(async () => {
    await started;
    // A browser that was killed may have erased deleted words from one store and not the other.
    for (const slot of slotsHere()) await gather(slot, true);
    if ((await database.keys(OLD_MARKS)).length) database.eraseUnder(OLD_MARKS);
    await sweep();
  });
  return lost;
}
