// What the rest of the page may ask of storage.

export { binned, erase, remove, restore } from "./bin.js";
export { Unanswered } from "./connection.js";
export {
  append,
  copiesOf,
  discard,
  hasStartHere,
  loaded,
  loadForPlay,
  loadGames,
  records,
  recordsHere,
  rewrite,
} from "./games.js";
export { allSlots, dayOf, isDeleted, listing, slots } from "./listing.js";
export { amend, areLoaded, keep, note, noteObject, onNews } from "./notes.js";
export { recover, sweepInTurn, tidy } from "./upkeep.js";
export { health, onTrouble, settled } from "./writing.js";
