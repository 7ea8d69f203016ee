// Has games in memory before Python reads them, since Python cannot wait.

import * as store from "../storage/store.js";
import { patiently } from "../storage/waiting.js";

/** Each gives false if the table stopped waiting. @param {string[]} slots */
export const fetched = async (slots) => (await patiently(() => store.fetchGames(slots))) !== null;

/**
 * @param {string} slot one that this tab has just claimed
 * @param {import("./taps.js").Send | null} send if given, a copy is offered should the store stay silent
 */
export async function takenUp(slot, send) {
  const run = () => send?.("copy-part", { records: store.recordsHere(slot) });
  const wayOn = send && store.hasStartHere(slot) ? { label: "Play a copy of what is here", run } : undefined;
  return (await patiently(() => store.takeUp(slot), wayOn)) !== null;
}
