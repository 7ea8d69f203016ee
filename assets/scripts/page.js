// The page's loop: an action goes to Python, and its reply comes back as a screen.

import { _, language, ngettext } from "./language.js";
import { closeMap, showMap } from "./map/map.js";
import { dismiss, notify } from "./notices.js";
import { followAddress, showAddress, slotInAddress } from "./page/address.js";
import { deliver } from "./page/deliver.js";
import { device } from "./page/device.js";
import { handOver, isSeatingEarly, keepEarlySeating, takeEarly } from "./page/early-seating.js";
import { all, part } from "./page/elements.js";
import { clearRefusal, showRefusal, startFields } from "./page/fields.js";
import { returnToSeating } from "./page/language-menu.js";
import { loadClaimed, loadForPython } from "./page/loading.js";
import { paint } from "./page/paint.js";
import { startPreferences } from "./page/preferences.js";
import { fillShelf, followStorage, showWords } from "./page/shelf.js";
import { listen, listenForPresses } from "./page/taps.js";
import { expectPage, formKey, markReported, typedField } from "./page/typing.js";
import { showFault } from "./rescue.js";
import { claim, claimed, onTaken, release } from "./storage/claim.js";
import { beforeExporting, exportAll, exportOne } from "./storage/exporting.js";
import * as store from "./storage/store.js";
import { stopWaiting } from "./storage/waiting.js";
import { askToPersist, watchStorage } from "./storage/warnings.js";

/** @typedef {import("./page/taps.js").Fields} Fields */
/** @typedef {import("./page/taps.js").Extra} Extra */
/** @typedef {(tap: string, file?: Uint8Array) => Uint8Array} Python takes an action as JSON, and gives a Reply */
/**
 * @typedef {object} Reply see game/app/core/reply.py
 * @property {import("./page/paint.js").Page | null} page
 * @property {import("./map/map.js").Patch | null} map
 * @property {{message: string, field: string} | null} refusal
 * @property {{text: string, label: string, do: string, fields: Fields, lasting: boolean} | null} notice
 * @property {{name: string, type: string, text: string} | null} file
 * @property {string} fault
 * @property {{slots: string[], done: boolean} | null} wanted
 * @property {any} payload
 * @property {Record<string, import("./voice/state.js").Recording[]> | null} recordings
 * @property {string[] | null} photos
 * @property {string[]} tellers
 * @property {boolean} words_kept
 */

// How long the start waits for storage. After that, whatever needs it says that it is waiting.
const START_WAIT_MS = 2500;

const state = {
  /** Null until Python has started. @type {Python | null} */
  python: null,
  /** A tap made before Python had started. @type {Parameters<typeof send> | null} */
  earlyTap: null,
  openSlot: "",
  painting: false,
  /** The ids of notices that offer an Undo in the open game. They end when play moves on. @type {Set<string>} */
  undoNotices: new Set(),
  /** Actions that the page carries out by itself. @type {Map<string, (fields: any, extra: Extra) => unknown>} */
  ownActions: new Map(),
  /** @type {((action: string, fields: Fields) => void)[]} */
  beforeAction: [],
  /** @type {((reply: Reply) => void)[]} */
  afterReply: [],
};

/** Resolves once Python is handling taps. */
export const pythonIsReady = new Promise((resolve) =>
  new MutationObserver(resolve).observe(document.documentElement, { attributeFilter: ["data-ready"] }),
);

/** Resolves once Python is handling taps, or the table has been told that it will not. */
export const startIsOver = Promise.race([
  pythonIsReady,
  new Promise((resolve) => addEventListener("regnal:failed", resolve, { once: true })),
]);

/** @param {(typeof state.beforeAction)[number]} listener */
export const beforeEachAction = (listener) => state.beforeAction.push(listener);
/** @param {(typeof state.afterReply)[number]} listener */
export const afterEachReply = (listener) => state.afterReply.push(listener);

/**
 * Has the page carry out an action itself, in place of sending it to Python.
 * @param {string} action
 * @param {(fields: any, extra: Extra) => unknown} run
 */
export function handleInPage(action, run) {
  state.ownActions.set(action, run);
}

/**
 * Carries out an action.
 * @param {string} action
 * @param {Fields} fields with `slot`, the action waits until this tab has that game to itself
 * @param {Extra} extra
 */
