// What storage does for itself: when the page starts, and after the shelf has changed.

import * as backup from "./backup.js";
import { eraseOverdue, finishErasures } from "./bin.js";
import { Unanswered } from "./connection.js";
import { prefixOf } from "./games.js";
import { moveIdleOut } from "./idle.js";
import { dayOf, listing } from "./listing.js";
import * as local from "./local.js";
import * as notes from "./notes.js";

const RETRY_MS = 1000;

/** @param {unknown} error */
function ignoreSilence(error) {
  if (!(error instanceof Unanswered)) throw error;
}

/** Release 1's summaries lack what the header says, and their stamp was their date. @param {string} slot */
async function completeSummary(slot) {
  const [name, key] = [`summary:${slot}`, `${prefixOf(slot)}0`];
  const header = local.get(key) ?? (await backup.read(key)).get(key);
  try {
    const { game: kind, created } = JSON.parse(header ?? "");
    const played = dayOf(new Date(notes.stamp(name)));
    notes.amend(name, JSON.stringify({ kind, created, played, ...notes.noteObject(name) }));
  } catch {
    // A damaged game is listed without them.
  }
}

let tidying = Promise.resolve();
let queued = false;

/** Makes room in localStorage. If IndexedDB is silent, that waits for another time. */
export function tidy() {
  if (queued) return tidying;
  queued = true;
  tidying = tidying.then(() => {
    queued = false;
    return notes.known ? moveIdleOut().catch(ignoreSilence) : undefined;
  });
  return tidying;
}

/** Resolves when IndexedDB has answered, which may be never. */
export async function recover() {
  local.measure(); // While Python starts, and not at the first tap.
  while (!notes.known) {
    await notes.learn().catch(ignoreSilence);
    if (!notes.known) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  finishErasures();
  eraseOverdue();
  const incomplete = notes.namesAfter("summary:").filter((slot) => !listing(slot).kind);
  await Promise.all(incomplete.map(completeSummary)).catch(ignoreSilence);
}
