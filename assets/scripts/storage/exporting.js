// Saves as files, built from the stored strings alone so that it works when Python does not.
// game/table/savefile.py reads them, and writes the same for the command: a test holds the two equal.

import { _, ngettext } from "../language.js";
import { notify } from "../notices.js";
import { deliver } from "../page/deliver.js";
import { device } from "../page/device.js";
import { familyOf } from "../saga/family.js";
import { fileNameOf } from "../saga/naming.js";
import { packed } from "../voice/archive.js";
import { sizes, voicesOf } from "../voice/shelf.js";
import * as store from "./store.js";
import { patiently } from "./waiting.js";

const FORMAT = 3;
// Within what an import accepts: a larger shelf is exported as several files.
const MOST = { bytes: 12_000_000, records: 80_000, games: 400, voices: 3000, voiceBytes: 150_000_000 };

/** @typedef {{slot: string, text: string, records: number}} Game */

/** @type {((slot: string) => {slots?: string[] | null}) | null} */
let askPython = null;

/** @param {NonNullable<typeof askPython>} ask */
export function askPythonForSagas(ask) {
  askPython = ask;
}

/** @param {string} text */
const bytesOf = (text) => new Blob([text]).size;

/** @param {string} file @param {number} index */
const partName = (file, index) => (index ? _("{file} part {number}", { file, number: index + 1 }) : file);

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
  const lost = games.filter((game) => !game.records).map(({ slot }) => store.listing(slot).title);
  const titles = lost
    .slice(0, 3)
    .map((title) => _("“{title}”", { title }))
    .join(", ");
  const text =
    lost.length > 3
      ? ngettext(
          "Could not be read, so not exported: {titles} and {count} more.",
          "Could not be read, so not exported: {titles} and {count} more.",
          lost.length - 3,
          { titles },
        )
      : _("Could not be read, so not exported: {titles}.", { titles });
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

/** See game/app/worlds/own_settings.py. */
const ownSettings = () =>
  (store.note("settings").match(/\S+/g) ?? []).map((id) => asJson(store.note(`setting:${id}`)));

/** What a backup holds besides games, as members of its object. */
const extras = () =>
  Object.entries({ decks: ownDecks(), settings: ownSettings() })
    .map(([name, texts]) => (texts.length ? `,"${name}":[\n${texts.join(",\n")}\n]` : ""))
    .join("");

/** @param {Game[]} games */
function fileOf(games, besides = "") {
  const logs = games.map(({ text }) => text).join(",\n");
  return `{"app":"regnal","format":${FORMAT},"games":[\n${logs}\n]${besides}}\n`;
}

/**
 * @param {Game[]} games
 * @param {string} besides goes in the first
 */
function filesOf(games, besides = "") {
  /** @type {Game[][]} */
  const parts = besides ? [[]] : [];
  let [bytes, records] = [besides ? bytesOf(besides) : Infinity, 0];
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
  return parts.map((part, n) => fileOf(part, n ? "" : besides));
}

/**
 * @param {string} name
 * @param {string[]} files
 * @param {"share" | "download"} [how]
 */
async function deliverEach(name, files, how) {
  for (const [n, text] of files.entries()) {
    await deliver({ name: `${partName(name, n)}.json`, type: "application/json", text }, how);
  }
}

/**
 * As zips that each import, and that a tablet has the memory to make.
 * @param {string} name
 * @param {string[]} files
 * @param {"share" | "download"} [how]
 * @returns {Promise<boolean>} false if they have no voices on this tablet
 */
async function deliverWithVoices(name, files, how) {
  const here = await patiently(sizes);
  if (!here) return true;
  const zips = files.flatMap((save) => {
    /** @type {string[][]} */
    const parts = [[]];
    let bytes = 0;
    for (const [file, size] of [...here].filter(([file]) => save.includes(file) && isInForce(file))) {
      bytes += size;
      if (bytes > MOST.voiceBytes || parts[0].length === MOST.voices) {
        parts.unshift([]);
        bytes = size;
      }
      parts[0].push(file);
    }
    return parts.map((voices) => ({ save, voices }));
  });
  if (!zips.some(({ voices }) => voices.length)) return false;
  for (const [n, { save, voices }] of zips.entries()) {
    const text = await packed(save, voices);
    await deliver({ name: `${partName(name, n)}.zip`, type: text.type, text }, how);
  }
  return true;
}

/** A log still names a recording that was deleted, which must not travel. @param {string} file */
const isInForce = (file) => store.slots().some((slot) => store.listing(slot).voices.includes(file));

/** @param {Game[]} games @param {string} slot */
function sayVoicesAreLeftOut(games, slot) {
  if (!games.some((game) => voicesOf(game.slot).length)) return;
  const actions = [{ label: _("Export with voices"), run: () => exportOne(slot, undefined, true) }];
  notify({ id: "voices", text: _("A plain save leaves the voices out."), actions });
}

/**
 * The way on when IndexedDB never answers, so that it cannot trap what localStorage has.
 * @param {string} name
 * @param {() => Game[]} games
 * @param {() => string} besides
 */
const onlyWhatIsHere = (name, games, besides = () => "") => ({
  label: _("Export only what is here"),
  run: () => deliverEach(_("{file} incomplete", { file: name }), filesOf(withRecords(games()), besides())),
});

/** Null if there is nothing to export, or the table stopped waiting for it. @param {string} slot */
async function gathered(slot) {
  const here = () =>
    [slot, ...soundFamily(slot)].map((each, n) => gameOf(each, store.recordsHere(each), n > 0));
  const saga = await patiently(() => sagaOf(slot), onlyWhatIsHere(fileNameOf(slot), here));
  if (!saga) return null;
  if (!store.slots().includes(slot)) {
    notify({
      id: "export",
      text: _("This game is not saved, so there is nothing to export yet."),
      seconds: 6,
    });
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
  if (saga) sayVoicesAreLeftOut(saga, slot);
  return saga ? fileOf(saga) : new Promise(() => {});
}

/**
 * @param {string} slot
 * @param {"share" | "download"} [how]
 */
export async function exportOne(slot, how, voiced = false) {
  const saga = await gathered(slot);
  if (!saga) return;
  if (saga.length > 1) {
    const text = ngettext(
      "This export also holds the other game of its saga.",
      "This export also holds the {count} other games of its saga.",
      saga.length - 1,
    );
    notify({ id: "saga", text, seconds: 6 });
  }
  if (voiced && (await deliverWithVoices(fileNameOf(slot), filesOf(saga), how))) return;
  if (voiced)
    notify({ id: "voices", text: _("None of this game’s recordings is on this tablet."), seconds: 6 });
  else sayVoicesAreLeftOut(saga, slot);
  await deliverEach(fileNameOf(slot), filesOf(saga), how);
}

export async function exportAll() {
  const name = _("Regnal games {date}", { date: device.today() });
  const here = () => store.slots().map((slot) => gameOf(slot, store.recordsHere(slot)));
  const games = await patiently(everyGame, onlyWhatIsHere(name, here, extras));
  if (!games) return;
  const besides = extras();
  if (!games.length && !besides)
    return notify({ id: "export", text: _("Nothing is saved yet."), seconds: 4 });
  const [files, voiced] = [
    filesOf(withRecords(games), besides),
    games.some(({ slot }) => voicesOf(slot).length),
  ];
  if (!voiced || !(await deliverWithVoices(name, files))) await deliverEach(name, files);
}
