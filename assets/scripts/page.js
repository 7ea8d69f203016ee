// The page's loop: an action goes to Python, and its reply comes back as a screen.

import { _, language } from "./language.js";
import { closeMap, showMap } from "./map/map.js";
import { dismiss, notify } from "./notices.js";
import { followAddress, showAddress, slotInAddress } from "./page/address.js";
import { copy, deliver } from "./page/deliver.js";
import { device } from "./page/device.js";
import { draftKey, forgetDraft, leaveScreen, unsavedWords, wordsAreSaved } from "./page/drafts.js";
import { all, part } from "./page/elements.js";
import { fetched, takenUp } from "./page/fetching.js";
import { clearRefusal, showRefusal, startFields } from "./page/fields.js";
import { returnToSeating } from "./page/language-menu.js";
import { paint } from "./page/paint.js";
import { startPreferences } from "./page/preferences.js";
import { fillShelf, showRisk } from "./page/shelf.js";
import { listen, listenForPresses } from "./page/taps.js";
import { showFault } from "./rescue.js";
import { claim, claimed, onTaken, release } from "./storage/claim.js";
import { askPythonForSagas, exportAll, exportOne, saveText } from "./storage/exporting.js";
import * as store from "./storage/store.js";
import { stopWaiting } from "./storage/waiting.js";
import { askToPersist, watchStorage } from "./storage/warnings.js";

/** @typedef {import("./page/taps.js").Fields} Fields */
/** @typedef {{from?: HTMLElement, file?: Uint8Array}} Extra */
/**
 * @typedef {object} Reply see game/app/core/reply.py
 * @property {import("./page/paint.js").Page | null} page
 * @property {import("./map/desk.js").Patch | null} map
 * @property {{message: string, field: string} | null} refusal
 * @property {{text: string, label: string, do: string, fields: Fields} | null} notice
 * @property {{name: string, type: string, text: string} | null} file
 * @property {string} fault
 * @property {{slots: string[], done: boolean} | null} wanted
 * @property {string[] | null} slots
 * @property {any} piece
 * @property {Record<string, import("./voice/widgets.js").Voice> | null} voices
 * @property {boolean} words_kept
 */

// How long the start waits for storage. After that, whatever needs it says that it is waiting.
const START_WAIT_MS = 2500;

/** @type {((tap: string, file?: Uint8Array) => Uint8Array) | null} */
let python = null;
/** A tap made before Python was up. @type {Parameters<typeof send> | null} */
let kept = null;
let openSlot = "";
let painting = false;
/** Offers to undo something in the open game. They end when play moves on. @type {Set<string>} */
const passingNotices = new Set();
/** @type {((action: string, fields: Fields) => void)[]} */
const beforeAction = [];
/** @type {((reply: Reply) => void)[]} */
const afterReply = [];

/** @param {(typeof beforeAction)[number]} listener */
export const beforeEachAction = (listener) => beforeAction.push(listener);
/** @param {(typeof afterReply)[number]} listener */
export const afterEachReply = (listener) => afterReply.push(listener);

/** Actions that the page carries out by itself. @type {Map<string, (fields: any) => unknown>} */
const own = new Map();
own.set("export", ({ of, how, voices }) => exportOne(of, how, Boolean(voices)));
own.set("export-all", exportAll);
own.set("copy-save", ({ of }) => copy(saveText(of)));

/**
 * @param {string} action
 * @param {(fields: any) => unknown} run
 */
export function handleInPage(action, run) {
  own.set(action, run);
}

/**
 * @param {string} action
 * @param {Fields} fields with `slot`, the action waits until this tab has that game to itself
 * @param {Extra} extra
 */
export function send(action, fields = {}, extra = {}) {
  const run = own.get(action);
  // A field that a redraw removes fires `change` as it goes.
  if (painting) queueMicrotask(() => send(action, fields, extra));
  else if (run) run(fields);
  else if (!python) keep(action, fields, extra);
  else if (fields.slot) withSlot(action, fields, extra);
  else ask(action, fields, extra);
}

/** @param {Parameters<typeof send>} tap */
function keep(...tap) {
  if ("failed" in document.documentElement.dataset) return;
  kept = tap;
  for (const other of all("[aria-busy]")) other.removeAttribute("aria-busy");
  tap[2]?.from?.setAttribute("aria-busy", "true");
}

/**
 * @param {string} action
 * @param {Fields} fields
 * @param {Extra} extra
 */
async function withSlot(action, fields, extra) {
  const slot = String(fields.slot);
  if (!(await claim(slot, Boolean(fields.take)))) return ask("elsewhere", { slot }, {});
  if (!(await takenUp(slot, action === "open" ? send : null))) return holdOpenGame();
  await ask(action, fields, extra);
}

function holdOpenGame() {
  if (claimed() === openSlot) return;
  release();
  if (openSlot) claim(openSlot);
}

/** @type {(action: string, fields: Fields) => object} */
const tapOf = (action, fields) => ({
  do: action,
  // The tab that has taken the game over finds the words among the drafts.
  fields: action === "elsewhere" ? fields : { ...unsavedWords(), ...fields },
});

/** @type {(handler: NonNullable<typeof python>, tap: object, file?: Uint8Array) => Reply} */
function replyTo(handler, tap, file) {
  const text = JSON.stringify(tap);
  return JSON.parse(new TextDecoder().decode(file ? handler(text, file) : handler(text)));
}

