// Deleted games wait here to be restored. Their age is counted from visit to visit, since any one clock may lie.

import { discard } from "./games.js";
import { isErased, latestFirst, storedSlots } from "./listing.js";
import * as notes from "./notes.js";

// game/app/saves/deleted.py tells the table this number.
const KEPT_DAYS = 30;
// A longer jump of the clock, either way, counts as one day.
const BELIEVED_DAYS = 8;
const DAY_MS = 86_400_000;

const today = () => Math.floor(Date.now() / DAY_MS);

/** @param {string} slot */
export const remove = (slot) => notes.keep(`bin:${slot}`, JSON.stringify({ age: 0, seen: today() }));

/** @param {string} slot */
export const restore = (slot) => notes.keep(`bin:${slot}`, "");

/** @param {string} slot */
export function erase(slot) {
  notes.keep(`deleted:${slot}`, "yes");
  discard(slot);
}

/** The games that can be restored, the latest deleted first. */
export const binned = () =>
  latestFirst(
    storedSlots().filter((slot) => notes.note(`bin:${slot}`) && !isErased(slot)),
    "bin",
  );

/**
 * Ages each deleted game, and erases those that are overdue.
 * A clock that is put right takes back the days that it added. So a game goes only when it was already
 * overdue at the last visit, and the clock has gone on from there.
 */
export function eraseOverdue() {
  for (const slot of binned()) {
    const { age, seen } = notes.noteObject(`bin:${slot}`);
    const jump = today() - seen;
    const days = Math.abs(jump) <= BELIEVED_DAYS ? jump : Math.sign(jump);
    if (!Number.isInteger(age + jump)) remove(slot);
    else if (age > KEPT_DAYS && jump > 0) erase(slot);
    else if (jump) notes.amend(`bin:${slot}`, JSON.stringify({ age: age + days, seen: today() }));
  }
}

/** Erases again any game that one store still has, as after a killed browser. Once none has, its note can go. */
export function finishErasures() {
  const stored = storedSlots();
  for (const slot of notes.namesAfter("deleted:")) {
    if (isErased(slot) && (stored.includes(slot) || notes.note(`summary:${slot}`))) discard(slot);
    else notes.forget(`deleted:${slot}`);
  }
}
