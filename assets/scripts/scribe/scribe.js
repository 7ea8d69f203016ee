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

const state = {
  /** Runs the model, and is null while there is no work. @type {Worker | null} */
  worker: null,
  /** Resolves the current job with no text. */
  abandonJob: () => {},
  /** Ends the worker once it has had no work for IDLE_MS. */
  idleTimer: 0,
  /** Whether the model's files are being downloaded. */
  downloading: false,
  /** Called when the scribe becomes ready, or stops being. */
  onChange: () => {},
};

const isOn = () => ["on", "busy"].includes(store.note(NOTE));
export const isReady = () => "scribeReady" in root.dataset;

/** The line under the scribe's switch in the menu. */
function description() {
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

/** Brings the menu's switch up to date. */
export function showScribe() {
  for (const button of all("#screen [data-scribe]")) {
    button.setAttribute("aria-pressed", String(isOn()));
    button.toggleAttribute("disabled", !release.scribe || !("caches" in window));
    for (const line of all("[data-scribe-about]", button)) line.textContent = description();
  }
}

/** @param {boolean} ready */
function setReady(ready) {
  root.toggleAttribute("data-scribe-ready", ready);
  showScribe();
  state.onChange();
}

function endWorker() {
  state.worker?.terminate();
  state.worker = null;
  state.abandonJob();
}

/** Downloads whichever of the model's files are missing, and shows the progress. */
async function getReady() {
  if (state.downloading) return;
  state.downloading = true;
  try {
    if (!(await files.areCached())) {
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
    setReady(isOn());
  } catch {
    const text = _(
      "The scribe could not be fetched or stored. It needs the network once, and room on this tablet.",
    );
    if (isOn()) notify({ id: "scribe", text, actions: [{ label: _("Try again"), run: getReady }] });
  }
  state.downloading = false;
}

function toggle() {
  store.keep(NOTE, isOn() ? "" : "on");
  setReady(false);
  if (isOn()) return void getReady();
  dismiss("scribe");
  endWorker();
  files.remove();
}

/** Decodes a recording to one channel at the model's sample rate. @param {Blob} recording */
async function samplesOf(recording) {
  const sound = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(await recording.arrayBuffer());
  return sound.getChannelData(0).slice();
}

async function startWorker() {
  const { script, ...parts } = await files.read();
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(address, { type: "module" });
  worker.postMessage({ parts });
  return worker;
}

/**
 * Turns a recording into text. A failure gets one more try in a new worker, because in WebKit the
 * runtime now and then fails on sound that it can read.
 * @param {Blob} recording
 * @param {string[]} names the game's own
 * @returns {Promise<string | null>} null if the page was hidden or the scribe turned off before it finished
 */
export const transcribe = (recording, names) =>
  transcribeOnce(recording, names).catch(() => transcribeOnce(recording, names));

/** @param {Blob} recording @param {string[]} names @returns {Promise<string | null>} */
async function transcribeOnce(recording, names) {
  clearTimeout(state.idleTimer);
  const samples = await samplesOf(recording);
  const job = async () => {
    store.keep(NOTE, "busy");
    try {
      state.worker ??= await startWorker();
      return await new Promise((resolve, reject) => {
        state.abandonJob = () => resolve(null);
        if (!state.worker || document.hidden) return endWorker();
        state.worker.onerror = reject;
        state.worker.onmessage = ({ data }) =>
          data.error ? reject(new Error(data.error)) : resolve(data.text);
        state.worker.postMessage({ samples, names }, [samples.buffer]);
      });
    } catch (error) {
      endWorker();
      throw error;
    } finally {
      if (isOn()) store.keep(NOTE, "on");
      state.idleTimer = window.setTimeout(endWorker, IDLE_MS);
    }
  };
  return navigator.locks.request(LOCK, job);
}

/** Starts the scribe if it is on. If the note says "busy" and no tab holds the lock, it crashed the page. */
async function resumeOrReportCrash() {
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
  state.onChange = listener;
  document.addEventListener("click", (event) => reached(event, "[data-scribe]") && toggle());
  // Stop work when the page is left or hidden. The system may then end it, which must not count as a crash.
  const leave = () => {
    if (state.worker && isOn()) store.keep(NOTE, "on");
    endWorker();
  };
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  resumeOrReportCrash().catch(() => {});
}
