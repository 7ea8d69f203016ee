// Saves as files, built from the stored strings alone so that it works when Python does not.
// game/table/savefile.py reads them.

import { notify } from "../notices.js";
import { deliver } from "../page/deliver.js";
import { device } from "../page/device.js";
import { familyOf } from "../saga/family.js";
import { fileNameOf } from "../saga/naming.js";
import * as store from "./store.js";

const FORMAT = 2;
// What an import accepts, less room for the decks: a larger shelf is exported as several files.
const MOST = { characters: 12_000_000, records: 80_000, games: 400 };

/** @typedef {{text: string, records: number}} Game */

/** Damage must not spoil the file, so what is not JSON travels as a quoted string. @param {string} stored */
function asJson(stored) {
  try {
    JSON.parse(stored);
    return stored;
  } catch {
    return JSON.stringify(stored);
  }
}

/**
 * @param {string} slot
 * @param {boolean} linked whether it is here only because of another game
 * @returns {Promise<Game>}
 */
async function gameOf(slot, linked) {
  await store.refresh(slot);
  const records = store.read(slot).map(asJson);
  const text = `{${linked ? '"linked":true,' : ""}"log":[\n${records.join(",\n")}\n]}`;
  return { text, records: records.length };
}

/** @type {((slot: string) => {slots?: string[] | null}) | null} */
let askPython = null;

/** @param {NonNullable<typeof askPython>} ask */
export function askPythonForSagas(ask) {
  askPython = ask;
}

/**
 * A game, then the others of its saga. Without Python to choose among copies, all of them go along,
 * and whatever opens the file chooses.
 * @param {string} slot
 */
async function sagaOf(slot) {
  const family = familyOf(slot);
  const [game, ...others] = await Promise.all([slot, ...family].map((each) => gameOf(each, each !== slot)));
  const chosen = (family.length && askPython?.(slot).slots) || family;
  return [game, ...chosen.map((each) => others[family.indexOf(each)])];
}

/** The imported decks: see game/app/own_decks.py. */
function ownDecks() {
  const { decks } = store.noteObject("decks");
  return (Array.isArray(decks) ? decks : []).filter(Boolean).map(({ id, game, name }) => {
    const chosen = store.note(`chosen-deck:${game}`) === id;
    return `{"name":${JSON.stringify(String(name))},"chosen":${chosen},"deck":${asJson(store.note(`deck:${id}`))}}`;
  });
}

/**
 * @param {Game[]} games
 * @param {string[]} decks
 */
function fileOf(games, decks = []) {
  const logs = games.map(({ text }) => text).join(",\n");
  const cards = decks.length ? `,"decks":[\n${decks.join(",\n")}\n]` : "";
  return `{"app":"regnal","format":${FORMAT},"games":[\n${logs}\n]${cards}}\n`;
}

/** The games of each file. @param {Game[]} games */
function parted(games) {
  /** @type {Game[][]} */
  const parts = [];
  let [characters, records] = [Infinity, 0];
  for (const game of games) {
    characters += game.text.length;
    records += game.records;
    if (characters > MOST.characters || records > MOST.records || parts.at(-1)?.length === MOST.games) {
      parts.push([]);
      [characters, records] = [game.text.length, game.records];
    }
    parts.at(-1)?.push(game);
  }
  return parts;
}

/**
 * @param {string} name
 * @param {string[]} files
 * @param {"share" | "download"} [how]
 */
async function deliverEach(name, files, how) {
  for (const [n, text] of files.entries()) {
    await deliver({ name: `${name}${n ? ` part ${n + 1}` : ""}.json`, type: "application/json", text }, how);
  }
}

/** @param {string} slot */
export const saveText = async (slot) => fileOf(await sagaOf(slot));

/**
 * @param {string} slot
 * @param {"share" | "download"} [how]
 */
export async function exportOne(slot, how) {
  const saga = await sagaOf(slot);
  if (saga.length > 1) {
    const others = saga.length > 2 ? `${saga.length - 1} other games` : "other game";
    notify({ id: "saga", text: `This export also holds the ${others} of its saga.`, seconds: 6 });
  }
  const files = parted(saga).map((part) => fileOf(part));
  await deliverEach(fileNameOf(slot), files, how);
}

export async function exportAll() {
  const games = [];
  for (const slot of store.slots()) games.push(await gameOf(slot, false));
  const [first = [], ...rest] = parted(games);
  const decks = ownDecks();
  if (!first.length && !decks.length)
    return notify({ id: "export", text: "Nothing is saved yet.", seconds: 4 });
  const files = [fileOf(first, decks), ...rest.map((part) => fileOf(part))];
  await deliverEach(`Regnal games ${device.today()}`, files);
}
