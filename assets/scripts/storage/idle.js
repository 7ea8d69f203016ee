// Keeps localStorage for the games in play. The rest live in IndexedDB alone.
// Idleness is a game's place on the shelf and not its date, so no clock comes into it.

import * as backup from "./backup.js";
import { claimed } from "./claim.js";
import { prefixOf } from "./games.js";
import { isDeleted, latestFirst, slotsHere } from "./listing.js";
import * as local from "./local.js";
import * as notes from "./notes.js";

const IN_PLAY = { games: 6, characters: local.ROOM / 2 };

function idleSlots() {
  let [games, characters] = [0, 0];
  return latestFirst(slotsHere()).filter((slot) => {
    if (isDeleted(slot)) return true;
    if (++games > IN_PLAY.games) return true;
    for (const [key, value] of local.read(prefixOf(slot))) characters += key.length + value.length;
    return games > 1 && characters > IN_PLAY.characters;
  });
}

/**
 * Only what has been read back, letter for letter, is let go. If the copies differ, both are kept.
 * Readers take the union of the stores, so this is safe even while another tab plays the game.
 * @param {string} slot
 */
async function moveOut(slot) {
  const prefix = prefixOf(slot);
  const here = [...local.read(prefix)];
  let there = await backup.read(prefix);
  const missed = here.filter(([key]) => !there.has(key));
  if (missed.length && (await backup.write(missed, "add"))) there = await backup.read(prefix);
  if (slot === claimed() || here.some(([key, value]) => there.get(key) !== value)) return;
  for (const [key] of here) local.remove(key);
}

export async function moveIdleOut() {
  if (!(await backup.flush())) return;
  // With no summary, its records here are all that puts a game on the shelf.
  for (const slot of idleSlots()) if (notes.note(`summary:${slot}`)) await moveOut(slot);
  const inPlay = new Set(slotsHere());
  for (const key of local.keys(`${notes.NOTES}picture:`)) {
    const name = key.slice(notes.NOTES.length);
    if (!inPlay.has(name.split(":")[1])) await notes.moveOut(name);
  }
  local.reconsider();
}
