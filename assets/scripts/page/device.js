// What Python may ask of the tablet: see game/app/core/device.py. Records cross as lines of one string.

import * as store from "../storage/store.js";

/** @param {string[]} records */
const joined = (records) => records.map((record) => record.replaceAll("\n", " ")).join("\n");

export const device = {
  slots: () => store.slots().join("\n"),
  known: () => store.known,
  /** @param {string} slot */
  has: (slot) => store.isDeleted(slot) || Boolean(store.atHand(slot)),
  /** @param {string} slot */
  read: (slot) => (store.isDeleted(slot) ? "" : joined(store.atHand(slot)?.records ?? [])),
  /** @param {string} slot */
  hasBackup: (slot) => store.isDeleted(slot) || Boolean(store.atHand(slot)?.backup),
  /** @param {string} slot */
  readBackup: (slot) => joined(store.atHand(slot)?.backup ?? []),
  /** @param {string} slot @param {number} first @param {string} lines */
  append: (slot, first, lines) => store.append(slot, first, lines.split("\n")),
  note: store.note,
  keep: store.keep,
  discard: store.discard,
  remove: store.remove,
  removed: () => store.binned().join("\n"),
  restore: store.restore,
  erase: store.erase,
  secret: () =>
    [...crypto.getRandomValues(new Uint8Array(16))]
      .map((byte) => byte.toString(16).padStart(2, "0"))
      .join(""),
  today: () => store.dayOf(new Date()),
};
