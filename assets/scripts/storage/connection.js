// The connection to IndexedDB, which may be slow, silent, closed under us or forbidden.

const NAME = "regnal";
const STORE = "values";
// Safari's open() has been known never to answer.
const TIMEOUT_MS = 3000;
// How a browser says that it has no IndexedDB for this page.
const FORBIDDING = ["SecurityError", "InvalidStateError"];

/** IndexedDB has not said what it holds, which is not to say that it holds nothing. */
export class Unanswered extends Error {}
/** This page may not use IndexedDB at all. */
export class Forbidden extends Unanswered {}

const state = {
  /** @type {IDBDatabase | null} */
  database: null,
  /** @type {Promise<IDBDatabase> | null} */
  opening: null,
  /** Each is told by whichever request opens first, however late. @type {Set<(opened: IDBDatabase) => void>} */
  waiting: new Set(),
  /** @type {Set<IDBTransaction>} */
  running: new Set(),
  /** It doubles whenever a transaction runs out of time, so that one which is only slow gets done. */
  timeoutMs: TIMEOUT_MS,
  /** Whether the browser is keeping this page for Back. */
  frozen: false,
};

/** @param {IDBTransaction} transaction */
function abandon(transaction) {
  try {
    transaction.abort();
  } catch {
    // It is already committing.
  }
}

// WebKit freezes a page that it keeps for Back with its transactions open, and every later page waits on them.
addEventListener("pagehide", ({ persisted }) => {
  state.frozen = persisted;
  if (state.frozen) state.running.forEach(abandon);
});
addEventListener("pageshow", () => {
  state.frozen = false;
});

/** @param {IDBDatabase} opened */
function drop(opened) {
  opened.close();
  if (state.database === opened) state.database = null;
}

/** @param {IDBDatabase} opened */
function adopt(opened) {
  if (state.database) return opened.close();
  state.database = opened;
  opened.onclose = opened.onversionchange = () => drop(opened);
  for (const tell of state.waiting) tell(opened);
  state.waiting.clear();
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    state.waiting.add(resolve);
    setTimeout(() => reject(new Unanswered()), TIMEOUT_MS);
    try {
      const request = indexedDB.open(NAME, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      request.onsuccess = () => adopt(request.result);
      request.onerror = () =>
        reject(FORBIDDING.includes(request.error?.name ?? "") ? new Forbidden() : new Unanswered());
    } catch {
      reject(new Forbidden());
    }
  });
}

function connected() {
  if (state.database) return state.database;
  state.opening ??= open().finally(() => {
    state.opening = null;
  });
  return state.opening;
}

/**
 * Runs one transaction, and once more on a new connection if that fails.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => T} work makes the requests; it may be run twice
 * @returns {Promise<T>} what `work` gave, once it is on disk. Otherwise it rejects with Unanswered.
 */
export async function transact(mode, work, mayRetry = true) {
  const opened = await connected();
  if (state.frozen) throw new Unanswered();
  return new Promise((resolve, reject) => {
    // A connection can close without a word, as Safari's do while a tablet sleeps.
    const failed = () => {
      drop(opened);
      if (mayRetry) resolve(transact(mode, work, false));
      else reject(new Unanswered());
    };
    try {
      const transaction = opened.transaction(STORE, mode, { durability: "strict" });
      const made = work(transaction.objectStore(STORE));
      state.running.add(transaction);
      const timer = setTimeout(() => {
        state.timeoutMs *= 2;
        mayRetry = false;
        abandon(transaction);
        failed();
      }, state.timeoutMs);
      transaction.oncomplete = transaction.onabort = ({ type }) => {
        clearTimeout(timer);
        state.running.delete(transaction);
        if (type === "complete") resolve(made);
        else failed();
      };
    } catch {
      failed();
    }
  });
}