/** For a script's own question, whose reply changes no screen. @param {string} action @param {Fields} fields */
export function askPython(action, fields) {
  const reply = python && replyTo(python, tapOf(action, fields));
  if (reply?.words_kept) wordsAreSaved();
  if (reply?.page) show(reply.page, reply.map, undefined);
  if (reply?.fault) showFault(reply.fault);
  return reply;
}

/** Python draws the next screen while the finger is down, and keeps it until the tap. @type {import("./page/taps.js").Send} */
function prepare(action, fields = {}) {
  python?.(JSON.stringify({ ...tapOf(action, fields), pressed: true }));
}

/**
 * @param {string} action
 * @param {Fields} fields
 * @param {Extra} extra
 * @param {number} trips how many times games have been fetched for this tap
 * @returns {Promise<void>} all is done at once, unless Python wants games that are not at hand
 */
async function ask(action, fields, { from, file }, trips = 0) {
  if (!python) return;
  for (const listener of beforeAction) listener(action, fields);
  /** @type {Reply} */
  let reply;
  try {
    reply = replyTo(python, tapOf(action, fields), file);
  } catch (error) {
    return showFault(String(error));
  }
  clearRefusal();
  if (reply.words_kept) wordsAreSaved();
  const { wanted } = reply;
  const accepted = reply.refusal || reply.fault || wanted?.done === false ? undefined : draftKey(from);
  if (reply.page) show(reply.page, reply.map, accepted);
  else if (accepted) forgetDraft(accepted);
  if (!reply.page && reply.map) showMap(reply.map, send);
  tell(reply, from);
  for (const listener of afterReply) listener(reply);
  if (!wanted || !(await fetched(wanted.slots, trips))) return holdOpenGame();
  await (wanted.done ? ask("redraw", {}, {}, trips + 1) : ask(action, fields, { from, file }, trips + 1));
}

/**
 * @param {import("./page/paint.js").Page} page
 * @param {Reply["map"]} map
 * @param {string | undefined} accepted
 */
function show(page, map, accepted) {
  leaveScreen(page, accepted);
  if (page.slot !== openSlot || String(page.step) !== part("main").dataset.step) {
    passingNotices.forEach(dismiss);
    passingNotices.clear();
  }
  if (page.slot !== openSlot) {
    openSlot = page.slot;
    closeMap();
    stopWaiting();
    if (openSlot) askToPersist();
  }
  painting = true;
  try {
    paint(page, () => showMap(map, send));
  } finally {
    painting = false;
  }
  showAddress(page);
  if (page.screen === "home") store.tidy().then(showRisk);
}

/**
 * @param {Reply} reply
 * @param {HTMLElement} [from]
 */
function tell({ page, refusal, notice, file, fault }, from) {
  if (page) dismiss("refusal");
  if (refusal && from instanceof HTMLFormElement && from.isConnected) showRefusal(from, refusal);
  else if (refusal) notify({ id: "refusal", text: refusal.message });
  if (notice) {
    const actions = notice.do ? [{ label: notice.label, run: () => send(notice.do, notice.fields) }] : [];
    const id = `${notice.do}${JSON.stringify(notice.fields)}`;
    if (notice.fields?.game) passingNotices.add(id);
    notify({ id, text: notice.text, actions, seconds: notice.do ? undefined : 6 });
  }
  if (file) deliver(file);
  if (fault) showFault(fault);
}

/** A face that is fetched only when a screen first needs it has that screen laid out twice. */
function loadFaces() {
  for (const { style, weight, family } of document.fonts)
    if (/Fraunces|Alegreya/.test(family))
      document.fonts.load(`${style} ${weight} 1em ${family}`, "a").catch(() => {});
}

/** @param {Promise<unknown>} work */
const briefly = (work) => Promise.race([work, new Promise((resolve) => setTimeout(resolve, START_WAIT_MS))]);

export function startPage() {
  const main = part("main");
  part("#notices").setAttribute("aria-label", _("Notices"));
  startPreferences();
  startFields();
  listen(send);
  listenForPresses(prepare);
  fillShelf();
  if (slotInAddress()) main.dataset.screen = "opening";
  const recovered = Promise.all([store.recover(), watchStorage()]).then(fillShelf);
  recovered.then(store.tidy).then(showRisk);

  onTaken((slot) => ask("elsewhere", { slot }, {}));
  followAddress(send, () => openSlot);
  store.onNews(fillShelf);
  addEventListener("regnal:failed", () => {
    if (!python) main.dataset.screen = "home";
  });
  const hide = () => ask("hidden", {}, {});
  addEventListener("pagehide", hide);
  document.addEventListener("visibilitychange", () => document.hidden && hide());

  async function firstScreen() {
    const slot = slotInAddress();
    if (slot && !kept) await withSlot("open", { slot }, {});
    if (kept) send(...kept);
    else returnToSeating(send);
    kept = null;
    if (main.dataset.screen === "opening") ask("home", {}, {});
  }

  /** @param {NonNullable<typeof python>} handler */
  async function connect(handler) {
    await briefly(recovered);
    python = handler;
    askPythonForSagas((slot) => replyTo(handler, { do: "saga-of", fields: { of: slot } }));
    loadFaces();
    await briefly(firstScreen());
    delete document.documentElement.dataset.failed;
    document.documentElement.dataset.ready = "";
  }
  Object.assign(window, { regnal: { device, connect, send, language } });
}
