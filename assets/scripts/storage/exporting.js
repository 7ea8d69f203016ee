// Saves as files, built from the stored strings alone so that it works when Python does not.
// game/table/savefile.py reads them.

import { deliver } from "../page/deliver.js";
import * as store from "./store.js";

const FORMAT = 1;
// Well under what an import accepts: a larger shelf is exported as several files.
const MOST = { characters: 12_000_000, records: 80_000, games: 400 };

/** @param {string} record */
function isJson(record) {
  try {
    JSON.parse(record);
    return true;
  } catch {
    return false;
  }
}

/** One damaged record must not spoil the file, so it travels as a quoted string. @param {string[]} records */
const gameOf = (records) =>
  `{"log":[\n${records.map((record) => (isJson(record) ? record : JSON.stringify(record))).join(",\n")}\n]}`;

/** @param {string[]} games */
const fileOf = (games) => `{"app":"regnal","format":${FORMAT},"games":[\n${games.join(",\n")}\n]}\n`;

/** @param {string} slot */
async function recordsOf(slot) {
  await store.refresh(slot);
  return store.read(slot);
}

/** @param {string} slot */
export const saveText = async (slot) => fileOf([gameOf(await recordsOf(slot))]);

/**
 * @param {string} slot
 * @param {"share" | "download"} [how]
 */
export async function exportOne(slot, how) {
  const { title, game } = store.noteObject(`summary:${slot}`);
  await deliver(
    { name: `${title || game || "Regnal"}.json`, type: "application/json", text: await saveText(slot) },
    how,
  );
}

export async function exportAll() {
  /** @type {{games: string[], characters: number, records: number}[]} */
  const files = [];
  for (const slot of store.slots()) {
    const records = await recordsOf(slot);
    const game = gameOf(records);
    let file = files.at(-1);
    if (
      !file ||
      file.characters + game.length > MOST.characters ||
      file.records + records.length > MOST.records ||
      file.games.length >= MOST.games
    ) {
      file = { games: [], characters: 0, records: 0 };
      files.push(file);
    }
    file.games.push(game);
    file.characters += game.length;
    file.records += records.length;
  }
  const day = new Date().toISOString().slice(0, 10);
  for (const [n, { games }] of files.entries()) {
    const name = `Regnal games ${day}${n ? ` part ${n + 1}` : ""}.json`;
    await deliver({ name, type: "application/json", text: fileOf(games) });
  }
}
