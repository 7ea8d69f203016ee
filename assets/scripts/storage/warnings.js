// Tells the table, once each, what is wrong with storage and what puts their games at risk.

import { _ } from "../language.js";
import { notify } from "../notices.js";
import { isInstalled } from "../page/deliver.js";
import { exportAll } from "./exporting.js";
import * as store from "./store.js";

/** @type {Record<Exclude<import("./writing.js").Health, "fine">, string>} */
const TROUBLE = {
  "nearly-full": _(
    "This browser’s storage is nearly full. Export your games, then delete any you no longer need.",
  ),
  full: _(
    "This browser’s storage is full. Play goes on, and new steps are kept in its reserve store only. Export a copy to be safe.",
  ),
  forbidden: _(
    "This browser forbids its usual storage. Play goes on, and steps are kept in its reserve store only. Export a copy to be safe.",
  ),
  lost: _(
    "This browser is not saving: its storage is full or forbidden. Play goes on, but export your games before you close this page.",
  ),
};
const EVICTION = _(
  "Games live only in this browser, which may clear them when space runs low (Safari does after a week without a visit). To keep them, add Regnal to the Home Screen from the browser’s share menu before you start, or export a backup.",
);

const UNKNOWN = _(
  "This browser’s storage has not answered yet, so some games may be missing from this list.",
);

const state = {
  /** The troubles that the table has been told of. @type {Set<string>} */
  told: new Set(),
  askedToPersist: false,
  /** Whether the browser has promised not to clear storage. */
  persistent: false,
};

export function watchStorage() {
  store.onTrouble(async (trouble) => {
    if (state.told.has(trouble)) return;
    // Moving idle games out is usually the cure.
    if (trouble !== "lost") await store.tidy();
    const health = store.health();
    if (health === "fine" || state.told.has(health)) return;
    state.told.add(health);
    notify({ id: "storage", text: TROUBLE[health], actions: [{ label: _("Export"), run: exportAll }] });
  });
  return navigator.storage?.persisted?.().then(remember, () => {});
}

/** @param {boolean} granted */
function remember(granted) {
  state.persistent = granted;
}

export function askToPersist() {
  if (!state.persistent && !state.askedToPersist) navigator.storage?.persist?.().then(remember, () => {});
  state.askedToPersist = true;
}

/** For the home screen; empty when there is nothing to fear. */
export function risk() {
  const health = store.health();
  if (!store.areLoaded()) return UNKNOWN;
  if (health !== "fine") return TROUBLE[health];
  return state.persistent || isInstalled() ? "" : EVICTION;
}
