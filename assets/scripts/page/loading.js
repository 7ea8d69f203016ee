// Loads games into memory before Python reads them, since Python cannot wait for a store.

import { _ } from "../language.js";
import * as store from "../storage/store.js";
import { retryUntilReady } from "../storage/waiting.js";

// An action starts again after each trip, so one that asks for game after game is given them all.
const MOST_TRIPS = 3;

/**
 * @param {string[]} slots
 * @param {number} trips those already made for this action
 * @returns {Promise<boolean>} false if the table stopped waiting
 */
export async function loadForPython(slots, trips = 0) {
  const all = trips < MOST_TRIPS ? slots : [...new Set([...slots, ...store.slots()])];
  return (await retryUntilReady(() => store.loadGames(all))) !== null;
}

/**
 * @param {string} slot one that this tab has just claimed
 * @param {import("./taps.js").Send | null} send if given, a copy is offered should the store stay silent
 * @returns {Promise<boolean>} false if the table stopped waiting
 */
export async function loadClaimed(slot, send) {
  const run = () => send?.("copy-part", { records: store.recordsHere(slot) });
  const fallback =
    send && store.hasStartHere(slot) ? { label: _("Play a copy of what is here"), run } : undefined;
  return (await retryUntilReady(() => store.loadForPlay(slot), fallback)) !== null;
}
