// The one door to storage: what the rest of the page may ask of it.

import { atHand, fetchGames, recordsHere } from "./games.js";

export { binned, erase, remove, restore } from "./bin.js";
export { Unanswered } from "./connection.js";
export {
  append,
  atHand,
  discard,
  fetchGames,
  hasStartHere,
  onErase,
  records,
  recordsHere,
  takeUp,
} from "./games.js";
export { allSlots, dayOf, isDeleted, listing, slots } from "./listing.js";
export { keep, known, note, noteObject, onNews } from "./notes.js";
export { recover, tidy } from "./upkeep.js";
export { health, onTrouble, settled } from "./writing.js";

/** @param {string} slot */
export const refresh = (slot) => fetchGames([slot]);
/** @param {string} slot */
export const read = (slot) => atHand(slot)?.records ?? recordsHere(slot);
