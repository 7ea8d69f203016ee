// Fills each place where words can be spoken: see game/widgets/voice.py.
import { _, pgettext } from "../language.js";
import { icon } from "../map/parts.js";
import { all, make } from "../page/elements.js";
import { playing } from "./player.js";
import { clock, recordingFor } from "./recorder.js";

/** @typedef {[file: string, seconds: number, scribed: boolean, teller: string, heard: string]} Voice */

/** @type {(words: string, symbol: string, data: Record<string, string>, label?: boolean) => HTMLElement} */
function control(words, symbol, data, label = true) {
  const button = make("button", { type: "button", className: label ? "quiet" : "tool" }, icon(symbol));
  if (label) button.append(make("span", {}, words));
  else Object.assign(button, { title: words, ariaLabel: words });
  Object.assign(button.dataset, data);
  return button;
}

/** @param {string} moment @param {Voice} voice @param {boolean} latest @param {boolean} scribing */
function transcript(moment, [, , scribed, , heard], latest, scribing) {
  if (!scribed)
    return scribing ? [make("small", { className: "heard", role: "status" }, _("Writing it down…"))] : [];
  if (!heard) return [];
  const words = make("q", { dir: "auto" }, heard);
  words.toggleAttribute("data-transcript", latest);
  return [
    make(
      "div",
      { className: "heard" },
      words,
      make("small", {}, _("Written down from speech")),
      control(pgettext("transcript", "Keep"), "i-check", { accept: moment }),
      control(pgettext("transcript", "Edit"), "i-feather", { accept: moment, edit: "" }),
    ),
  ];
}

/**
 * @param {Record<string, Voice>} voices by moment
 * @param {string} latest the file that the scribe last heard
 * @param {boolean} scribing
 */
export function showVoices(voices, latest, scribing) {
  for (const widget of all("#screen [data-voice]")) {
    const moment = widget.dataset.voice ?? "";
    const live = recordingFor() === moment;
    const voice = live ? undefined : voices[moment];
    const look = JSON.stringify([live, voice, voice?.[0] === playing(), voice?.[0] === latest, scribing]);
    if (widget.dataset.look ? widget.dataset.look === look : !live && !voice) continue;
    widget.dataset.look = look;
    // The button stays the same element, so that it keeps the focus.
    const button = /** @type {HTMLElement} */ (widget.querySelector("[data-record]"));
    const words = live
      ? pgettext("recording", "Stop")
      : voice
        ? _("Say it again")
        : (widget.dataset.invitation ?? "");
    button.replaceChildren(icon(live ? "i-square" : "i-mic"), make("span", {}, words));
    button.classList.toggle("live", live);
    const focused = all("button", widget).indexOf(/** @type {HTMLElement} */ (document.activeElement));
    while (button.nextSibling) button.nextSibling.remove();
    if (!voice) continue;
    const [file, seconds] = voice;
    const hear = control(clock(seconds), file === playing() ? "i-square" : "i-play", { hear: file });
    const length = clock(seconds);
    hear.ariaLabel =
      file === playing()
        ? _("Stop the recording, {length}", { length })
        : _("Play the recording, {length}", { length });
    widget.append(
      hear,
      control(_("Delete the recording"), "i-trash-2", { forget: moment }, false),
      ...transcript(moment, voice, file === latest, scribing),
    );
    if (focused > 0) all("button", widget)[focused]?.focus();
  }
  for (const button of all("#screen [data-hear]"))
    button.setAttribute("aria-pressed", String(button.dataset.hear === playing()));
}
