// What Python may ask of the tablet: see game/app/core/device.py. Records cross as lines of one string.

import * as store from "../storage/store.js";

/** @param {string[]} records */
const joined = (records) => records.map((record) => record.replaceAll("\n", " ")).join("\n");

export const device = {
  slots: () => store.slots().join("\n"),
  known: () => store.areLoaded(),
  /** @param {string} slot */
  has: (slot) => store.isDeleted(slot) || Boolean(store.loaded(slot)),
  /** @param {string} slot */
  read: (slot) => (store.isDeleted(slot) ? "" : joined(store.loaded(slot)?.records ?? [])),
  /** @param {string} slot */
  hasBackup: (slot) => store.isDeleted(slot) || Boolean(store.loaded(slot)?.backup),
  /** @param {string} slot */
  readBackup: (slot) => joined(store.loaded(slot)?.backup ?? []),
  /** @param {string} slot @param {number} first @param {string} lines */
  append: (slot, first, lines) => store.append(slot, first, lines.split("\n")),
  /** @param {string} slot @param {string} changed JSON: records by number */
  rewrite: (slot, changed) => store.rewrite(slot, JSON.parse(changed)),
  note: store.note,
  amend: store.amend,
  keep: store.keep,
  discard: store.discard,
  remove: store.remove,
  removed: () => store.binned().join("\n"),
  restore: store.restore,
  /** @param {string} slot */
  erase(slot) {
    store.erase(slot);
    store.sweepInTurn();
  },
  secret: () =>
    [...crypto.getRandomValues(new Uint8Array(16))]
      .map((byte) => byte.toString(16).padStart(2, "0"))
      .join(""),
  today: () => store.dayOf(new Date()),
};
