// Lists the saved games. A game is listed if either store has records of it. Its summary gives only the words.

import { _ } from "../language.js";
import * as database from "./database.js";
import * as local from "./local.js";
import * as notes from "./notes.js";
import { withOldSummaryFilledIn } from "./older.js";

export const RECORDS = "regnal:game:";

/**
 * @typedef {object} Listing see game/app/saves/listing.py
 * @property {string} id
 * @property {string} follows
 * @property {string} kind
 * @property {string} game
 * @property {string} title
 * @property {string} players
 * @property {string} progress
 * @property {string} created
 * @property {string} played
 * @property {number} steps
 * @property {string} attachments
 * @property {number} records
 * @property {boolean} damaged
 * @property {string} language
 * @property {number} format
 */

/** @type {Listing} */
const BLANK = {
  id: "",
  follows: "",
  kind: "",
  game: "",
  title: _("A saved game"),
  players: "",
  progress: "",
  created: "",
  played: "",
  steps: 0,
  attachments: "",
  records: 0,
  damaged: false,
  language: "",
  format: 0,
};

/** @param {string} slot @returns {Listing} */
export function listing(slot) {
  const stored = notes.noteObject(`summary:${slot}`);
  const sound = Object.entries(BLANK).map(([name, blank]) => [
    name,
    typeof stored[name] === typeof blank ? stored[name] : blank,
  ]);
  const found = /** @type {Listing} */ (Object.fromEntries(sound));
  const stamped = () => dayOf(new Date(notes.stamp(`summary:${slot}`)));
  return stored.title ? withOldSummaryFilledIn(found, stamped) : found;
}

/** Deleted for good. The note stops either store's leftovers from bringing it back. @param {string} slot */
export const isErased = (slot) => Boolean(notes.note(`deleted:${slot}`));

/** Deleted, whether or not it can be restored. @param {string} slot */
export const isDeleted = (slot) => isErased(slot) || Boolean(notes.note(`bin:${slot}`));

/** The slots that have records in localStorage. */
export const slotsHere = () => [
  ...new Set(local.keys(RECORDS).map((key) => key.slice(RECORDS.length, key.lastIndexOf(":")))),
];

/** @param {string[]} slots @param {string} by the note that orders them */
export function latestFirst(slots, by = "summary") {
  const stamped = slots.map((slot) => ({ slot, stamp: notes.stamp(`${by}:${slot}`) }));
  return stamped.sort((a, b) => b.stamp - a.stamp).map(({ slot }) => slot);
}

/** The slots that have records in IndexedDB, or soon will. `known` is false until it has said which. */
const onDisk = { known: false, slots: /** @type {Set<string>} */ (new Set()) };

/** Notes that this tab or another has stored or erased a game. @param {string} slot @param {boolean} stored */
export function setStored(slot, stored) {
  if (stored) onDisk.slots.add(slot);
  else onDisk.slots.delete(slot);
}

/** Asks IndexedDB which games it has. Rejects with Unanswered if it is silent. */
export async function loadSlots() {
  await notes.load();
  const before = [...onDisk.slots];
  const found = await database.namesUnder(RECORDS).catch(database.ifForbidden(null));
  if (!found) return;
  for (const slot of before) onDisk.slots.delete(slot);
  for (const slot of found) onDisk.slots.add(slot);
  onDisk.known = true;
}

/** Every game that has records, deleted or not. Until IndexedDB answers, the summaries stand in for it. */
export const storedSlots = () => [
  ...new Set([...slotsHere(), ...onDisk.slots, ...(onDisk.known ? [] : notes.namesAfter("summary:"))]),
];

/** The games known so far that have not been deleted, the latest first. */
export const slots = () => latestFirst(storedSlots().filter((slot) => !isDeleted(slot)));

/** Every game that has not been deleted, or a rejection with Unanswered. */
export const allSlots = () => loadSlots().then(slots);

/** As 2026-12-25, in the tablet's own time zone. @param {Date} time */
export const dayOf = (time) =>
  new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
