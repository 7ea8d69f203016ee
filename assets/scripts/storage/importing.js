// Runs an import a slice at a time, with its progress in view. game/app/saves/importing.py checks and adds the
// games, and after each batch has this store their attachments and say whether all of it is on disk.

import { _, ngettext } from "../language.js";
import { dismiss, notify } from "../notices.js";
import { loadForPython } from "../page/loading.js";
import { handleInPage, pythonIsReady, request } from "../page.js";
import { keepChunk, sizes } from "./attachments.js";
import { queue } from "./database.js";
import { counted, isPhoto } from "./file-names.js";
import * as store from "./store.js";

const QUICK_MS = 300; // an import that takes less shows no progress

/** @typedef {import("./archive.js").Picked["attachments"]} Attachments */

/**
 * Stores those of the wanted attachments that came with the import and are not here yet.
 * @param {string[]} wanted
 * @param {Attachments} picked
 */
async function storeAttachments(wanted, picked) {
  const here = wanted.length ? await sizes().catch(() => null) : new Map();
  const absent = wanted.filter((file) => !here?.has(file));
  const brought = absent.filter((file) => picked.has(file));
  // One that is here in other chunks would be doubled, so nothing is stored unless that is known.
  for (const file of here ? brought : [])
    keepChunk(file, 0, await (picked.get(file) ?? new Blob()).arrayBuffer());
  const stored = brought.length ? here !== null && (await queue.flushPending()) : await store.settled();
  return { stored, added: brought.length, missing: counted(absent.filter((file) => !picked.has(file))) };
}

/** Attachments that were picked with no save go to the games here that name them. @param {Attachments} picked */
async function importAttachments(picked) {
  const named = new Set(store.slots().flatMap((slot) => store.listing(slot).attachments.split(" ")));
  const wanted = [...picked.keys()].filter((file) => named.has(file));
  const { stored } = await storeAttachments(wanted, picked);
  const { recordings, photos } = counted(wanted);
  const imported = [
    recordings && ngettext("Imported {count} recording.", "Imported {count} recordings.", recordings),
    photos && ngettext("Imported {count} photo.", "Imported {count} photos.", photos),
  ];
  const text = !wanted.length
    ? [...picked.keys()].some(isPhoto)
      ? _("No game here has these files. Pick them together with their save.")
      : _("No game here has these recordings. Pick them together with their save.")
    : stored
      ? imported.filter(Boolean).join(" ")
      : _("This browser would not store it: it may be out of room. Keep the file.");
  notify({ id: "imported", text });
}

/**
 * @param {string} action the one that begins it
 * @param {import("../page/taps.js").Fields} fields
 * @param {import("../page/taps.js").Extra} extra
 */
async function runImport(action, fields, extra) {
  await pythonIsReady;
  const picked = extra.attachments ?? new Map();
  if (picked.size && !extra.file) return importAttachments(picked);
  const began = performance.now();
  let step = (await request(action, fields, extra))?.payload;
  while (step) {
    if (!step.load && performance.now() - began > QUICK_MS)
      notify({ id: "importing", text: _("Importing"), progress: step.done });
    if (step.load && !(await loadForPython(step.load))) break;
    const answer = step.store && (await storeAttachments(step.store, picked));
    if (answer && store.health() !== "fine") await store.tidy();
    await new Promise((resolve) => setTimeout(resolve));
    const said = answer
      ? {
          stored: answer.stored ? "yes" : "",
          missing: String(answer.missing.recordings),
          "missing-photos": String(answer.missing.photos),
        }
      : {};
    step = (
      await request(
        "continue-import",
        /** @type {Record<string, string>} */ (said),
        extra.from && { from: extra.from },
      )
    )?.payload;
  }
  dismiss("importing");
}

export function startImporting() {
  /** Imports take turns. @type {Promise<unknown>} */
  let latest = Promise.resolve();
  for (const action of ["import", "salvage"])
    handleInPage(action, (fields, extra) => {
      latest = latest.then(() => runImport(action, fields, extra)).catch(reportError);
    });
}
