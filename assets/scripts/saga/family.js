// The saved games that ids join, found from their summaries so that it needs no Python.
// It chooses nothing: which copy belongs to a saga is for game/app/sagas/lineage.py to say.

import * as store from "../storage/store.js";

/** @typedef {import("../storage/listing.js").Listing & {slot: string}} Listed */

/** In an order that no rename or import changes. @returns {Listed[]} */
export const listed = (slots = store.slots()) =>
  [...slots].sort().map((slot) => ({ ...store.listing(slot), slot }));

/**
 * The slots of every copy of every other game joined to this one, as `family` in game/app/sagas/relatives.py.
 * @param {string} slot
 */
export function familyOf(slot) {
  const games = listed();
  const own = games.find((game) => game.slot === slot)?.id;
  const ids = new Set(own ? [own] : []);
  for (const known of ids) {
    for (const { id, follows } of games) {
      if (id && follows && (id === known || follows === known)) ids.add(id).add(follows);
    }
  }
  return games.filter(({ id }) => id && id !== own && ids.has(id)).map((game) => game.slot);
}
