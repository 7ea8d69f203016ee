// Builds the text of a save from stored records alone, so that exporting works when Python does not.
// game/table/savefile.py reads it, and writes the same for the command: a test holds the two equal.

import { attachmentsOfOld } from "./older.js";
import { MOST_RECORDS, parsed } from "./records.js";

export const FORMAT = 3;
// Within what an import accepts: a larger shelf is exported as several files.
const MOST = { bytes: 12_000_000, records: MOST_RECORDS, games: 400 };
const PRIVATE = ["lines", "veils", "themes"];

/** @typedef {{slot: string, text: string, records: number, attachments: string[]}} ExportedGame */
/** @typedef {{text: string, attachments: string[]}} SaveFile */

/** Damage must not spoil the file, so what is not JSON travels as a quoted string. @param {string} stored */
export function asJson(stored) {
  try {
    JSON.parse(stored);
    return stored;
  } catch {
    return JSON.stringify(stored);
  }
}

/** The files that a telling names. @param {any} telling @returns {string[]} */
function attachmentsOf(telling) {
  const named = [telling?.recordings, telling?.photos].filter(Array.isArray).flat();
  return named.length ? named.map((each) => each?.file) : attachmentsOfOld(telling);
}

/** @param {any} telling @param {number} format */
function withoutPrivateWords(telling, format) {
  if (!PRIVATE.includes(telling?.key) || !(telling.text || telling.withheld)) return telling;
  return { key: telling.key, text: "", ...(format >= FORMAT && { withheld: true }) };
}

/**
 * One game as it is exported: each telling only as it now stands.
 * @param {string} slot
 * @param {string[]} stored its records
 * @param {{linked?: boolean, withLines: boolean}} choices `linked` if it only comes along with another game
 * @returns {ExportedGame}
 */
export function exportedGame(slot, stored, { linked, withLines }) {
  const toldLater = new Set();
  /** @type {string[]} */
  const attachments = [];
  /** @param {string} text */
  function exported(text) {
    const record = text.includes('"tell"') ? parsed(text) : null;
    if (!record || !Array.isArray(record.tell)) return asJson(text);
    // A browser that was killed may not have erased an earlier draft yet. Only Python can do so for an old log.
    const standing = record.tell.filter((telling) => record.v < FORMAT || !toldLater.has(telling?.key));
    for (const telling of standing) toldLater.add(telling?.key);
    attachments.push(...standing.flatMap(attachmentsOf));
    const tell = withLines ? standing : standing.map((telling) => withoutPrivateWords(telling, record.v));
    return JSON.stringify(tell) === JSON.stringify(record.tell) ? text : JSON.stringify({ ...record, tell });
  }
  const log = [...stored].reverse().map(exported).reverse().join(",\n");
  return {
    slot,
    text: `{${linked ? '"linked":true,' : ""}"log":[\n${log}\n]}`,
    records: stored.length,
    attachments,
  };
}

/**
 * @param {ExportedGame[]} games
 * @param {string} besides more members of the file's object, each after a comma
 * @returns {SaveFile}
 */
export function saveFile(games, besides = "") {
  const logs = games.map(({ text }) => text).join(",\n");
  return {
    text: `{"app":"regnal","format":${FORMAT},"games":[\n${logs}\n]${besides}}\n`,
    attachments: [...new Set(games.flatMap((game) => game.attachments))],
  };
}

/**
 * As few files as will each import.
 * @param {ExportedGame[]} games
 * @param {string} besides goes in the first
 */
export function saveFiles(games, besides = "") {
  /** @type {ExportedGame[][]} */
  const parts = besides ? [[]] : [];
  let [bytes, records] = [besides ? new Blob([besides]).size : Infinity, 0];
  for (const game of games) {
    const { size } = new Blob([game.text]);
    bytes += size;
    records += game.records;
    if (bytes > MOST.bytes || records > MOST.records || parts.at(-1)?.length === MOST.games) {
      parts.push([]);
      [bytes, records] = [size, game.records];
    }
    parts.at(-1)?.push(game);
  }
  return parts.map((part, n) => saveFile(part, n ? "" : besides));
}
