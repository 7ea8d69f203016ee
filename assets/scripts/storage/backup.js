// The IndexedDB copy of every key. Chromium writes localStorage to disk lazily, so a browser that
// is killed loses the last steps there; a strict transaction is on disk when it completes.

import { Forbidden, transact } from "./connection.js";

const RETRY_MS = 5000;

/** @typedef {{value: string, how: "add" | "put"}} Write "add" leaves a value that is already there */

/** What is not yet on disk. It is owed until it is. @type {Map<string, Write>} */
const owed = new Map();
/** @type {Set<IDBKeyRange>} */
const erasures = new Set();
/** @type {Promise<boolean> | null} */
let next = null;
let latest = Promise.resolve(true);
let retry = 0;
let caughtUp = () => {};

/** @param {() => void} listener told whenever nothing is owed any more */
export function onCaughtUp(listener) {
  caughtUp = listener;
}

/** @param {string} prefix */
export const under = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/** Lets the tap be painted first. Unlike a timer, it does not slow down in a hidden page. */
const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

/** Erasures go first and by themselves, since they may be what makes room for the rest. */
async function pay() {
  const [ranges, writes] = [[...erasures], [...owed]];
  if (ranges.length) await transact("readwrite", (store) => ranges.map((range) => store.delete(range)));
  for (const range of ranges) erasures.delete(range);
  if (!writes.length) return;
  await transact("readwrite", (store) => {
    for (const [key, { value, how }] of writes) {
      const request = store[how](value, key);
      request.onerror = (event) => request.error?.name === "ConstraintError" && event.preventDefault();
    }
  });
  for (const [key, write] of writes) if (owed.get(key) === write) owed.delete(key);
}

/** All that one tap changes is made in one transaction. @returns {Promise<boolean>} whether it is on disk */
export function flush() {
  next ??= latest.then(nextTask).then(async () => {
    next = null;
    clearTimeout(retry);
    try {
      await pay();
    } catch (error) {
      if (!(error instanceof Forbidden)) retry = window.setTimeout(flush, RETRY_MS);
      return false;
    }
    if (!owed.size) caughtUp();
    return true;
  });
  latest = next;
  return next;
}

/**
 * @param {Iterable<[string, string]>} entries
 * @param {Write["how"]} how
 */
export function write(entries, how) {
  for (const [key, value] of entries) owed.set(key, { value, how });
  return flush();
}

/** @param {IDBKeyRange} range */
export function erase(range) {
  for (const key of owed.keys()) if (range.includes(key)) owed.delete(key);
  erasures.add(range);
  return flush();
}

/** @param {string} key */
const erased = (key) => [...erasures].some((range) => range.includes(key));

/**
 * What is on disk under these prefixes.
 * @param {...string} prefixes
 * @returns {Promise<Map<string, string>>}
 */
export async function read(...prefixes) {
  const asked = await transact("readonly", (store) =>
    prefixes.map(under).map((range) => ({ keys: store.getAllKeys(range), values: store.getAll(range) })),
  );
  const found = new Map();
  for (const { keys, values } of asked) {
    const texts = values.result;
    for (const [n, key] of keys.result.map(String).entries())
      if (!erased(key)) found.set(key, String(texts[n]));
  }
  return found;
}

/** @param {string} prefix */
export async function keys(prefix) {
  const request = await transact("readonly", (store) => store.getAllKeys(under(prefix)));
  return request.result.map(String);
}

/**
 * Where IndexedDB is forbidden nothing was ever put in it. Any other failure leaves the answer unknown.
 * @template T
 * @param {T} nothing
 * @returns {(error: unknown) => T}
 */
export const ifForbidden = (nothing) => (error) => {
  if (error instanceof Forbidden) return nothing;
  throw error;
};
