// The one queue for all that is written to IndexedDB. It commits in batches, and backs off while they fail.

const BATCH = { entries: 400, size: 1_000_000 };
const BACK_OFF_MS = { first: 1000, longest: 8000 };

/** @typedef {string | ArrayBuffer} Value */
/** @typedef {"add" | "put"} How "add" leaves a value that is already there */
/** @typedef {{value: Value, how: How, group: number}} Write those of one group are committed together */
/** @typedef {{key: string, isPrefix: boolean}} Erasure */

/** @type {(erasure: Erasure, key: string) => boolean} */
const covers = (erasure, key) => (erasure.isPrefix ? key.startsWith(erasure.key) : key === erasure.key);

export class WriteQueue {
  /** What is not yet on disk, in the order in which it goes there. @type {Map<string, Write>} */
  pendingWrites = new Map();
  /** @type {Set<Erasure>} */
  pendingErasures = new Set();
  /** Called whenever the queue has emptied. */
  onEmpty = () => {};
  #groups = 0;
  /** The flush that has not started yet, which later writes can still join. @type {Promise<boolean> | null} */
  #nextFlush = null;
  #latestFlush = Promise.resolve(true);
  #backOffMs = BACK_OFF_MS.first;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retryTimer;
  #disk;

  /**
   * @param {object} disk
   * @param {(writes: [string, Write][]) => Promise<unknown>} disk.write commits one transaction, or rejects
   * @param {(erasures: Erasure[]) => Promise<unknown>} disk.erase likewise
   * @param {() => Promise<unknown>} disk.pause awaited before a flush, so that a tap is painted first
   */
  constructor(disk) {
    this.#disk = disk;
  }

  /**
   * @param {Iterable<[string, Value]>} entries
   * @param {How} how
   * @returns {Promise<boolean>} whether they are on disk. If not, they stay queued.
   */
  write(entries, how) {
    const group = ++this.#groups;
    for (const [key, value] of entries) {
      if (how === "add" && this.pendingWrites.has(key)) continue;
      this.pendingWrites.delete(key);
      this.pendingWrites.set(key, { value, how, group });
    }
    return this.#retryTimer ? Promise.resolve(false) : this.flushPending();
  }

  /** Does not wait out a back-off, since it may be what makes room. @param {Erasure} erasure */
  erase(erasure) {
    for (const key of this.pendingWrites.keys()) if (covers(erasure, key)) this.pendingWrites.delete(key);
    this.pendingErasures.add(erasure);
    return this.flushPending();
  }

  /** Whether the disk's copy of this key is about to go. @param {string} key */
  isErased(key) {
    return [...this.pendingErasures].some((erasure) => covers(erasure, key));
  }

  /** Tries at once to commit everything. @returns {Promise<boolean>} whether it all is on disk */
  flushPending() {
    this.#nextFlush ??= this.#latestFlush.then(this.#disk.pause).then(() => {
      this.#nextFlush = null;
      return this.#commitAll();
    });
    this.#latestFlush = this.#nextFlush;
    return this.#nextFlush;
  }

  async #commitAll() {
    clearTimeout(this.#retryTimer);
    try {
      while (this.pendingErasures.size || this.pendingWrites.size) await this.#commitBatch();
    } catch {
      this.#retryTimer = setTimeout(() => this.flushPending(), this.#backOffMs);
      this.#backOffMs = Math.min(2 * this.#backOffMs, BACK_OFF_MS.longest);
      return false;
    }
    [this.#retryTimer, this.#backOffMs] = [undefined, BACK_OFF_MS.first];
    this.onEmpty();
    return true;
  }

  /** Erasures go first and by themselves, so that they succeed when there is no room to write. */
  async #commitBatch() {
    const erasures = [...this.pendingErasures];
    if (erasures.length) {
      await this.#disk.erase(erasures);
      for (const erasure of erasures) this.pendingErasures.delete(erasure);
      return;
    }
    const writes = this.#firstBatch();
    await this.#disk.write(writes);
    for (const [key, write] of writes)
      if (this.pendingWrites.get(key) === write) this.pendingWrites.delete(key);
  }

  #firstBatch() {
    /** @type {[string, Write][]} */
    const batch = [];
    let size = 0;
    for (const [key, write] of this.pendingWrites) {
      const full = batch.length >= BATCH.entries || size >= BATCH.size;
      if (full && write.group !== batch.at(-1)?.[1].group) break;
      batch.push([key, write]);
      size += typeof write.value === "string" ? write.value.length : write.value.byteLength;
    }
    return batch;
  }
}
