// What Python may ask of the tablet: see game/app/device.py. Records cross as lines of one string.

import * as store from "../storage/store.js";

/** @param {string[]} records */
const joined = (records) => records.map((record) => record.replaceAll("\n", " ")).join("\n");

export const device = {
  slots: () => store.slots().join("\n"),
  /** @param {string} slot */
  read: (slot) => joined(store.read(slot)),
  /** @param {string} slot */
  readBackup: (slot) => joined(store.readBackup(slot)),
  /** @param {string} slot @param {number} first @param {string} lines */
  append: (slot, first, lines) => store.append(slot, first, lines.split("\n")),
  note: store.note,
  keep: store.keep,
  discard: store.discard,
  remove: store.remove,
  restore: store.restore,
  secret: () =>
    [...crypto.getRandomValues(new Uint8Array(16))]
      .map((byte) => byte.toString(16).padStart(2, "0"))
      .join(""),
  today() {
    const now = new Date();
    return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  },
};
