// Gives the scribe each recording that has no transcript yet. The save says which, so a reload loses no work.

import { _ } from "../language.js";
import { notify } from "../notices.js";
import { all, part } from "../page/elements.js";
import { askPython, send } from "../page.js";
import * as scribe from "../scribe/scribe.js";
import { attachment } from "../storage/attachments.js";
import { whenRestored } from "../storage/undeleting.js";
import { allRecordings, momentOf, voices } from "./state.js";
import { showVoices } from "./widgets.js";

const state = { busy: false };

const isPaused = () => Boolean(document.querySelector("#modal.pause"));

/** Shows a transcript whose moment has left the screen. @param {string} text */
function showLate(text) {
  notify({ id: "heard", text, seconds: 10 });
  const words = part('[data-notice="heard"] p');
  words.toggleAttribute("data-transcript", true);
  words.before(Object.assign(document.createElement("small"), { textContent: _("Written down") }));
}

/** @param {string} file */
async function transcribe(file) {
  const slot = voices.slot;
  await Promise.all([voices.written, whenRestored()]);
  const sound = await attachment(file);
  // A recording that was deleted meanwhile is heard if Undo brings it back.
  if (!sound) return void (momentOf(file) && voices.unreadable.add(file));
  const text = await scribe.transcribe(sound, askPython("names", {})?.payload?.names ?? []);
  const moment = momentOf(file);
  // Under the X-card the words are dropped unseen. They are worked out again if the recording is kept.
  if (text === null || slot !== voices.slot || !moment || isPaused()) return;
  voices.lastHeard = file;
  send("transcribed", { file, text });
  if (allRecordings().some((each) => each.file === file && each.transcript === null))
    voices.unreadable.add(file);
  if (!text)
    notify({ id: "heard", text: _("The scribe heard no words. The recording is kept."), seconds: 5 });
  else if (!all("#screen [data-voice]").some((widget) => widget.dataset.voice === moment)) showLate(text);
}

export async function transcribeNext() {
  if (state.busy || !scribe.isReady() || document.hidden || isPaused()) return;
  const next = allRecordings().findLast(
    ({ file, seconds, transcript }) => seconds && transcript === null && !voices.unreadable.has(file),
  );
  if (!next) return;
  state.busy = true;
  await transcribe(next.file).catch(() => {
    voices.unreadable.add(next.file);
    if (momentOf(next.file))
      notify({
        id: "heard",
        text: _("The scribe could not read a recording. It is kept as it is."),
        seconds: 6,
      });
  });
  state.busy = false;
  showVoices();
  setTimeout(transcribeNext);
}
