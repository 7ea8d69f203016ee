// Keeps localStorage for the games in play. The rest live in IndexedDB alone.
// Idleness is a game's place on the shelf and not its date, so no clock comes into it.

import { claimed } from "./claim.js";
import * as database from "./database.js";
import { gather, prefixOf } from "./games.js";
import { isDeleted, latestFirst, setStored, slotsHere } from "./listing.js";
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
 * Takes a game out of localStorage, once IndexedDB's copy has been read back and found the same. If the copies differ, both are kept.
 * Readers take the union of the stores, so this is safe even while another tab plays the game.
 * @param {string} slot
 */
async function moveOut(slot) {
  const prefix = prefixOf(slot);
  await gather(slot, true);
  const here = [...local.read(prefix)];
  await database.queue.flushPending();
  const there = await database.read(prefix);
  if (slot === claimed() || here.some(([key, value]) => there.get(key) !== value)) return;
  setStored(slot, true);
  for (const [key] of here) local.remove(key);
}

export async function moveIdleOut() {
  if (!(await database.queue.flushPending())) return;
  for (const slot of idleSlots()) await moveOut(slot);
  const inPlay = new Set(slotsHere());
  for (const key of local.keys(`${notes.NOTES}picture:`)) {
    const name = key.slice(notes.NOTES.length);
    if (!inPlay.has(name.split(":")[1])) await notes.moveOut(name);
  }
  local.reconsider();
}
