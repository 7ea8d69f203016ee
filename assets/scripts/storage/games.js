// A game lies in a slot as numbered records, which are opaque strings and are never overwritten.
// Either store may lack some, so a game is known only when both have answered.

import * as backup from "./backup.js";
import { Unanswered } from "./connection.js";
import { isDeleted, listing, RECORDS } from "./listing.js";
import * as local from "./local.js";
import * as notes from "./notes.js";
import { write } from "./writing.js";

const NOTES_OF_A_GAME = ["summary", "picture", "drafts", "bin"];

/** @typedef {Map<string, string>} Stored records by key */
/** @typedef {{records: string[], backup: string[] | null}} Game `backup` is IndexedDB's copy, if it was read */

/** The games that Python can read without waiting. @type {Map<string, Game>} */
const inMemory = new Map();
/** @type {((slot: string) => unknown)[]} */
const erasers = [];
const tabs = new BroadcastChannel("regnal:records");
tabs.onmessage = ({ data: slot }) => inMemory.delete(slot);

/** @param {string} slot */
export const prefixOf = (slot) => `${RECORDS}${slot}:`;

/**
 * A gap reads as one empty record, so what follows it is kept but never played.
 * @param {string} slot
 * @param {Stored} stored
 */
function inOrder(slot, stored) {
  const prefix = prefixOf(slot);
  const numbers = [...stored.keys()].map((key) => Number(key.slice(prefix.length))).filter(Number.isInteger);
  const records = [];
  let next = 0;
  for (const number of Float64Array.from(numbers).sort()) {
    if (number !== next) records.push("");
    records.push(stored.get(prefix + number) ?? "");
    next = number + 1;
  }
  return records;
}

/** What localStorage has, which may be only a part. @param {string} slot */
export const recordsHere = (slot) => inOrder(slot, local.read(prefixOf(slot)));

/** Whether localStorage has at least a game's first step. @param {string} slot */
export const hasStartHere = (slot) => [0, 1].every((n) => local.get(prefixOf(slot) + n));

/**
 * @param {string} slot
 * @param {boolean} both whether to read IndexedDB's copy even if it has nothing to add, which is slow
 * @returns {Promise<Game & {union: Stored}>}
 */
async function gather(slot, both) {
  const prefix = prefixOf(slot);
  const before = local.read(prefix);
  const keys = both ? null : await backup.keys(prefix).catch(backup.ifForbidden(null));
  const same = keys?.length === before.size && keys.every((key) => before.has(key));
  const there = same ? before : await backup.read(prefix).catch(backup.ifForbidden(null));
  // While we waited, a step may have been made, or another tab may have moved the game out.
  const union = new Map([...(there ?? []), ...before, ...local.read(prefix)]);
  if (!there && union.size < listing(slot).records) throw new Unanswered();
  const missed = there ? [...union].filter(([key]) => !there.has(key)) : [];
  if (missed.length) backup.write(missed, "add");
  return { union, records: inOrder(slot, union), backup: same ? null : inOrder(slot, there ?? new Map()) };
}

/** A game's records, whole, or a rejection with Unanswered. @param {string} slot */
export const records = async (slot) => (await gather(slot, false)).records;

/** @param {string} slot @param {boolean} both */
async function hold(slot, both) {
  const game = await gather(slot, both);
  inMemory.set(slot, { records: game.records, backup: game.backup });
  return game;
}

/** Puts games at hand, each with IndexedDB's own copy. @param {string[]} slots */
export async function fetchGames(slots) {
  await notes.learn();
  for (const slot of slots) await hold(slot, true);
}

/** Puts at hand, afresh, a game that this tab has just claimed, and gives it two copies again. @param {string} slot */
export async function takeUp(slot) {
  // A game begun while IndexedDB was silent has nothing there to wait for.
  if (!notes.known && inMemory.has(slot)) return;
  await notes.learn();
  const reread = notes.reread(`summary:${slot}`, `drafts:${slot}`, `bin:${slot}`, `deleted:${slot}`);
  const [{ union, backup }] = await Promise.all([hold(slot, false), reread]);
  if (!backup || isDeleted(slot)) return;
  for (const [key, value] of union) if (local.get(key) === null) local.set(key, value);
}

/** @param {string} slot */
export const atHand = (slot) => inMemory.get(slot);

/**
 * @param {string} slot
 * @param {number} first the number of the first of these records
 * @param {string[]} added
 * @returns {boolean} false, with nothing written, unless the game is known to end just there
 */
export function append(slot, first, added) {
  const prefix = prefixOf(slot);
  const game = inMemory.get(slot) ?? { records: [], backup: [] };
  if (first !== game.records.length || local.get(prefix + first) !== null || isDeleted(slot)) return false;
  for (const record of added) game.records.push(record);
  inMemory.set(slot, game);
  write(
    added.map((record, n) => [prefix + (first + n), record]),
    "add",
  );
  tabs.postMessage(slot);
  return true;
}

/** For whatever else is kept for a game, and must go when it does. @param {(slot: string) => unknown} eraser */
export function onErase(eraser) {
  erasers.push(eraser);
}

/** Takes a game out of both stores. @param {string} slot */
export function discard(slot) {
  for (const eraser of erasers) eraser(slot);
  inMemory.delete(slot);
  for (const key of local.keys(prefixOf(slot))) local.remove(key);
  backup.erase(backup.under(prefixOf(slot)));
  for (const name of NOTES_OF_A_GAME) notes.forget(`${name}:${slot}`);
  tabs.postMessage(slot);
  local.reconsider();
}
