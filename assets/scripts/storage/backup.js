// The IndexedDB copy of every key. Chromium writes localStorage to disk lazily, so a browser that
// is killed loses the last steps there; a strict transaction is on disk when it completes.

const NAME = "regnal";
const STORE = "values";
// Safari's open() has been known never to answer.
const PATIENCE_MS = 4000;

/** @type {Promise<IDBDatabase | null> | null} */
let opening = null;

/** @returns {Promise<IDBDatabase | null>} */
function database() {
  opening ??= new Promise((resolve) => {
    setTimeout(() => resolve(null), PATIENCE_MS);
    try {
      const request = indexedDB.open(NAME, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      request.onerror = () => resolve(null);
      request.onsuccess = () => {
        const opened = request.result;
        opened.onclose = opened.onversionchange = () => {
          opened.close();
          opening = null;
        };
        opening = Promise.resolve(opened);
        resolve(opened);
      };
    } catch {
      resolve(null);
    }
  });
  return opening;
}

/**
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => void} work
 * @returns {Promise<boolean>} whether it was committed
 */
async function transact(mode, work) {
  const opened = await database();
  if (!opened) return false;
  return new Promise((resolve) => {
    try {
      const transaction = opened.transaction(STORE, mode, { durability: "strict" });
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
      work(transaction.objectStore(STORE));
    } catch {
      resolve(false);
    }
  });
}

/** @param {string} prefix */
const under = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/**
 * @param {[string, string][]} entries
 * @param {"add" | "put"} how "add" leaves a value that is already there
 */
export function write(entries, how) {
  return transact("readwrite", (store) => {
    for (const [key, value] of entries) {
      const request = store[how](value, key);
      request.onerror = (event) => request.error?.name === "ConstraintError" && event.preventDefault();
    }
  });
}

/**
 * @param {string} prefix
 * @returns {Promise<Map<string, string>>}
 */
export async function read(prefix) {
  const found = new Map();
  await transact("readonly", (store) => {
    const keys = store.getAllKeys(under(prefix));
    const values = store.getAll(under(prefix));
    values.onsuccess = () => {
      for (const [n, key] of keys.result.entries()) found.set(key, String(values.result[n]));
    };
  });
  return found;
}

/** @param {string} prefix */
export function erase(prefix) {
  return transact("readwrite", (store) => store.delete(under(prefix)));
}
