// After a change of language, has Python word each saved game's line afresh, while Home is idle.

import { askPython } from "../page.js";
import { isForeign, reword } from "../storage/listing.js";
import * as store from "../storage/store.js";
import { showWords } from "./shelf.js";

/** Once each, or two tabs in two languages would undo each other for ever. @type {Set<string>} */
const reworded = new Set();
let rewording = false;

const atLeisure = () =>
  store.known && "ready" in document.documentElement.dataset && Boolean(document.querySelector("#shelf"));
const pause = () => new Promise((resolve) => setTimeout(resolve));

/** Python replays the game a slice at a time: see game/app/saves/rewording.py. @param {string} slot */
async function wordingOf(slot) {
  const records = await store.records(slot);
  for (let begun = false; ; begun = true) {
    await pause();
    if (!atLeisure()) return null;
    const reply = begun
      ? askPython("go-on-rewording", {})
      : askPython("reword-listing", { of: slot, records });
    if (!reply?.piece) return {};
    if (reply.piece.wording) return reply.piece.wording;
  }
}

/** Until its turn comes, and if a store is silent, a game is listed in the words that it had. */
async function rewordShelf() {
  if (rewording || !atLeisure()) return;
  rewording = true;
  try {
    for (const slot of [...store.slots(), ...store.binned()]) {
      if (reworded.has(slot) || !isForeign(slot)) continue;
      if (!atLeisure()) break;
      if (await reword(slot, () => wordingOf(slot))) reworded.add(slot);
      showWords();
    }
  } catch (error) {
    if (!(error instanceof store.Unanswered)) throw error;
  } finally {
    rewording = false;
  }
}

export function keepShelfInLanguage() {
  addEventListener("regnal:shelf", rewordShelf);
  new MutationObserver(rewordShelf).observe(document.documentElement, { attributeFilter: ["data-ready"] });
}
