// The shelf as its summaries give it, with no game's records read.

import { _, language } from "../language.js";
import * as local from "./local.js";
import * as notes from "./notes.js";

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
 * @property {string} voices
 * @property {number} records
 * @property {boolean} damaged
 * @property {string} language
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
  voices: "",
  records: 0,
  damaged: false,
  language: "en",
};

/** @param {string} slot @returns {Listing} */
export function listing(slot) {
  const stored = notes.noteObject(`summary:${slot}`);
  const sound = Object.entries(BLANK).map(([name, blank]) => [
    name,
    typeof stored[name] === typeof blank ? stored[name] : blank,
  ]);
  return Object.fromEntries(sound);
}

/** Whether its summary was worded while the table spoke another language. @param {string} slot */
export const isForeign = (slot) =>
  Boolean(notes.note(`summary:${slot}`)) && listing(slot).language !== language;

/**
 * Changes a summary's words, and keeps its date and its place. One that was written meanwhile is left alone.
 * @param {string} slot
 * @param {() => Promise<Partial<Listing> | null>} wording null if it had to give up
 * @returns {Promise<boolean>} false if it is worth trying again
 */
export async function reword(slot, wording) {
  const name = `summary:${slot}`;
  const before = notes.stamp(name);
  const words = await wording();
  if (!words || notes.stamp(name) !== before) return false;
  if (words.language) notes.amend(name, JSON.stringify({ ...notes.noteObject(name), ...words }));
  return true;
}

/** Deleted for good. The note stops either store's leftovers from bringing it back. @param {string} slot */
export const isErased = (slot) => Boolean(notes.note(`deleted:${slot}`));

/** Deleted, whether or not it can be restored. @param {string} slot */
export const isDeleted = (slot) => isErased(slot) || Boolean(notes.note(`bin:${slot}`));

/** The slots that have records in localStorage. */
export const slotsHere = () => [...new Set(local.keys(RECORDS).map((key) => key.split(":")[2]))];

/** @param {string[]} slots @param {string} by the note that orders them */
export function latestFirst(slots, by = "summary") {
  const stamped = slots.map((slot) => ({ slot, stamp: notes.stamp(`${by}:${slot}`) }));
  return stamped.sort((a, b) => b.stamp - a.stamp).map(({ slot }) => slot);
}

/** The games known so far that have not been deleted, the latest first. */
export const slots = () =>
  latestFirst(
    [...new Set([...notes.namesAfter("summary:"), ...slotsHere()])].filter((slot) => !isDeleted(slot)),
  );

/** Every game that has not been deleted, or a rejection with Unanswered. */
export const allSlots = () => notes.learn().then(slots);

/** As 2026-12-25, in the tablet's own time zone. @param {Date} time */
export const dayOf = (time) =>
  new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
