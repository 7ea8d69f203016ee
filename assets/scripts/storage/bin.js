// Deleted games wait here to be restored. Their age is counted from visit to visit, since any one clock may lie.

import { discard } from "./games.js";
import { isErased, latestFirst, slotsHere } from "./listing.js";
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
    notes.namesAfter("bin:").filter((slot) => notes.note(`bin:${slot}`) && !isErased(slot)),
    "bin",
  );

/**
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

/** The browser may have been closed before both stores had let go of a game. */
export function finishErasures() {
  for (const slot of new Set([...notes.namesAfter("summary:"), ...slotsHere()]))
    if (isErased(slot)) discard(slot);
}