export function send(action, fields = {}, extra = {}) {
  const run = state.ownActions.get(action);
  // A field that a redraw removes fires `change` as it goes.
  if (state.painting) queueMicrotask(() => send(action, fields, extra));
  else if (run) run(fields, extra);
  else if (!state.python) keepForLater(action, fields, extra);
  else if (fields.slot) claimAndRequest(action, fields, extra);
  else request(action, fields, extra);
}

/** @param {Parameters<typeof send>} tap */
function keepForLater(...tap) {
  if ("failed" in document.documentElement.dataset) return;
  state.earlyTap = takeEarly(tap[0], tap[1] ?? {}, tap[2]?.from) ? null : tap;
  if (!state.earlyTap) return;
  for (const other of all("[aria-busy]")) other.removeAttribute("aria-busy");
  tap[2]?.from?.setAttribute("aria-busy", "true");
}

/**
 * @param {string} action
 * @param {Fields} fields
 * @param {Extra} extra
 */
async function claimAndRequest(action, fields, extra) {
  const slot = String(fields.slot);
  if (!(await claim(slot, Boolean(fields.take)))) await request("elsewhere", { slot });
  else if (await loadClaimed(slot, action === "open" ? send : null)) await request(action, fields, extra);
  else claimOnlyOpenGame();
}

function claimOnlyOpenGame() {
  if (claimed() === state.openSlot) return;
  release();
  if (state.openSlot) claim(state.openSlot);
}

/** An action as Python takes it, with whatever has been typed. @type {(action: string, fields: Fields, from?: HTMLElement) => object} */
const tapOf = (action, fields, from) => ({
  do: action,
  fields: { ...typedField(), ...(formKey(from) && { "sent-form": formKey(from) }), ...fields },
});

/**
 * @param {Python} python
 * @param {string} action
 * @param {Fields} fields
 * @param {Extra} extra
 * @returns {Reply}
 */
function callPython(python, action, fields, { from, file }) {
  // A tab that has lost its game leaves what was typed in storage, for the tab that has taken it over.
  const lostGame = action === "elsewhere";
  const text = JSON.stringify(lostGame ? { do: action, fields } : tapOf(action, fields, from));
  const reply = JSON.parse(new TextDecoder().decode(file ? python(text, file) : python(text)));
  if (!lostGame) markReported(reply.words_kept);
  return reply;
}

/** Sends a script's own question, and gives the reply without telling the table. @param {string} action @param {Fields} fields */
export function askPython(action, fields) {
  const reply = state.python && callPython(state.python, action, fields, {});
  if (reply?.page) {
    show(reply.page, reply.map);
    for (const listener of state.afterReply) listener(reply);
  }
  if (reply?.fault) showFault(reply.fault);
  return reply;
}

/** Has Python draw the next screen ahead, and keep it until the tap or key. @type {import("./page/taps.js").Send} */
function prepare(action, fields = {}, extra = {}) {
  state.python?.(JSON.stringify({ ...tapOf(action, fields, extra.from), pressed: true }));
}

/**
 * Sends an action to Python and shows the reply. All is done at once, unless Python wants games that are not loaded.
 * @param {string} action
 * @param {Fields} fields
 * @param {Extra} extra
 * @param {number} trips how many times games have been loaded for this tap
 * @returns {Promise<Reply | void>}
 */
export async function request(action, fields = {}, extra = {}, trips = 0) {
  if (!state.python) return;
  for (const listener of state.beforeAction) listener(action, fields);
  /** @type {Reply} */
  let reply;
  try {
    reply = callPython(state.python, action, fields, extra);
  } catch (error) {
    return showFault(String(error));
  }
  clearRefusal();
  if (reply.page) show(reply.page, reply.map);
  else if (reply.map) showMap(reply.map, send);
  tellTable(reply, extra.from);
  for (const listener of state.afterReply) listener(reply);
  const { wanted } = reply;
  if (wanted && (await loadForPython(wanted.slots, trips)))
    return wanted.done ? request("redraw", {}, {}, trips + 1) : request(action, fields, extra, trips + 1);
  claimOnlyOpenGame();
  return reply;
}

/**
 * @param {import("./page/paint.js").Page} page
 * @param {Reply["map"]} map
 */
