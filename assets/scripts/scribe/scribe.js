// Writes down what was said, in a worker that lives only while there is work.
import { _ } from "../language.js";
import { dismiss, notify } from "../notices.js";
import { all, reached } from "../page/elements.js";
import { release } from "../release.js";
import * as store from "../storage/store.js";
import * as files from "./files.js";
import { RATE } from "./pieces.js";

const IDLE_MS = 20_000;
// The note holds "on", "busy" while the worker has a recording, or "crashed".
const NOTE = "scribe";
const LOCK = "regnal:scribe";
const CRASHED = _(
  "Regnal closed while writing down speech, perhaps for want of memory, so that is now off. Recordings are kept.",
);
const root = document.documentElement;

/** @type {Worker | null} */
let worker = null;
/** Ends the job in hand with no text. */
let abandon = () => {};
let idle = 0;
let fetching = false;
let changed = () => {};

const isOn = () => ["on", "busy"].includes(store.note(NOTE));
export const isReady = () => "scribeReady" in root.dataset;

function about() {
  if (!release.scribe) return _("This copy of Regnal was built without it.");
  if (!("caches" in window)) return _("It needs HTTPS.");
  if (store.note(NOTE) === "crashed") return CRASHED;
  const size = Math.round(files.size() / 1e6);
  const cost = isOn()
    ? _("Turn it off to free {size} MB.", { size })
    : _("A download of {size} MB, once.", { size });
  const limits = _(
    "No sound leaves this tablet. English only: for another language, use your keyboard’s dictation.",
  );
  return `${cost} ${limits}`;
}

export function showScribe() {
  for (const button of all("[data-scribe]")) {
    button.setAttribute("aria-pressed", String(isOn()));
    button.toggleAttribute("disabled", !release.scribe || !("caches" in window));
    for (const line of all("[data-scribe-about]", button)) line.textContent = about();
  }
}

/** @param {boolean} ready */
function become(ready) {
  root.toggleAttribute("data-scribe-ready", ready);
  showScribe();
  changed();
}

function endWorker() {
  worker?.terminate();
  worker = null;
  abandon();
}

async function getReady() {
  if (fetching) return;
  fetching = true;
  try {
    if (!(await files.areKept())) {
      await files.fetchAll((progress) => {
        if (!isOn()) throw new Error("It was turned off.");
        notify({ id: "scribe", text: _("Fetching the scribe"), progress });
      });
      notify({
        id: "scribe",
        text: _("The scribe is ready. It hears one speaker at a time best."),
        seconds: 6,
      });
    }
    become(isOn());
  } catch {
    const text = _(
      "The scribe could not be fetched or stored. It needs the network once, and room on this tablet.",
    );
    if (isOn()) notify({ id: "scribe", text, actions: [{ label: _("Try again"), run: getReady }] });
  }
  fetching = false;
}

function toggle() {
  store.keep(NOTE, isOn() ? "" : "on");
  become(false);
  if (isOn()) return void getReady();
  dismiss("scribe");
  endWorker();
  files.remove();
}

/** @param {Blob} recording one channel of it, at the model's rate */
async function samplesOf(recording) {
  const sound = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(await recording.arrayBuffer());
  return sound.getChannelData(0).slice();
}

async function started() {
  const { script, ...parts } = await files.read();
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const fresh = new Worker(address, { type: "module" });
  fresh.postMessage({ parts });
  return fresh;
}

/**
 * @param {Blob} recording
 * @param {string[]} names the game's own
 * @returns {Promise<string | null>} null if the work was put off
 */
export async function transcribe(recording, names) {
  clearTimeout(idle);
  const samples = await samplesOf(recording);
  const job = async () => {
    store.keep(NOTE, "busy");
    try {
      worker ??= await started();
      return await new Promise((resolve, reject) => {
        abandon = () => resolve(null);
        if (!worker || document.hidden) return endWorker();
        worker.onerror = reject;
        worker.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve(data.text));
        worker.postMessage({ samples, names }, [samples.buffer]);
      });
    } catch (error) {
      endWorker();
      throw error;
    } finally {
      if (isOn()) store.keep(NOTE, "on");
      idle = window.setTimeout(endWorker, IDLE_MS);
    }
  };
  return navigator.locks.request(LOCK, job);
}

/** A page that died at work left its note at "busy", and no tab holds the lock. */
async function lookBack() {
  await store.allSlots();
  const elsewhere = (await navigator.locks?.query())?.held?.some(({ name }) => name === LOCK);
  if (store.note(NOTE) === "busy" && !elsewhere) {
    store.keep(NOTE, "crashed");
    notify({ id: "scribe", text: CRASHED });
  }
  if (isOn() && release.scribe) await getReady();
}

/** @param {() => void} listener told when it becomes ready, or stops being */
export function startScribe(listener) {
  changed = listener;
  document.addEventListener("click", (event) => reached(event, "[data-scribe]") && toggle());
  // A page that is left or hidden may be ended without a word, and that is no crash.
  const leave = () => {
    if (worker && isOn()) store.keep(NOTE, "on");
    endWorker();
  };
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  lookBack().catch(() => {});
}
