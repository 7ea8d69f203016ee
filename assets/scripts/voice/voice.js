// Joins the microphone, the player and the scribe to the page.

import { voices as history } from "../../../game/chronicle/lapse.js";
import { _, language, ngettext } from "../language.js";
import { dismiss, notify } from "../notices.js";
import { unsavedWords } from "../page/drafts.js";
import { all, part, reached } from "../page/elements.js";
import { afterEachReply, askPython, beforeEachAction, send } from "../page.js";
import * as scribe from "../scribe/scribe.js";
import * as store from "../storage/store.js";
import { onPlaying, play, playing, stopPlaying } from "./player.js";
import * as recorder from "./recorder.js";
import { destroy, letGo, recording, sizes, sweep, voicesOf } from "./shelf.js";
import { showVoices } from "./widgets.js";

// A teller may draw, look up a word or type while they talk. Anything else is moving on.
const MEANWHILE = /^(map-|tell$|explain$|redraw$|heard$)/;

/** @type {Record<string, import("./widgets.js").Voice>} */
let voices = {};
let [slot, teller, lastHeard] = ["", "", ""];
/** Until the last recording is all in storage. @type {Promise<unknown>} */
let written = Promise.resolve();
/** Recordings that the scribe could not read. They are tried again after a reload. */
const unreadable = new Set();
let transcribing = false;

const show = () => showVoices(voices, lastHeard, scribe.isReady());

/** @param {boolean} [paused] by the X-card */
function stopRecording(paused = false) {
  const [finished, game] = [recorder.finish(), slot];
  show();
  if (!finished) return;
  const { moment, file } = finished;
  written = finished.written;
  if (!paused) return;
  async function discard() {
    if (slot === game && voices[moment]?.[0] === file) askPython("delete-voice", { moment });
    send("redraw");
    await finished?.written;
    destroy(file);
  }
  notify({
    id: "discard",
    text: _("The recording has stopped."),
    actions: [{ label: _("Discard it"), run: discard }],
  });
}

function stopAndKeep() {
  stopRecording();
  send("redraw");
}

/** @param {string} moment */
async function toggleRecording(moment) {
  const was = recorder.recordingFor();
  if (was) stopAndKeep();
  if (was === moment || ["private", "curtain"].includes(part("main").dataset.screen ?? "")) return;
  stopPlaying();
  // What it replaces is kept until the next start, for "Undo the last words".
  letGo(voices[moment]?.slice(0, 1).map(String) ?? []);
  const begun = recorder.begin(moment, teller, stopAndKeep);
  show();
  await begun;
  show();
}

/** @param {string} moment @param {boolean} edit */
function accept(moment, edit) {
  send("accept-heard", { moment });
  const box = all("#screen [data-moment]").findLast((each) => each.dataset.moment === moment);
  box?.closest("details")?.setAttribute("open", "");
  if (edit) box?.focus();
}

/** @param {string} text */
function showLate(text) {
  notify({ id: "heard", text, seconds: 10 });
  const words = part('[data-notice="heard"] p');
  words.toggleAttribute("data-transcript", true);
  words.before(Object.assign(document.createElement("small"), { textContent: _("Written down") }));
}

/** The save says which recordings are still to be heard, so a reload loses no work. */
async function transcribeNext() {
  const live = recorder.recordingFor();
  const waiting = Object.entries(voices).findLast(
    ([moment, [file, , scribed]]) => !scribed && moment !== live && !unreadable.has(file),
  );
  if (transcribing || !waiting || !scribe.isReady() || document.hidden) return;
  const [[moment, [file]], game] = [waiting, slot];
  transcribing = true;
  try {
    await written;
    const [blob, names] = [await recording(file), askPython("names", {})?.piece?.names ?? []];
    const text = blob && (await scribe.transcribe(blob, names));
    if (!blob) unreadable.add(file);
    else if (text !== null && slot === game) {
      lastHeard = file;
      send("heard", { file, text });
      const inView = all("#screen [data-voice]").some((widget) => widget.dataset.voice === moment);
      if (!text)
        notify({ id: "heard", text: _("The scribe heard no words. The recording is kept."), seconds: 5 });
      else if (!inView) showLate(text);
    }
  } catch {
    unreadable.add(file);
    notify({
      id: "heard",
      text: _("The scribe could not read a recording. It is kept as it is."),
      seconds: 6,
    });
  }
  transcribing = false;
  setTimeout(transcribeNext);
}

async function showRoom() {
  const bytes = [...(await sizes().catch(() => new Map())).values()];
  const megabytes = Math.max(0.1, bytes.reduce((sum, size) => sum + size, 0) / 1e6);
  const size = megabytes.toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const taken = ngettext(
    "One recording takes {size} MB on this tablet.",
    "{count} recordings take {size} MB on this tablet.",
    bytes.length,
    { size },
  );
  for (const line of all("#voices-room")) line.textContent = bytes.length ? taken : "";
}

export function startVoice() {
  Object.assign(history, { play, stop: stopPlaying });
  onPlaying(show);
  store.onErase((erased) => letGo(voicesOf(erased)));
  sweep().then(showRoom, () => {});
  scribe.startScribe(() => {
    show();
    transcribeNext();
  });

  beforeEachAction((action, fields) => {
    if (MEANWHILE.test(action)) return;
    // Once play has moved on, nobody would know which recording it means.
    if (action === "move" || action === "home") dismiss("discard");
    if (recorder.recordingFor()) stopRecording(fields.name === "x-card");
    stopPlaying();
  });
  afterEachReply((reply) => {
    if (reply.page) [slot, teller] = [reply.page.slot, reply.page.teller];
    voices = reply.voices ?? (slot ? voices : {});
    const live = recorder.recordingFor();
    if (live && !all("#screen [data-voice]").some((widget) => widget.dataset.voice === live)) stopRecording();
    // A recording that a reload cut short is named in the drafts alone.
    const unsaved = Object.keys(unsavedWords()).some((name) => name.endsWith("#voice"));
    if (reply.page && slot && unsaved && !live && !reply.words_kept && !reply.notice)
      setTimeout(send, 0, "redraw");
    if (reply.page?.screen === "home") showRoom();
    if (reply.page) scribe.showScribe();
    show();
    transcribeNext();
  });

  document.addEventListener("click", (event) => {
    const control = reached(event, "[data-record], [data-hear], [data-forget], [data-accept]");
    if (!control) return;
    const { hear, forget, accept: accepted, edit } = control.dataset;
    if (hear) hear === playing() ? stopPlaying() : written.then(() => play(hear));
    else if (accepted) accept(accepted, edit !== undefined);
    else if (forget) {
      letGo([voices[forget][0]]);
      send("delete-voice", { moment: forget });
    } else toggleRecording(control.parentElement?.dataset.voice ?? "");
  });
  document.addEventListener("visibilitychange", () => document.hidden || transcribeNext());
}
