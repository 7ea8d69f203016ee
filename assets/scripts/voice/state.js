// What the page knows of the open game's recordings. Python owns them: see game/app/play/speaking.py.

/**
 * @typedef {object} Recording see game/table/attachments.py
 * @property {string} file
 * @property {number} seconds 0 until it has ended
 * @property {string} teller
 * @property {string | null} transcript null until the scribe has heard it
 * @property {boolean} held by the X-card
 */

export const voices = {
  /** The open game's slot. */
  slot: "",
  /** By their moment. @type {Record<string, Recording[]>} */
  recordings: {},
  /** Those to whom a recording can be credited. @type {string[]} */
  tellers: [],
  /** The file that the scribe last heard. */
  lastHeard: "",
  /** Files that the scribe found missing or could not read, until a game is next opened. @type {Set<string>} */
  unreadable: new Set(),
  /** Resolves once the last recording's sound has all been handed to storage. @type {Promise<unknown>} */
  written: Promise.resolve(),
};

export const allRecordings = () => Object.values(voices.recordings).flat();

/** @param {string} file */
export const momentOf = (file) =>
  Object.keys(voices.recordings).find((moment) =>
    voices.recordings[moment].some((each) => each.file === file),
  );
