// Joins the microphone, the player and the scribe to the page.

import { voices as history } from "../../../game/chronicle/lapse.js";
import { dismiss } from "../notices.js";
import { all, part, reached } from "../page/elements.js";
import { afterEachReply, askPython, beforeEachAction, send } from "../page.js";
import * as scribe from "../scribe/scribe.js";
import { chunkCount } from "../storage/attachments.js";
import { forgetDeletions, onAttachmentsChanged, whenRestored } from "../storage/undeleting.js";
import { onPlaying, play, playing, stopPlaying } from "./player.js";
import * as recorder from "./recorder.js";
import { allRecordings, momentOf, voices } from "./state.js";
import { transcribeNext } from "./transcribing.js";
import { showVoices } from "./widgets.js";

// A teller may draw, look up a word or type while they talk. Any other action ends the recording.
const MEANWHILE =
  /^(map-.*|keep-typed|explain|redraw|transcribed|continue-import|(begin|end|credit)-recording)$/;
// For this long after a recording stops, the X-card offers to discard it.
const JUST_NOW_MS = 60_000;

/** The last two recordings to stop, since a late second tap on Stop makes a silent one. @type {{file: string, at: number}[]} */
const lastStopped = [];

/** @param {boolean} tellPython false if another tab has the game, which will find the recording's length itself */
function stopRecording(tellPython = true) {
  const finished = recorder.finish();
  if (finished) {
    voices.written = finished.written;
    if (lastStopped.push({ file: finished.file, at: Date.now() }) > 2) lastStopped.shift();
    if (tellPython) askPython("end-recording", { file: finished.file, seconds: String(finished.seconds) });
  }
  showVoices();
}

function stopAndRedraw() {
  stopRecording();
  send("redraw");
}

/** @param {string} moment */
async function toggleRecording(moment) {
  const was = recorder.liveMoment();
  if (was) stopAndRedraw();
  if (was === moment || part("main").dataset.screen === "private") return;
  stopPlaying();
  /** @param {string} file */
  function started(file) {
    send("begin-recording", { moment, file });
    return Boolean(momentOf(file));
  }
  const begun = recorder.begin(moment, { started, cutOff: stopAndRedraw });
  showVoices();
  await begun;
  showVoices();
}

/** Gives its length to each recording that a reload cut short. A chunk holds about a second. */
async function measureUnended() {
  const slot = voices.slot;
  for (const { file } of allRecordings().filter(
    (each) => !each.seconds && each.file !== recorder.liveFile(),
  )) {
    const seconds = String(await chunkCount(file).catch(() => 1));
    if (slot === voices.slot) send("end-recording", { file, seconds });
  }
}

/** @param {string} file @param {boolean} edit */
function keepTranscript(file, edit) {
  const moment = momentOf(file);
  send("keep-transcript", { file });
  const box = all("#screen [data-moment]").findLast((each) => each.dataset.moment === moment);
  box?.closest("details")?.setAttribute("open", "");
  if (edit) box?.focus();
}

/** @type {Parameters<typeof beforeEachAction>[0]} */
function beforeAction(action, fields) {
  if (MEANWHILE.test(action)) return;
  if (recorder.liveMoment()) stopRecording(action !== "elsewhere");
  stopPlaying();
  if (fields.name !== "x-card") return;
  dismiss("heard");
  for (const { file, at } of lastStopped)
    if (Date.now() - at < JUST_NOW_MS) askPython("hold-recording", { file });
}

/** @param {import("../page.js").Reply} reply */
function afterReply({ page, recordings, tellers, notice }) {
  const files = () => allRecordings().map(({ file }) => file);
  const [before, opened] = [files(), page !== null && page.slot !== voices.slot];
  if (page && opened) Object.assign(voices, { slot: page.slot, recordings: {}, unreadable: new Set() });
  if (recordings) Object.assign(voices, { recordings, tellers });
  if (opened) {
    forgetDeletions();
    measureUnended();
  } else onAttachmentsChanged(before, files(), Boolean(notice?.do), voices.written);
  if (!momentOf(voices.lastHeard)) dismiss("heard");
  const live = recorder.liveMoment();
  if (live && !all("#screen [data-voice]").some((widget) => widget.dataset.voice === live)) stopAndRedraw();
  if (page) scribe.showScribe();
  showVoices();
  transcribeNext();
}

/** @param {Event} event */
function onClick(event) {
  const control = reached(event, "[data-record], [data-hear], [data-forget], [data-accept]");
  if (!control) return;
  const { hear, forget, accept, edit } = control.dataset;
  if (hear && hear === playing()) stopPlaying();
  else if (hear) Promise.all([voices.written, whenRestored()]).then(() => play(hear));
  else if (accept) keepTranscript(accept, edit !== undefined);
  else if (forget) send("delete-recording", { file: forget });
  else toggleRecording(control.parentElement?.dataset.voice ?? "");
}

export function startVoice() {
  Object.assign(history, { play, stop: stopPlaying });
  onPlaying(showVoices);
  scribe.startScribe(() => {
    showVoices();
    transcribeNext();
  });
  beforeEachAction(beforeAction);
  afterEachReply(afterReply);
  document.addEventListener("click", onClick);
  document.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement && target.dataset.credit)
      send("credit-recording", { file: target.dataset.credit, teller: target.value });
  });
  document.addEventListener("visibilitychange", transcribeNext);
}
