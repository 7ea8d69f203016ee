// The microphone. It is open only between a tap on a record button and whatever ends that recording.
import { _, pgettext } from "../language.js";
import { notify } from "../notices.js";
import { device } from "../page/device.js";
import { keepWords } from "../page/drafts.js";
import { make } from "../page/elements.js";
import { keepChunk, TYPES } from "./shelf.js";

const BITS_A_SECOND = 24_000;
export const LONGEST = 180; // seconds
const CHUNK_MS = 1000;
/** @type {Record<string, string>} */
const TROUBLES = {
  NotAllowedError: _("Regnal may not use the microphone. The browser’s settings can allow it."),
  NotFoundError: _("This device has no microphone."),
};

/** @typedef {{moment: string, file: string, written: Promise<unknown>}} Finished */
/** @type {{moment: string, finish: () => Finished | null} | null} */
let current = null;

export const recordingFor = () => current?.moment;

/** @param {number} seconds */
export const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @param {string} trouble */
const sayThat = (trouble) =>
  notify({ id: "microphone", text: `${trouble} ${_("You can type, or just play on.")}`, seconds: 8 });

/** Ends any recording. Its words go with the next action, and null means that there was none to keep. */
export function finish() {
  const ended = current;
  current = null;
  return ended?.finish() ?? null;
}

/**
 * @param {MediaStream} stream
 * @param {string} moment
 * @param {string} teller
 * @param {() => void} cutOff
 */
function record(stream, moment, teller, cutOff) {
  const suffix = Object.keys(TYPES).find((each) => MediaRecorder.isTypeSupported(TYPES[each])) ?? "";
  const recorder = new MediaRecorder(stream, { mimeType: TYPES[suffix], audioBitsPerSecond: BITS_A_SECOND });
  const [file, began] = [`${device.secret().slice(0, 16)}.${suffix}`, performance.now()];
  const seconds = () => Math.min(LONGEST, Math.round((performance.now() - began) / 1000));
  const name = () =>
    keepWords({
      [`${moment}#voice`]: `${file} ${Math.max(1, seconds())} 0 ${teller}`,
      [`${moment}#heard`]: "",
    });
  let [place, kept, ended] = [0, Promise.resolve(true), false];
  recorder.ondataavailable = ({ data }) => {
    const at = place++;
    if (data.size) kept = kept.then(async () => keepChunk(file, at, await data.arrayBuffer()));
    if (data.size && !ended) name();
  };
  const written = new Promise((resolve) => recorder.addEventListener("stop", () => resolve(kept)));
  written.then((safe) => {
    const text = _(
      "This browser has not stored that recording. Export the game with its voices before you close it.",
    );
    if (!safe) notify({ id: "unstored", text });
  });
  recorder.onstop = () => ended || cutOff();
  recorder.start(CHUNK_MS);

  const time = make("b", {}, clock(0));
  const sign = make(
    "div",
    { id: "on-air" },
    make("p", {}, make("span", { role: "alert" }, pgettext("under way", "Recording")), time),
  );
  document.body.append(sign);
  const ticking = setInterval(() => {
    time.textContent = clock(seconds());
    if (seconds() < LONGEST) return;
    notify({
      id: "microphone",
      text: _("A recording lasts three minutes at most. This one is kept."),
      seconds: 8,
    });
    cutOff();
  }, 250);

  return () => {
    ended = true;
    clearInterval(ticking);
    sign.remove();
    if (recorder.state !== "inactive") recorder.stop();
    for (const track of stream.getTracks()) track.stop();
    name();
    return { moment, file, written };
  };
}

/**
 * @param {string} moment
 * @param {string} teller
 * @param {() => void} cutOff told when the recording must end with no tap
 */
export async function begin(moment, teller, cutOff) {
  if (!navigator.mediaDevices?.getUserMedia || !("MediaRecorder" in window))
    return sayThat(isSecureContext ? _("This browser cannot record.") : _("Recording needs HTTPS."));
  /** @type {NonNullable<typeof current>} */
  const mine = { moment, finish: () => null };
  current = mine;
  /** @type {MediaStream | undefined} */
  let stream;
  try {
    stream = await navigator.mediaDevices.getUserMedia({
      audio: { channelCount: 1, echoCancellation: false },
    });
    // Play may have moved on while the browser was asking.
    if (current === mine) {
      mine.finish = record(stream, moment, teller, cutOff);
      return;
    }
  } catch (error) {
    if (current === mine) current = null;
    sayThat(TROUBLES[/** @type {Error} */ (error).name] ?? _("The microphone would not start."));
  }
  for (const track of stream?.getTracks() ?? []) track.stop();
}
