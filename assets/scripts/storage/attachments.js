// Stores attachments, which are recordings and photos, in IndexedDB. Each is a run of chunks, written as they come,
// so a killed browser keeps what had been said. Copies of a game share them.

import * as database from "./database.js";
import { TYPES } from "./file-names.js";

// A key ends in the chunk's place and size, so the keys alone say what there is and the room that it takes.
const CHUNKS = "regnal:voice:";

/** @param {string} file */
const prefixOf = (file) => `${CHUNKS}${file}:`;

/**
 * @param {string} file
 * @param {number} place
 * @param {ArrayBuffer} bytes
 * @returns {Promise<boolean>} whether it is on disk. If not, it still plays and exports until the page closes.
 */
export const keepChunk = (file, place, bytes) =>
  database.queue.write(
    [[`${prefixOf(file)}${String(place).padStart(4, "0")}:${bytes.byteLength}`, bytes]],
    "put",
  );

/** @param {string} prefix */
async function chunkKeys(prefix) {
  const queued = database.pending(prefix).map(([key]) => key);
  return new Set([...(await database.keys(prefix).catch(database.ifForbidden([]))), ...queued]);
}

/** @param {string} file */
export const chunkCount = async (file) => (await chunkKeys(prefixOf(file))).size;

/** The bytes of each attachment on this tablet, by its name. */
export async function sizes() {
  /** @type {Map<string, number>} */
  const found = new Map();
  for (const key of await chunkKeys(CHUNKS)) {
    const [file, , size] = key.slice(CHUNKS.length).split(":");
    found.set(file, (found.get(file) ?? 0) + Number(size));
  }
  return found;
}

/** Null if it is not on this tablet. @param {string} file */
export async function attachment(file) {
  const queued = database.pending(prefixOf(file));
  const chunks = await database.read(prefixOf(file)).catch(database.ifForbidden(new Map()));
  for (const [key, { value }] of queued) chunks.set(key, value);
  const parts = [...chunks.keys()].sort().map((key) => chunks.get(key));
  return parts.length ? new Blob(parts, { type: TYPES[file.split(".")[1]] }) : null;
}

/** @param {string} file */
export const eraseAttachment = (file) => database.eraseUnder(prefixOf(file));
