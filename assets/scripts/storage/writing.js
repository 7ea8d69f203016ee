// Writes to both stores, and knows how well that is going.

import * as backup from "./backup.js";
import * as local from "./local.js";

/** @typedef {local.Health | "lost"} Health "lost" while something is in neither store */

/** @type {(health: Health) => void} */
let report = () => {};
let lost = false;

/** @returns {Health} */
export const health = () => (lost ? "lost" : local.health);

/** @param {(health: Health) => void} listener */
export function onTrouble(listener) {
  report = listener;
}

backup.onCaughtUp(() => {
  lost = false;
});

/**
 * @param {[string, string][]} entries
 * @param {"add" | "put"} how
 */
export async function write(entries, how) {
  const taken = entries.map(([key, value]) => local.set(key, value)).every(Boolean);
  const copied = await backup.write(entries, how);
  lost ||= !(taken || copied);
  if (health() !== "fine") report(health());
}

/** Waits for what is being written, and says whether a reload would now lose nothing. */
export const settled = async () => (await backup.flush()) || !lost;
