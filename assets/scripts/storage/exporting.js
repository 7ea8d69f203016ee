// Saves as files, built from the stored strings alone so that it works when Python does not.
// game/table/savefile.py reads them, and writes the same for the command: a test holds the two equal.

import { notify } from "../notices.js";
import { deliver } from "../page/deliver.js";
import { device } from "../page/device.js";
import { familyOf } from "../saga/family.js";
import { fileNameOf } from "../saga/naming.js";
import * as store from "./store.js";
import { patiently } from "./waiting.js";

const FORMAT = 2;
// Within what an import accepts: a larger shelf is exported as several files.
const MOST = { bytes: 12_000_000, records: 80_000, games: 400 };

/** @typedef {{slot: string, text: string, records: number}} Game */

/** @type {((slot: string) => {slots?: string[] | null}) | null} */
let askPython = null;

/** @param {NonNullable<typeof askPython>} ask */
export function askPythonForSagas(ask) {
  askPython = ask;
}

/** @param {string} text */
const bytesOf = (text) => new Blob([text]).size;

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
 * @param {string[]} stored
 * @param {boolean} linked whether it is here only because of another game
 * @returns {Game}
 */
function gameOf(slot, stored, linked = false) {
  const text = `{${linked ? '"linked":true,' : ""}"log":[\n${stored.map(asJson).join(",\n")}\n]}`;
  return { slot, text, records: stored.length };
}

/** Every copy that might be of this game's saga. @param {string} slot */
const soundFamily = (slot) => familyOf(slot).filter((each) => !store.listing(each).damaged);

/**
 * A game, then the others of its saga. Without Python to choose among copies, all of them go along,
 * and whatever opens the file chooses.
 * @param {string} slot
 */
async function sagaOf(slot) {
  await store.allSlots();
  const family = familyOf(slot);
  if (family.length && askPython) await store.fetchGames([slot, ...family]);
  const others = (family.length && askPython?.(slot).slots) || soundFamily(slot);
  return Promise.all(
    [slot, ...others].map(async (each, n) => gameOf(each, await store.records(each), n > 0)),
  );
}

async function everyGame() {
  const games = [];
  for (const slot of await store.allSlots()) games.push(gameOf(slot, await store.records(slot)));
  return games;
}

/** Leaves out the games of which no record was found, and says which. @param {Game[]} games */
function withRecords(games) {
  const lost = games.filter((game) => !game.records).map(({ slot }) => `“${store.listing(slot).title}”`);
  const more = lost.length > 3 ? ` and ${lost.length - 3} more` : "";
  const text = `Could not be read, so not exported: ${lost.slice(0, 3).join(", ")}${more}.`;
  if (lost.length) notify({ id: "unread", text });
  return games.filter((game) => game.records);
}

/** The imported decks: see game/app/decks/own_decks.py. */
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

/**
 * The decks go in the first.
 * @param {Game[]} games
 * @param {string[]} decks
 */
function filesOf(games, decks = []) {
  /** @type {Game[][]} */
  const parts = decks.length ? [[]] : [];
  let [bytes, records] = [decks.length ? bytesOf(decks.join()) : Infinity, 0];
  for (const game of games) {
    const size = bytesOf(game.text);
    bytes += size;
    records += game.records;
    if (bytes > MOST.bytes || records > MOST.records || parts.at(-1)?.length === MOST.games) {
      parts.push([]);
      [bytes, records] = [size, game.records];
    }
    parts.at(-1)?.push(game);
  }
  return parts.map((part, n) => fileOf(part, n ? [] : decks));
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

/**
 * The way on when IndexedDB never answers, so that it cannot trap what localStorage has.
 * @param {string} name
 * @param {() => Game[]} games
 * @param {() => string[]} decks
 */
const onlyWhatIsHere = (name, games, decks = () => []) => ({
  label: "Export only what is here",
  run: () => deliverEach(`${name} incomplete`, filesOf(withRecords(games()), decks())),
});

/** Null if there is nothing to export, or the table stopped waiting for it. @param {string} slot */
async function gathered(slot) {
  const here = () =>
    [slot, ...soundFamily(slot)].map((each, n) => gameOf(each, store.recordsHere(each), n > 0));
  const saga = await patiently(() => sagaOf(slot), onlyWhatIsHere(fileNameOf(slot), here));
  if (!saga) return null;
  if (!store.slots().includes(slot)) {
    notify({ id: "export", text: "This game is not saved, so there is nothing to export yet.", seconds: 6 });
    return null;
  }
  const read = withRecords(saga);
  return read[0]?.slot === slot ? read : null;
}

/**
 * With nothing to export it never settles, which leaves the clipboard as it is.
 * @param {string} slot
 * @returns {Promise<string>}
 */
export async function saveText(slot) {
  const saga = await gathered(slot);
  return saga ? fileOf(saga) : new Promise(() => {});
}

/**
 * @param {string} slot
 * @param {"share" | "download"} [how]
 */
export async function exportOne(slot, how) {
  const saga = await gathered(slot);
  if (!saga) return;
  if (saga.length > 1) {
    const others = saga.length > 2 ? `${saga.length - 1} other games` : "other game";
    notify({ id: "saga", text: `This export also holds the ${others} of its saga.`, seconds: 6 });
  }
  await deliverEach(fileNameOf(slot), filesOf(saga), how);
}

export async function exportAll() {
  const name = `Regnal games ${device.today()}`;
  const here = () => store.slots().map((slot) => gameOf(slot, store.recordsHere(slot)));
  const games = await patiently(everyGame, onlyWhatIsHere(name, here, ownDecks));
  if (!games) return;
  const decks = ownDecks();
  if (games.length || decks.length) await deliverEach(name, filesOf(withRecords(games), decks));
  else notify({ id: "export", text: "Nothing is saved yet.", seconds: 4 });
}
