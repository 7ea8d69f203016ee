// Writes to both stores, and reports when that goes badly.

import { queue } from "./database.js";
import * as local from "./local.js";

/** @typedef {local.Health | "lost"} Health "lost" while something is in neither store */

const state = {
  /** Whether something is in memory alone. */
  lost: false,
  /** @type {(health: Health) => void} */
  reportTrouble: () => {},
};

queue.onEmpty = () => {
  state.lost = false;
};

/** @returns {Health} */
export const health = () => (state.lost ? "lost" : local.health());

/** @param {(health: Health) => void} listener */
export function onTrouble(listener) {
  state.reportTrouble = listener;
}

/**
 * localStorage has the entries when this returns, if it has room. IndexedDB follows.
 * @param {[string, string][]} entries
 * @param {import("./write-queue.js").How} how
 */
export async function write(entries, how) {
  const taken = entries.map(([key, value]) => local.set(key, value)).every(Boolean);
  const copied = await queue.write(entries, how);
  state.lost ||= !(taken || copied);
  if (health() !== "fine") state.reportTrouble(health());
}

/** Waits for what is being written, and says whether a reload would now lose no game or note. */
export const settled = async () => (await queue.flushPending()) || !(state.lost || local.isOverflowing());
