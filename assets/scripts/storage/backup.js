// The IndexedDB copy of every key. Chromium writes localStorage to disk lazily, so a browser that
// is killed loses the last steps there; a strict transaction is on disk when it completes.

const NAME = "regnal";
const STORE = "values";
// Safari's open() has been known never to answer.
const PATIENCE_MS = 4000;

/** @type {Promise<IDBDatabase | null> | null} */
let opening = null;

/** @type {Set<IDBTransaction>} */
const running = new Set();
let shelved = false;

// WebKit freezes a page that it keeps for Back with its transactions open, and every later page waits on them.
// localStorage has what they held, and the copy is made good when the game is next opened.
addEventListener("pagehide", ({ persisted }) => {
  shelved = persisted;
  for (const transaction of shelved ? running : []) {
    try {
      transaction.abort();
    } catch {
      // It is already committing.
    }
  }
});
addEventListener("pageshow", () => {
  shelved = false;
});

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
  if (!opened || shelved) return false;
  return new Promise((resolve) => {
    try {
      const transaction = opened.transaction(STORE, mode, { durability: "strict" });
      running.add(transaction);
      transaction.oncomplete = transaction.onabort = ({ type }) => {
        running.delete(transaction);
        resolve(type === "complete");
      };
      work(transaction.objectStore(STORE));
    } catch {
      resolve(false);
    }
  });
}

/** @param {string} prefix */
const under = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/** All that one tap changes, to be made in one transaction. @type {((store: IDBObjectStore) => void)[]} */
let changes = [];
let changed = Promise.resolve(true);

/** Lets the tap be painted first. Unlike a timer, it does not slow down in a hidden page. */
const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

/** @param {(store: IDBObjectStore) => void} work */
function change(work) {
  if (changes.push(work) > 1) return changed;
  changed = nextTask().then(() => {
    const batch = changes;
    changes = [];
    return transact("readwrite", (store) => {
      for (const each of batch) each(store);
    });
  });
  return changed;
}

/**
 * @param {[string, string][]} entries
 * @param {"add" | "put"} how "add" leaves a value that is already there
 */
export function write(entries, how) {
  return change((store) => {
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
  await changed;
  await transact("readonly", (store) => {
    const keys = store.getAllKeys(under(prefix));
    const values = store.getAll(under(prefix));
    values.onsuccess = () => {
      for (const [n, key] of keys.result.entries()) found.set(key, String(values.result[n]));
    };
  });
  return found;
}

/**
 * How many keys there are, without reading any. Null if `unless` is one of them.
 * @param {string} prefix
 * @param {string} unless
 */
export async function count(prefix, unless) {
  /** @type {IDBRequest<number>[]} */
  let counts = [];
  await changed;
  const counted = await transact("readonly", (store) => {
    counts = [store.count(under(prefix)), store.count(unless)];
  });
  return counted && !counts[1].result ? counts[0].result : null;
}

/** @param {string} prefix */
export function erase(prefix) {
  return change((store) => store.delete(under(prefix)));
}
