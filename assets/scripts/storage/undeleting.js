// Erases a deleted attachment from storage, with a copy in memory for as long as Undo is offered.

import { attachment, chunkCount, keepChunk } from "./attachments.js";
import * as store from "./store.js";

const state = {
  /** Deleted attachments, by file. @type {Map<string, Blob | null>} */
  deleted: new Map(),
  /** The latest task. Deletions and restorations run one at a time. @type {Promise<unknown>} */
  queue: Promise.resolve(),
};

/** If storage does not answer, the next start erases what is left. @param {() => Promise<unknown>} task */
function enqueue(task) {
  state.queue = state.queue
    .then(task)
    .catch((error) => error instanceof store.Unanswered || reportError(error));
}

/** Resolves once any attachment that was just brought back can be read. */
export const whenRestored = () => state.queue;

/**
 * Erases the attachments that have left the open game, and stores again any that are back.
 * @param {string[]} before their files
 * @param {string[]} after
 * @param {boolean} undoable whether Undo is offered for those that have left
 * @param {Promise<unknown>} written resolves once the latest has been handed to storage
 */
export function onAttachmentsChanged(before, after, undoable, written) {
  const gone = before.filter((file) => !after.includes(file));
  if (gone.length)
    enqueue(async () => {
      await written;
      for (const file of undoable ? gone : []) state.deleted.set(file, await attachment(file));
      await store.sweepInTurn();
    });
  for (const file of after.filter((each) => !before.includes(each)))
    enqueue(async () => {
      const blob = state.deleted.get(file);
      if (blob && !(await chunkCount(file))) keepChunk(file, 0, await blob.arrayBuffer());
      state.deleted.delete(file);
    });
}

/** Drops the copies. Called when the game is left, after which no Undo is offered. */
export const forgetDeletions = () => enqueue(async () => state.deleted.clear());
