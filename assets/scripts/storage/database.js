// Reads and writes IndexedDB, which holds a copy of every game and note, and the only copy of attachments.
// Chromium writes localStorage to disk lazily, so a browser that is killed finds its last steps here.

import { Forbidden, transact } from "./connection.js";
import { WriteQueue } from "./write-queue.js";

/** @param {string} prefix */
const under = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

export const queue = new WriteQueue({
  write: (writes) =>
    transact("readwrite", (store) => {
      for (const [key, { value, how }] of writes) {
        const request = store[how](value, key);
        request.onerror = (event) => request.error?.name === "ConstraintError" && event.preventDefault();
      }
    }),
  erase: (erasures) =>
    transact("readwrite", (store) =>
      erasures.map(({ key, isPrefix }) => store.delete(isPrefix ? under(key) : key)),
    ),
  // Waits for the next task. Unlike a timer, that does not slow down in a hidden page.
  pause: () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(0);
    }),
});

/** @param {string} prefix */
export const eraseUnder = (prefix) => queue.erase({ key: prefix, isPrefix: true });

/** The queued writes under these prefixes. @param {string[]} prefixes */
export const pending = (...prefixes) =>
  [...queue.pendingWrites].filter(([key]) => prefixes.some((prefix) => key.startsWith(prefix)));

/**
 * What is on disk under these prefixes.
 * @param {...string} prefixes
 * @returns {Promise<Map<string, any>>}
 */
export async function read(...prefixes) {
  const asked = await transact("readonly", (store) =>
    prefixes.map(under).map((range) => ({ keys: store.getAllKeys(range), values: store.getAll(range) })),
  );
  const found = new Map();
  for (const { keys, values } of asked) {
    const stored = values.result;
    for (const [n, key] of keys.result.map(String).entries())
      if (!queue.isErased(key)) found.set(key, stored[n]);
  }
  return found;
}

/** The keys on disk under this prefix. @param {string} prefix */
export async function keys(prefix) {
  const request = await transact("readonly", (store) => store.getAllKeys(under(prefix)));
  return request.result.map(String).filter((key) => !queue.isErased(key));
}

/** Each NAME that has keys of the form `prefix` + "NAME:…", found without reading every key. @param {string} prefix */
export function namesUnder(prefix) {
  return transact("readonly", (store) => {
    /** @type {string[]} */
    const names = [];
    const request = store.openKeyCursor(under(prefix));
    request.onsuccess = () => {
      const cursor = request.result;
      if (!cursor) return;
      const [name] = String(cursor.key).slice(prefix.length).split(":");
      if (!queue.isErased(String(cursor.key))) names.push(name);
      cursor.continue(`${prefix}${name};`);
    };
    return names;
  });
}

/**
 * Makes a handler for a failed read. Where IndexedDB is forbidden, nothing was ever put in it.
 * Any other failure leaves the answer unknown, and is thrown again.
 * @template T
 * @param {T} nothing
 * @returns {(error: unknown) => T}
 */
export const ifForbidden = (nothing) => (error) => {
  if (error instanceof Forbidden) return nothing;
  throw error;
};
