// Has Python upgrade old games, and list afresh any whose summary is missing or in another language.
// It also has the latest game read ahead. All that is done while Home is idle, a slice at a time: see game/app/saves/refreshing.py.

import { _, language } from "../language.js";
import { dismiss, notify } from "../notices.js";
import { askPython, pythonIsReady, startIsOver } from "../page.js";
import { isOpenElsewhere } from "../storage/claim.js";
import { queue } from "../storage/database.js";
import { beforeExporting } from "../storage/exporting.js";
import { FORMAT } from "../storage/save-file.js";
import * as store from "../storage/store.js";
import { showWords } from "./shelf.js";

// Rewording Home's cards takes a while on a long shelf, so it is not done after every game.
const SHOW_EVERY_MS = 1000;

const state = {
  /** Each slot is refreshed once, or two tabs in two languages would undo each other for ever. @type {Set<string>} */
  refreshed: new Set(),
  /** The latest run. Runs take turns, since Python refreshes one game at a time. @type {Promise<unknown>} */
  run: Promise.resolve(),
};
const root = document.documentElement;

const isHomeIdle = () =>
  store.areLoaded() && "ready" in root.dataset && Boolean(document.querySelector("#shelf"));

/** @param {string} slot */
const isOld = (slot) => store.listing(slot).format < FORMAT;

/** @param {string} slot @param {() => boolean} mayGoOn @returns {Promise<boolean>} whether it was finished */
async function refresh(slot, mayGoOn) {
  const copies = await store.copiesOf(slot);
  for (let begun = false; ; begun = true) {
    await new Promise((resolve) => setTimeout(resolve));
    if (!mayGoOn()) return false;
    const reply = begun
      ? askPython("continue-refresh", {})
      : askPython("begin-refresh", { of: slot, ...copies });
    if (reply?.payload?.done !== false) return true;
    // A game that localStorage has is upgraded there already. Any other is tried again at the next start.
    if (reply.payload.flush && !(await queue.flushPending()) && !store.hasStartHere(slot)) return true;
  }
}

/** @param {() => string[]} slots @param {() => boolean} mayGoOn */
function refreshInTurn(slots, mayGoOn) {
  const run = state.run.then(async () => {
    const stale = mayGoOn() ? slots().filter((slot) => !state.refreshed.has(slot)) : [];
    const upgrades = stale.some(isOld);
    let shownAt = 0;
    for (const slot of stale) {
      // That tab may be of an older release, and could not go on in an upgraded log.
      if (isOld(slot) && (await isOpenElsewhere(slot))) continue;
      if (!(await refresh(slot, mayGoOn))) break;
      state.refreshed.add(slot);
      if (performance.now() - shownAt < SHOW_EVERY_MS) continue;
      showWords();
      shownAt = performance.now();
    }
    if (stale.length) showWords();
    if (upgrades) store.sweepInTurn();
  });
  state.run = run.catch(() => {});
  return run;
}

/** Until its turn comes, and if a store is silent, a game is listed in the words that it had. */
function refreshShelf() {
  const isStale = (/** @type {string} */ slot) => isOld(slot) || store.listing(slot).language !== language;
  refreshInTurn(() => [...store.slots(), ...store.binned()].filter(isStale), isHomeIdle).catch((error) => {
    if (!(error instanceof store.Unanswered)) throw error;
  });
}

/** An old log still holds deleted words, so an export waits for its upgrade. @param {string[]} slots */
async function upgradeForExport(slots) {
  if (!slots.some(isOld) || "failed" in root.dataset) return;
  const showProgress = setInterval(() => {
    const progress = 1 - slots.filter(isOld).length / slots.length;
    notify({ id: "upgrading", text: _("Making the file"), progress });
  }, SHOW_EVERY_MS);
  try {
    await startIsOver;
    await refreshInTurn(
      () => slots.filter(isOld),
      () => !("failed" in root.dataset),
    );
  } finally {
    clearInterval(showProgress);
    dismiss("upgrading");
  }
}

/** See game/app/saves/reading_ahead.py. */
async function readLatestAhead() {
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  await pause();
  const [slot] = store.slots();
  if (!isHomeIdle() || !slot || isOld(slot)) return;
  /** @type {import("./taps.js").Fields} */
  let fields = { records: store.recordsHere(slot).join("\n") };
  for (; isHomeIdle() && askPython("read-ahead", fields)?.payload?.done === false; fields = {}) await pause();
}

export function keepShelfFresh() {
  pythonIsReady.then(readLatestAhead);
  addEventListener("regnal:shelf", refreshShelf);
  new MutationObserver(refreshShelf).observe(root, { attributeFilter: ["data-ready"] });
  beforeExporting.upgrade = upgradeForExport;
  beforeExporting.upgradedCopy = (records) =>
    askPython("upgrade-for-export", { records })?.payload?.records ?? records;
}
