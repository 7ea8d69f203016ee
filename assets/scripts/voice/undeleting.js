// Erases a deleted recording's audio from storage, with a copy in memory for as long as Undo is offered.

import { attachment, chunkCount, keepChunk } from "../storage/attachments.js";
import * as store from "../storage/store.js";
import { voices } from "./state.js";

const state = {
  /** Deleted sounds, by file. @type {Map<string, Blob | null>} */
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

/** Resolves once the sound of any recording that was just brought back can be read. */
export const whenRestored = () => state.queue;

/**
 * Erases the audio of recordings that have left the open game, and stores it again for any that are back.
 * @param {string[]} before their files
 * @param {string[]} after
 * @param {boolean} undoable whether Undo is offered for those that have left
 */
export function onRecordingsChanged(before, after, undoable) {
  const gone = before.filter((file) => !after.includes(file));
  if (gone.length)
    enqueue(async () => {
      await voices.written;
      for (const file of undoable ? gone : []) state.deleted.set(file, await attachment(file));
      await store.sweepInTurn();
    });
  for (const file of after.filter((each) => !before.includes(each)))
    enqueue(async () => {
      const sound = state.deleted.get(file);
      if (sound && !(await chunkCount(file))) keepChunk(file, 0, await sound.arrayBuffer());
      state.deleted.delete(file);
    });
}

/** Drops the copies. Called when the game is left, after which no Undo is offered. */
export const forgetDeletions = () => enqueue(async () => state.deleted.clear());
