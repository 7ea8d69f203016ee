// Exports one game or all of them. It reads the stored records alone, so it works when Python does not.

import { _, ngettext } from "../language.js";
import { notify } from "../notices.js";
import { copy, deliver } from "../page/deliver.js";
import { device } from "../page/device.js";
import { familyOf } from "../saga/family.js";
import { fileNameOf } from "../saga/naming.js";
import { packed } from "./archive.js";
import { sizes } from "./attachments.js";
import { counted } from "./file-names.js";
import { mayHoldOldDrafts } from "./older.js";
import { asJson, exportedGame, saveFile, saveFiles } from "./save-file.js";
import * as store from "./store.js";
import { retryUntilReady } from "./waiting.js";

// So that each zip imports, and a tablet has the memory to make it.
const MOST_IN_A_ZIP = { files: 3000, bytes: 150_000_000 };

/** @typedef {import("./save-file.js").ExportedGame & {hasOldDrafts: boolean}} Game */
/** @typedef {import("./save-file.js").SaveFile} SaveFile */

/** Python's help, which other scripts plug in. */
export const beforeExporting = {
  /** Rids old games of deleted words. @type {(slots: string[]) => Promise<void>} */
  upgrade: async () => {},
  /** Does so for a copy of one log. @type {(records: string[]) => string[]} */
  upgradedCopy: (records) => records,
  /** Gives the one linked copy of each other game of a saga. @type {((slot: string) => string[] | undefined) | null} */
  chooseSaga: null,
};

/** @param {string} slot @param {string[]} stored @param {Parameters<typeof exportedGame>[2]} choices @returns {Game} */
function cleanGame(slot, stored, choices) {
  const records = mayHoldOldDrafts(stored) ? beforeExporting.upgradedCopy(stored) : stored;
  return { ...exportedGame(slot, records, choices), hasOldDrafts: mayHoldOldDrafts(records) };
}

/** Settles at once, unless a game holds deleted words: then only if the table wants it so. @param {Game[]} games @returns {Promise<void>} */
function agreeToOldDrafts(games) {
  const text = _(
    "A game from an earlier version still holds words that were changed or deleted, and Regnal cannot take them out now.",
  );
  return new Promise((resolve) => {
    const actions = [{ label: _("Export it with those words"), run: resolve }];
    if (games.some((game) => game.hasOldDrafts)) notify({ id: "export", text, actions });
    else resolve();
  });
}

/** @param {string} file @param {number} index */
const partName = (file, index) => (index ? _("{file} part {number}", { file, number: index + 1 }) : file);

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
  const { chooseSaga } = beforeExporting;
  if (family.length && chooseSaga) await store.loadGames([slot, ...family]);
  return [slot, ...((family.length && chooseSaga?.(slot)) || soundFamily(slot))];
}

/**
 * Reads games for an export, and waits if a store is silent.
 * @param {() => Promise<string[]>} find gives their slots
 * @param {(slot: string, records: string[], place: number) => Game} exported
 * @param {{label: string, run: () => unknown}} fallback
 * @returns {Promise<Game[] | null>} null if the table stopped waiting
 */
