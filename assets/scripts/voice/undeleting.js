// Erases the sound of a deleted recording at once, and keeps it in memory for as long as Undo can bring it back.

import { attachment, chunkCount, keepChunk } from "../storage/attachments.js";
import * as store from "../storage/store.js";
import { voices } from "./state.js";

const state = {
  /** Deleted sounds, by file. @type {Map<string, Blob | null>} */
  deleted: new Map(),
  /** The latest deletion or its undoing. They take turns. @type {Promise<unknown>} */
  work: Promise.resolve(),
};

/** @param {() => Promise<unknown>} work */
function inTurn(work) {
  state.work = state.work
    .then(work)
    .catch((error) => error instanceof store.Unanswered || reportError(error));
}

/** Resolves once the sound of any recording that was just brought back can be read. */
export const restored = () => state.work;

/**
 * Follows a change in the open game's recordings.
 * @param {string[]} before their files
 * @param {string[]} after
 * @param {boolean} undoable whether Undo is offered for any that went
 */
export function followDeletions(before, after, undoable) {
  const gone = before.filter((file) => !after.includes(file));
  if (gone.length)
    inTurn(async () => {
      await voices.written;
      for (const file of undoable ? gone : []) state.deleted.set(file, await attachment(file));
      await store.sweepInTurn();
    });
  for (const file of after.filter((each) => !before.includes(each)))
    inTurn(async () => {
      const sound = state.deleted.get(file);
      if (sound && !(await chunkCount(file))) keepChunk(file, 0, await sound.arrayBuffer());
      state.deleted.delete(file);
    });
}

/** Called when the game is left, which ends every Undo. */
export const forgetDeletions = () => inTurn(async () => state.deleted.clear());
