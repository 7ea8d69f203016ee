// Recordings in IndexedDB. Each is a run of chunks, written as they come, so a killed browser keeps what was said.
// A save names its recordings, and copies of a game share them: see game/table/voices.py.
import * as backup from "../storage/backup.js";
import { transact } from "../storage/connection.js";
import * as store from "../storage/store.js";

// A key ends in the chunk's place and size, so the keys alone say what there is and the room that it takes.
const CHUNKS = "regnal:voice:";
const UNWANTED = "regnal:unwanted-voice:";
/** @type {Record<string, string>} */
export const TYPES = { m4a: "audio/mp4", webm: "audio/webm", ogg: "audio/ogg" };
export const FILE = /^[0-9a-f]{16}\.(m4a|webm|ogg)$/;

/** Chunks that IndexedDB has not taken yet. They play and export from here until it does. @type {Map<string, ArrayBuffer>} */
const owed = new Map();
let writing = Promise.resolve(true);

function pay() {
  writing = writing.then(async () => {
    const chunks = [...owed];
    try {
      if (chunks.length)
        await transact("readwrite", (shelf) => chunks.map(([key, bytes]) => shelf.put(bytes, key)));
    } catch {
      setTimeout(pay, 5000);
      return false;
    }
    for (const [key] of chunks) owed.delete(key);
    return true;
  });
  return writing;
}

/** @param {string} file @param {number} place @param {ArrayBuffer} bytes @returns {Promise<boolean>} whether it is on disk */
export function keepChunk(file, place, bytes) {
  owed.set(`${CHUNKS}${file}:${String(place).padStart(4, "0")}:${bytes.byteLength}`, bytes);
  return pay();
}

/** The bytes of each recording on this tablet. */
export async function sizes() {
  const unpaid = [...owed.keys()];
  /** @type {Map<string, number>} */
  const found = new Map();
  for (const key of new Set([...(await backup.keys(CHUNKS).catch(backup.ifForbidden([]))), ...unpaid])) {
    const [file, , size] = key.slice(CHUNKS.length).split(":");
    found.set(file, (found.get(file) ?? 0) + Number(size));
  }
  return found;
}

/** Null if it is not on this tablet. @param {string} file */
export async function recording(file) {
  const prefix = `${CHUNKS}${file}:`;
  const chunks = new Map([...owed].filter(([key]) => key.startsWith(prefix)));
  const range = backup.under(prefix);
  const asked = await transact("readonly", (shelf) => [shelf.getAllKeys(range), shelf.getAll(range)]).catch(
    backup.ifForbidden(null),
  );
  for (const [n, key] of asked?.[0].result.entries() ?? []) chunks.set(String(key), asked?.[1].result[n]);
  const parts = [...chunks].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, bytes]) => bytes);
  return parts.length ? new Blob(parts, { type: TYPES[file.split(".")[1]] }) : null;
}

/** @param {string} slot */
export const voicesOf = (slot) => store.listing(slot).voices.split(" ").filter(Boolean);

/** They go at the next start, unless some game then has them. @param {string[]} files */
export function letGo(files) {
  if (files.length)
    backup.write(
      files.map((file) => [UNWANTED + file, ""]),
      "put",
    );
}

/** At once and for good. @param {string} file */
export function destroy(file) {
  const prefix = `${CHUNKS}${file}:`;
  for (const key of owed.keys()) if (key.startsWith(prefix)) owed.delete(key);
  return writing.then(() => backup.erase(backup.under(prefix)));
}

export async function sweep() {
  const unwanted = await backup.keys(UNWANTED);
  if (!unwanted.length) return;
  const wanted = new Set([...(await store.allSlots()), ...store.binned()].flatMap(voicesOf));
  for (const key of unwanted) {
    const file = key.slice(UNWANTED.length);
    if (!wanted.has(file)) await destroy(file);
    backup.erase(IDBKeyRange.only(key));
  }
}
