// The one owner of storage. A game lies in a slot as numbered records, which are opaque strings
// and are never overwritten. Small notes (summaries, drafts, decks) are, and the newer copy wins.

import * as backup from "./backup.js";
import * as local from "./local.js";

const RECORDS = "regnal:game:";
const NOTES = "regnal:note:";
const OF_A_GAME = new RegExp(`^(?:${RECORDS}|${NOTES}summary:)([^:]*)`);
const NOTES_OF_A_GAME = ["summary", "picture", "drafts"];

/** @typedef {local.Health | "lost"} Health "lost" when neither store took a write */

/** @type {(health: Health) => void} */
let report = () => {};
/** @type {Health} */
export let health = "fine";
let backedUp = { slot: "", records: /** @type {Map<string, string>} */ (new Map()) };
/** @type {Map<string, [string, string][]>} */
const deletedHere = new Map();
let lastStamp = 0;
let lastWrite = Promise.resolve();

/** Waits for what is being written, and says whether a reload would now lose nothing. */
export const settled = () => lastWrite.then(() => health !== "lost");

/** @param {(health: Health) => void} listener */
export function onTrouble(listener) {
  report = listener;
}

/** @param {string} slot */
const shelfOf = (slot) => `${RECORDS}${slot}:`;

/**
 * @param {[string, string][]} entries
 * @param {"add" | "put"} how
 */
function write(entries, how) {
  const taken = entries.map(([key, value]) => local.set(key, value)).every(Boolean);
  lastWrite = backup.write(entries, how).then((copied) => {
    health = taken || copied ? (health === "lost" && !copied ? "lost" : local.health) : "lost";
    if (health !== "fine") report(health);
  });
}

/** @param {string | null | undefined} value */
const stampOf = (value) => Number.parseInt(value ?? "", 10) || 0;

/** @param {string} name */
export function note(name) {
  const value = local.get(NOTES + name) ?? "";
  return value.slice(value.indexOf("|") + 1);
}

/** When a note was last written, in milliseconds. @param {string} name */
export const notedAt = (name) => stampOf(local.get(NOTES + name));

/**
 * A note that should hold an object, whatever has happened to it.
 * @param {string} name
 * @returns {Record<string, any>}
 */
export function noteObject(name) {
  try {
    const value = JSON.parse(note(name));
    return value && typeof value === "object" ? value : {};
  } catch {
    return {};
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
export function keep(name, text) {
  lastStamp = Math.max(Date.now(), lastStamp + 1, notedAt(name) + 1);
  write([[NOTES + name, `${lastStamp}|${text}`]], "put");
}

/** Every game that has not been deleted, the latest first. */
export function slots() {
  const found = local.keys("regnal:").map((key) => OF_A_GAME.exec(key)?.[1] ?? "");
  return [...new Set(found)]
    .filter((slot) => slot && !note(`deleted:${slot}`))
    .sort((a, b) => notedAt(`summary:${b}`) - notedAt(`summary:${a}`));
}

/**
 * Records in order. A gap reads as one empty record, so what follows it is kept but never played.
 * @param {string} slot
 * @param {string[]} keys
 * @param {(key: string) => string | null | undefined} get
 */
function inOrder(slot, keys, get) {
  const shelf = shelfOf(slot);
  const numbers = keys.map((key) => Number(key.slice(shelf.length))).filter(Number.isInteger);
  const records = [];
  let next = 0;
  for (const number of Float64Array.from(numbers).sort()) {
    if (number !== next) records.push("");
    records.push(get(shelf + number) ?? "");
    next = number + 1;
  }
  return records;
}

/** @param {string} slot */
export const read = (slot) => inOrder(slot, local.keys(shelfOf(slot)), local.get);

/** The IndexedDB copy of the slot last refreshed, for when the other is damaged. @param {string} slot */
export function readBackup(slot) {
  const { records } = backedUp;
  return backedUp.slot === slot ? inOrder(slot, [...records.keys()], (key) => records.get(key)) : [];
}

/**
 * @param {string} slot
 * @param {number} first the number of the first of these records
 * @param {string[]} records
 * @returns {boolean} false, with nothing written, if another tab has got there first
 */
export function append(slot, first, records) {
  if (local.get(shelfOf(slot) + first) !== null) return false;
  write(
    records.map((record, n) => [shelfOf(slot) + (first + n), record]),
    "add",
  );
  return true;
}

/** Whether both stores end at the same record and hold as many, which is quick to learn. @param {string} slot */
export async function agree(slot) {
  const { length } = local.keys(shelfOf(slot));
  return local.health === "fine" && length === (await backup.count(shelfOf(slot), shelfOf(slot) + length));
}

/** Makes both stores hold the union of a slot's records. @param {string} slot */
export async function refresh(slot) {
  const records = await backup.read(shelfOf(slot));
  backedUp = { slot, records };
  const here = new Set(local.keys(shelfOf(slot)));
  for (const [key, value] of records) if (!here.has(key)) local.set(key, value);
  const missing = [...here].filter((key) => !records.has(key));
  if (missing.length) backup.write(entriesOf(missing), "add");
  if (local.health !== "fine") {
    health = local.health;
    report(health);
  }
}

/** Takes up the notes that only IndexedDB has, and finishes deletions. */
export async function recover() {
  const notes = await backup.read(NOTES);
  local.measure(); // While Python starts, and not at the first tap.
  for (const [key, value] of notes) if (stampOf(value) > stampOf(local.get(key))) local.set(key, value);
  for (const key of local.keys(`${NOTES}deleted:`)) {
    const slot = key.split(":")[3];
    if (note(`deleted:${slot}`) && (notes.has(`${NOTES}summary:${slot}`) || local.get(`${shelfOf(slot)}0`))) {
      discard(slot);
    }
  }
}

/**
 * @param {string[]} keys
 * @returns {[string, string][]}
 */
const entriesOf = (keys) => keys.map((key) => [key, local.get(key) ?? ""]);

/** Erases a slot from both stores and gives back what it held. @param {string} slot */
export function discard(slot) {
  const prefixes = [shelfOf(slot), ...NOTES_OF_A_GAME.map((name) => `${NOTES}${name}:${slot}`)];
  const entries = entriesOf(prefixes.flatMap(local.keys));
  for (const [key] of entries) local.remove(key);
  for (const prefix of prefixes) backup.erase(prefix);
  return entries;
}

/** The tombstone stops either store's leftovers from bringing the game back. @param {string} slot */
export function remove(slot) {
  keep(`deleted:${slot}`, "yes");
  deletedHere.set(slot, discard(slot));
}

/** @param {string} slot */
export function restore(slot) {
  write(deletedHere.get(slot) ?? [], "put");
  deletedHere.delete(slot);
  keep(`deleted:${slot}`, "");
}
