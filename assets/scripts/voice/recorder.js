// Records from the microphone, which is open only between a tap on a record button and whatever ends the recording.
import { _, pgettext } from "../language.js";
import { notify } from "../notices.js";
import { device } from "../page/device.js";
import { make } from "../page/elements.js";
import { keepChunk } from "../storage/attachments.js";

const LONGEST_SECONDS = 180;
const CHUNK_MS = 1000;
// The first that the browser can make is used. Every browser plays AAC, and iOS refuses it at under 32 kbps.
// Without AAC, Chromium puts Opus in a bare "audio/mp4". WebKitGTK can transcribe that, and not Chromium's WebM.
const FORMATS = [
  { type: "audio/mp4;codecs=mp4a.40.2", suffix: "m4a", bitsPerSecond: 32_000 },
  { type: "audio/mp4", suffix: "m4a", bitsPerSecond: 32_000 },
  { type: "audio/webm", suffix: "webm", bitsPerSecond: 24_000 },
  { type: "audio/ogg", suffix: "ogg", bitsPerSecond: 24_000 },
];
// In Chromium, turning echo cancellation off also turns off the other two, unless they are asked for.
const MICROPHONE = {
  channelCount: 1,
  echoCancellation: false,
  autoGainControl: true,
  noiseSuppression: true,
};
/** By the name of the error. @type {Record<string, string>} */
const TROUBLES = {
  NotAllowedError: _("Regnal may not use the microphone. The browser’s settings can allow it."),
  NotFoundError: _("This device has no microphone."),
};

/** @typedef {{file: string, seconds: number, written: Promise<unknown>}} Finished */
/**
 * @typedef {object} Listener
 * @property {(file: string) => boolean} started names the file in the save, and says whether it could
 * @property {() => void} cutOff told when the recording must end with no tap
 */

/** The recording under way. It has no file while the browser asks for the microphone. */
const live = { moment: "", file: "", attempt: 0, finish: /** @type {(() => Finished) | null} */ (null) };

export const liveMoment = () => live.moment;
export const liveFile = () => live.file;

const bestFormat = () =>
  "MediaRecorder" in window ? FORMATS.find(({ type }) => MediaRecorder.isTypeSupported(type)) : undefined;

/** The type that this browser would record, or "". */
export const recordingType = () => bestFormat()?.type ?? "";

/** As 1:05. @param {number} seconds */
export const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @param {string} text */
const tellTable = (text) => notify({ id: "microphone", text, seconds: 8 });

/** @param {string} trouble */
const cannotRecord = (trouble) => tellTable(`${trouble} ${_("You can type, or just play on.")}`);

/** Ends any recording. Null means that none had begun. */
export function finish() {
  const finished = live.finish?.() ?? null;
  Object.assign(live, { moment: "", file: "", finish: null, attempt: live.attempt + 1 });
  return finished;
}

/** Stores each chunk as it comes, and resolves when the last is queued. @param {MediaRecorder} recorder @param {string} file */
function storeChunks(recorder, file) {
  let [place, warned, queued] = [0, false, Promise.resolve()];
  /** @param {boolean} stored */
  function warnUnless(stored) {
    if (stored || warned) return;
    warned = true;
    const text = _(
      "This browser is not storing the recording. Export the game with its voices before you close it.",
    );
    notify({ id: "unstored", text });
  }
  recorder.ondataavailable = ({ data }) => {
    const at = place++;
    if (data.size)
      queued = queued.then(async () => void keepChunk(file, at, await data.arrayBuffer()).then(warnUnless));
  };
  return new Promise((resolve) => recorder.addEventListener("stop", () => resolve(queued)));
}

/** Shows the red frame and its clock. @param {() => number} seconds @param {() => void} atLimit @returns the way to remove it */
function showOnAir(seconds, atLimit) {
  const time = make("b", {}, clock(0));
  const words = make("span", { role: "alert" }, pgettext("under way", "Recording"));
  const sign = make("div", { id: "on-air" }, make("p", {}, words, time));
  document.body.append(sign);
  const ticking = setInterval(() => {
    time.textContent = clock(seconds());
    if (seconds() >= LONGEST_SECONDS) atLimit();
  }, 250);
  return () => {
    clearInterval(ticking);
    sign.remove();
  };
}

/** @param {MediaStream} stream @param {(typeof FORMATS)[number]} format @param {Listener} listener */
function record(stream, format, { started, cutOff }) {
  const recorder = new MediaRecorder(stream, {
    mimeType: format.type,
    audioBitsPerSecond: format.bitsPerSecond,
  });
  const [file, began] = [`${device.secret().slice(0, 16)}.${format.suffix}`, performance.now()];
  const seconds = () => Math.min(LONGEST_SECONDS, Math.round((performance.now() - began) / 1000));
  /** @param {string} why */
  function endEarly(why) {
    if (live.file !== file) return;
    tellTable(why);
    cutOff();
  }
  const interrupted = () => endEarly(_("The microphone was interrupted. What was said before that is kept."));
  const written = storeChunks(recorder, file);
  recorder.onstop = interrupted;
  // A call mutes the track and does not end it, so the recorder would go on with silence.
  for (const track of stream.getTracks()) track.onmute = interrupted;
  recorder.start(CHUNK_MS);
  const hideOnAir = showOnAir(seconds, () =>
    endEarly(_("A recording lasts three minutes at most. This one is kept.")),
  );
  live.file = file;
  live.finish = () => {
    hideOnAir();
    if (recorder.state !== "inactive") recorder.stop();
    for (const track of stream.getTracks()) track.stop();
    return { file, seconds: seconds(), written };
  };
  if (!started(file)) finish();
}

/** @param {string} moment @param {Listener} listener */
export async function begin(moment, listener) {
  const format = bestFormat();
  if (!navigator.mediaDevices?.getUserMedia || !format)
    return cannotRecord(isSecureContext ? _("This browser cannot record.") : _("Recording needs HTTPS."));
  const attempt = ++live.attempt;
  live.moment = moment;
  /** @type {MediaStream | undefined} */
  let stream;
  try {
    stream = await navigator.mediaDevices.getUserMedia({ audio: MICROPHONE });
    // Play may have moved on while the browser was asking.
    if (live.attempt === attempt) return record(stream, format, listener);
  } catch (error) {
    if (live.attempt === attempt) finish();
    cannotRecord(TROUBLES[/** @type {Error} */ (error).name] ?? _("The microphone would not start."));
  }
  for (const track of stream?.getTracks() ?? []) track.stop();
}