async function readGames(find, exported, fallback) {
  const slots = await retryUntilReady(find, fallback);
  if (!slots) return null;
  await beforeExporting.upgrade(slots).catch(() => {});
  const read = await retryUntilReady(async () => {
    const games = [];
    for (const [place, slot] of slots.entries()) games.push(exported(slot, await store.records(slot), place));
    return games;
  }, fallback);
  await agreeToOldDrafts(read ?? []);
  return read;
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
    const [deck, first] = [store.note(`deck:${id}`), store.note(`first-deck:${id}`)];
    const unedited = first && `,"first":${asJson(first)}`;
    return `{"name":${JSON.stringify(String(name))},"chosen":${chosen},"deck":${asJson(deck)}${unedited}}`;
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

/**
 * @param {string} name
 * @param {SaveFile[]} files
 * @param {"share" | "download"} [how]
 */
async function deliverPlain(name, files, how) {
  for (const [n, { text }] of files.entries()) {
    await deliver({ name: `${partName(name, n)}.json`, type: "application/json", text }, how);
  }
}

/** Splits a file's attachments among as few zips as will hold them. @param {string[]} files @param {Map<string, number>} size */
function inZips(files, size) {
  /** @type {string[][]} */
  const zips = [[]];
  let bytes = 0;
  for (const file of files) {
    bytes += size.get(file) ?? 0;
    if (bytes > MOST_IN_A_ZIP.bytes || zips[0].length === MOST_IN_A_ZIP.files) {
      zips.unshift([]);
      bytes = size.get(file) ?? 0;
    }
    zips[0].push(file);
  }
  return zips;
}

/** Says that an export lacks attachments which its games name. @param {string[]} files */
export function reportMissing(files) {
  const { recordings, photos } = counted(files);
  const said = [
    recordings &&
      ngettext(
        "{count} recording is not on this tablet, so the export lacks it.",
        "{count} recordings are not on this tablet, so the export lacks them.",
        recordings,
      ),
    photos &&
      ngettext(
        "{count} photo is not on this tablet, so the export lacks it.",
        "{count} photos are not on this tablet, so the export lacks them.",
        photos,
      ),
  ];
  if (files.length) notify({ id: "voices", text: said.filter(Boolean).join(" ") });
}

/** As zips, or as plain saves if none of their attachments is here. @param {string} name @param {SaveFile[]} files */
async function deliverWithAttachments(name, files) {
  const named = new Set(files.flatMap((file) => file.attachments));
  const size = named.size ? await retryUntilReady(sizes) : new Map();
  if (!size) return;
  const missing = [...named].filter((file) => !size.has(file));
  reportMissing(missing);
  if (missing.length === named.size) return deliverPlain(name, files);
  const zips = files.flatMap(({ text, attachments }) => {
    const here = attachments.filter((file) => size.has(file));
    return inZips(here, size).map((inside) => ({ save: text, inside }));
  });
  for (const [n, { save, inside }] of zips.entries()) {
    const text = await packed(save, inside);
    await deliver({ name: `${partName(name, n)}.zip`, type: text.type, text });
  }
}

/**
 * What the table can do if IndexedDB never answers, so that it cannot trap what localStorage has.
 * @param {string} name
 * @param {() => Game[]} games
 * @param {() => string} besides
 */
const onlyWhatIsHere = (name, games, besides = () => "") => ({
  label: _("Export only what is here"),
  async run() {
    const here = withRecords(games());
    await agreeToOldDrafts(here);
    await deliverPlain(_("{file} incomplete", { file: name }), saveFiles(here, besides()));
  },
});

/** A game and its saga. Null if there is nothing to export, or the table stopped waiting. @param {string} slot @param {boolean} withLines */
async function readSaga(slot, withLines) {
  /** @type {(each: string, records: string[], place: number) => Game} */
  const exported = (each, records, place) => cleanGame(each, records, { linked: place > 0, withLines });
  const here = () =>
    [slot, ...soundFamily(slot)].map((each, n) => exported(each, store.recordsHere(each), n));
  const saga = await readGames(() => sagaOf(slot), exported, onlyWhatIsHere(fileNameOf(slot), here));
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

/** @param {Game[]} saga @param {boolean} withLines */
function sayAttachmentsAreLeftOut(saga, withLines) {
  const { recordings, photos } = counted(saveFile(saga).attachments);
  const said = [
    recordings &&
      ngettext(
        "A plain save leaves out {count} recording.",
        "A plain save leaves out {count} recordings.",
        recordings,
      ),
    photos &&
      ngettext("A plain save leaves out {count} photo.", "A plain save leaves out {count} photos.", photos),
  ];
  const text = said.filter(Boolean).join(" ");
  const actions = [
    {
      label: photos ? _("Export as a zip") : _("Export with voices"),
      run: () => exportOne(saga[0].slot, "zip", withLines),
    },
  ];
  if (text) notify({ id: "voices", text, actions });
}

/**
 * Exports a game, with the others of its saga.
 * @param {string} slot
 * @param {string} how "zip", "copy", "share", "download", or "" for whichever of the last two suits the tablet
 * @param {boolean} withLines whether its lines and veils go too
 */
export async function exportOne(slot, how, withLines) {
  const reading = readSaga(slot, withLines);
  // Safari copies only during the tap. With nothing to export this never settles, which leaves the clipboard alone.
  if (how === "copy") copy(reading.then((saga) => (saga ? saveFile(saga).text : new Promise(() => {}))));
  const saga = await reading;
  if (!saga) return;
  if (how !== "zip") sayAttachmentsAreLeftOut(saga, withLines);
  if (how === "copy") return;
  if (saga.length > 1) {
    const text = ngettext(
      "This export also holds the other game of its saga.",
      "This export also holds the {count} other games of its saga.",
      saga.length - 1,
    );
    notify({ id: "saga", text, seconds: 6 });
  }
  const [name, files] = [fileNameOf(slot), saveFiles(saga)];
  if (how === "zip") await deliverWithAttachments(name, files);
  else await deliverPlain(name, files, how === "share" || how === "download" ? how : undefined);
}

export async function exportAll() {
  const name = _("Regnal games {date}", { date: device.today() });
  /** @type {(slot: string, records: string[]) => Game} */
  const exported = (slot, records) => cleanGame(slot, records, { withLines: true });
  const here = () => store.slots().map((slot) => exported(slot, store.recordsHere(slot)));
  const games = await readGames(store.allSlots, exported, onlyWhatIsHere(name, here, extras));
  if (!games) return;
  const besides = extras();
  if (!games.length && !besides) notify({ id: "export", text: _("Nothing is saved yet."), seconds: 4 });
  else await deliverWithAttachments(name, saveFiles(withRecords(games), besides));
}
