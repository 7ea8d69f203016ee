// Loads and stores games. A game lies in a slot as numbered records.
// Either store may lack some, so a game is known only when both have answered.

import { Unanswered } from "./connection.js";
import * as database from "./database.js";
import { isDeleted, isErased, listing, RECORDS, setStored } from "./listing.js";
import * as local from "./local.js";
import * as notes from "./notes.js";
import { inOrder, isRewriteOf, parsed, union } from "./records.js";
import { write } from "./writing.js";

/** Each is followed by a colon and the slot. */
export const NOTES_OF_A_GAME = ["summary", "picture", "drafts", "typed", "hints", "quick", "edges", "bin"];

/** @typedef {{records: string[], backup: string[] | null}} Game `backup` is IndexedDB's copy, if it was read */

/** The games that Python can read without waiting. @type {Map<string, Game>} */
const inMemory = new Map();
const otherTabs = new BroadcastChannel("regnal:games");
otherTabs.onmessage = ({ data: { slot, exists } }) => {
  inMemory.delete(slot);
  setStored(slot, exists);
};

/** @param {string} slot @param {boolean} exists */
function announce(slot, exists) {
  setStored(slot, exists);
  otherTabs.postMessage({ slot, exists });
}

/** @param {string} slot */
export const prefixOf = (slot) => `${RECORDS}${slot}:`;

/** What localStorage has, which may be only a part. @param {string} slot */
export const recordsHere = (slot) => inOrder(prefixOf(slot), local.read(prefixOf(slot)));

/** Whether localStorage has at least a game's first step. @param {string} slot */
export const hasStartHere = (slot) => [0, 1].every((n) => local.get(prefixOf(slot) + n));

/**
 * Reads a game from both stores, and gives each store any record that it missed or has an earlier version of.
 * @param {string} slot
 * @param {boolean} both whether to read IndexedDB's copy even if it has the same keys, which is slow
 * @returns {Promise<Game & {joined: Map<string, string>}>}
 */
export async function gather(slot, both) {
  const prefix = prefixOf(slot);
  const before = local.read(prefix);
  const keys = both ? null : await database.keys(prefix).catch(database.ifForbidden(null));
  const same = keys?.length === before.size && keys.every((key) => before.has(key));
  /** @type {Map<string, string> | null} */
  const there = same ? before : await database.read(prefix).catch(database.ifForbidden(null));
  // While we waited, a step may have been made, or another tab may have moved the game out.
  const here = new Map([...before, ...local.read(prefix)]);
  const queued = new Map(database.pending(prefix).map(([key, { value }]) => [key, String(value)]));
  const joined = union(union(here, there ?? new Map()), queued);
  if (!there && joined.size < listing(slot).records) throw new Unanswered();
  if (there && !isErased(slot)) repair(joined, here, there);
  return {
    joined,
    records: inOrder(prefix, joined),
    backup: same ? null : inOrder(prefix, there ?? new Map()),
  };
}

/** @param {Map<string, string>} joined @param {Map<string, string>} here @param {Map<string, string>} there */
function repair(joined, here, there) {
  const missed = [...joined].filter(([key]) => !there.has(key));
  const outdated = [...joined].filter(([key, record]) => isRewriteOf(record, there.get(key) ?? record));
  if (missed.length) database.queue.write(missed, "add");
  if (outdated.length) database.queue.write(outdated, "put");
  rewriteHere([...joined].filter(([key, record]) => here.has(key) && here.get(key) !== record));
}

/** @param {[string, string][]} entries */
function rewriteHere(entries) {
  for (const [key, record] of entries) {
    const stored = local.get(key) ?? record;
    // What is left of a garbled record may still hold the words that have gone.
    if (isRewriteOf(record, stored) || (stored !== record && !parsed(stored))) local.set(key, record);
  }
}

/** A game's records, whole, or a rejection with Unanswered. @param {string} slot */
export const records = async (slot) => (await gather(slot, false)).records;

/** A game's records, and IndexedDB's own copy if that differs from them. @param {string} slot */
export async function copiesOf(slot) {
  const { records, backup } = await gather(slot, true);
  return { records, backup: backup?.some((record, n) => record !== records[n]) ? backup : [] };
}

/** @param {string} slot @param {boolean} both */
async function load(slot, both) {
  const game = await gather(slot, both);
  inMemory.set(slot, { records: game.records, backup: game.backup });
  return game;
}

/** Loads games into memory, each with IndexedDB's own copy. @param {string[]} slots */
export async function loadGames(slots) {
  await notes.load();
  for (const slot of slots) await load(slot, true);
}

/** Loads afresh a game that this tab has just claimed, and puts it back in localStorage. @param {string} slot */
export async function loadForPlay(slot) {
  // A game begun while IndexedDB was silent has nothing there to wait for.
  if (!notes.areLoaded() && inMemory.has(slot)) return;
  await notes.load();
  const reread = notes.reread(
    ...["summary", "drafts", "typed", "bin", "deleted"].map((name) => `${name}:${slot}`),
  );
  const [{ joined, backup }] = await Promise.all([load(slot, false), reread]);
  if (!backup || isDeleted(slot)) return;
  for (const [key, value] of joined) if (local.get(key) === null) local.set(key, value);
}

/** @param {string} slot */
export const loaded = (slot) => inMemory.get(slot);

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
  announce(slot, true);
  return true;
}

/**
 * Replaces records with later versions of themselves, in both stores.
 * @param {string} slot
 * @param {Record<number, string>} changed by number
 */
export function rewrite(slot, changed) {
  const game = inMemory.get(slot);
  if (game) for (const copy of [game.records, game.backup ?? []]) replaceWithin(copy, changed);
  /** @type {[string, string][]} */
  const entries = Object.entries(changed).map(([number, record]) => [prefixOf(slot) + number, record]);
  const written = database.queue.write(entries, "put");
  // If localStorage had no room for a passage's new version, it keeps the old until IndexedDB has the new.
  if (local.isOverflowing()) written.then((safe) => safe && rewriteHere(entries));
  else rewriteHere(entries);
}

/** @param {string[]} records @param {Record<number, string>} changed */
function replaceWithin(records, changed) {
  for (const [number, record] of Object.entries(changed))
    if (+number < records.length) records[+number] = record;
}

/** Takes a game out of both stores. @param {string} slot */
export function discard(slot) {
  inMemory.delete(slot);
  for (const key of local.keys(prefixOf(slot))) local.remove(key);
  database.eraseUnder(prefixOf(slot));
  announce(slot, false);
  for (const name of NOTES_OF_A_GAME) notes.forget(`${name}:${slot}`);
  local.reconsider();
}