function show(page, map) {
  expectPage(page);
  if (page.slot !== state.openSlot || String(page.step) !== part("main").dataset.step) {
    state.undoNotices.forEach(dismiss);
    state.undoNotices.clear();
  }
  if (page.slot !== state.openSlot) {
    state.openSlot = page.slot;
    closeMap();
    stopWaiting();
    if (page.slot) askToPersist();
  }
  state.painting = true;
  try {
    paint(page, () => showMap(map, send));
  } finally {
    state.painting = false;
  }
  showAddress(page);
  if (page.screen === "home") store.tidy().then(followStorage);
}

/**
 * Shows the parts of a reply that are not the screen.
 * @param {Reply} reply
 * @param {HTMLElement} [from]
 */
function tellTable({ page, refusal, notice, file, fault }, from) {
  if (page) dismiss("refusal");
  if (refusal && from instanceof HTMLFormElement && from.isConnected) showRefusal(from, refusal);
  else if (refusal) notify({ id: "refusal", text: refusal.message });
  if (notice) {
    const actions = notice.do ? [{ label: notice.label, run: () => send(notice.do, notice.fields) }] : [];
    const id = `${notice.do}${JSON.stringify(notice.fields)}`;
    if (notice.fields?.game) state.undoNotices.add(id);
    notify({ id, text: notice.text, actions, seconds: notice.do || notice.lasting ? undefined : 6 });
  }
  if (file) deliver(file);
  if (fault) showFault(fault);
}

/** Fetches the fonts now. One that is fetched only when a screen first needs it has that screen laid out twice. */
function loadFonts() {
  for (const { style, weight, family } of document.fonts)
    if (/Fraunces|Alegreya/.test(family))
      document.fonts.load(`${style} ${weight} 1em ${family}`, "a").catch(() => {});
}

/** Waits for `work`, but no longer than the start can. @param {Promise<unknown>} work */
const briefly = (work) => Promise.race([work, new Promise((resolve) => setTimeout(resolve, START_WAIT_MS))]);

async function openStorage() {
  const [lost] = await Promise.all([store.recover(startIsOver), watchStorage()]);
  fillShelf();
  dispatchEvent(new Event("regnal:stored"));
  store.tidy().then(followStorage);
  const text = ngettext(
    "This browser has cleared {count} saved game. Import a backup to bring it back.",
    "This browser has cleared {count} saved games. Import a backup to bring them back.",
    lost,
  );
  if (lost) notify({ id: "cleared", text });
}

async function showFirstScreen() {
  if (isSeatingEarly()) return handOver(request);
  const slot = slotInAddress();
  if (slot && !state.earlyTap) await claimAndRequest("open", { slot }, {});
  if (state.earlyTap) send(...state.earlyTap);
  else returnToSeating(send);
  state.earlyTap = null;
  if (part("main").dataset.screen === "opening") request("home");
}

export function startPage() {
  const main = part("main");
  part("#notices").setAttribute("aria-label", _("Notices"));
  handleInPage("export", ({ of, how, lines }) => exportOne(String(of), String(how ?? ""), Boolean(lines)));
  handleInPage("export-all", exportAll);
  startPreferences();
  startFields();
  listen(send);
  listenForPresses(prepare);
  fillShelf();
  if (slotInAddress()) main.dataset.screen = "opening";
  keepEarlySeating();
  const storageIsOpen = openStorage();

  onTaken((slot) => request("elsewhere", { slot }));
  followAddress(send, () => state.openSlot);
  store.onNews(() => {
    prepare(""); // Drops a move that was worked out before another tab changed a note, such as a world.
    fillShelf();
  });
  addEventListener("regnal:failed", () => {
    if (!state.python && !isSeatingEarly()) main.dataset.screen = "home";
  });
  addEventListener("pagehide", () => request("hidden"));
  document.addEventListener("visibilitychange", () => (document.hidden ? request("hidden") : showWords()));

  /** Python calls this once it has started: see game/browser/edge.py. @param {Python} python */
  async function connect(python) {
    await briefly(storageIsOpen);
    state.python = python;
    beforeExporting.chooseSaga = (slot) => askPython("saga-of", { of: slot })?.payload?.slots;
    loadFonts();
    await briefly(showFirstScreen());
    delete document.documentElement.dataset.failed;
    document.documentElement.dataset.ready = "";
  }
  Object.assign(window, { regnal: { device, connect, send, language } });
}
