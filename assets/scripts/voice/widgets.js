// Shows the recordings at each place where words can be spoken. game/widgets/voice.py makes the places.
import { _, pgettext } from "../language.js";
import { icon } from "../map/parts.js";
import { all, make } from "../page/elements.js";
import { isReady as isScribeReady } from "../scribe/scribe.js";
import { playing } from "./player.js";
import { clock, liveFile, liveMoment } from "./recorder.js";
import { voices } from "./state.js";

/** @typedef {import("./state.js").Recording} Recording */

/** @type {(words: string, symbol: string, data: Record<string, string>, showsWords?: boolean) => HTMLElement} */
function control(words, symbol, data, showsWords = true) {
  const button = make("button", { type: "button", className: showsWords ? "quiet" : "tool" }, icon(symbol));
  if (showsWords) button.append(make("span", {}, words));
  else Object.assign(button, { title: words, ariaLabel: words });
  Object.assign(button.dataset, data);
  return button;
}

/** @param {Recording} recording */
function playButton({ file, seconds }) {
  const [length, isPlaying] = [clock(seconds), file === playing()];
  const button = control(length, isPlaying ? "i-square" : "i-play", { hear: file });
  button.ariaLabel = isPlaying
    ? _("Stop the recording, {length}", { length })
    : _("Play the recording, {length}", { length });
  return button;
}

/** @param {Recording} recording */
function tellerMenu({ file, teller }) {
  const names = [...new Set([...voices.tellers, teller, ""])];
  const options = names.map((name) => new Option(name || _("The whole table"), name, false, name === teller));
  const menu = make("select", { ariaLabel: _("Who is speaking") }, ...options);
  menu.dataset.credit = file;
  return menu;
}

/** @param {Recording} recording */
const awaitsScribe = ({ file, transcript }) =>
  transcript === null && isScribeReady() && !voices.unreadable.has(file);

/** What the scribe made of a recording, as words alone. @param {Recording} recording @param {boolean} isCopy */
function transcriptOf(recording, isCopy = false) {
  const { file, transcript } = recording;
  if (awaitsScribe(recording) && !isCopy)
    return make("small", { className: "heard", role: "status" }, _("Writing it down…"));
  if (!transcript) return "";
  const words = make("q", { dir: "auto" }, transcript);
  words.toggleAttribute("data-transcript", file === voices.lastHeard && !isCopy);
  return make("div", { className: "heard" }, words, make("small", {}, _("Written down from speech")));
}

/** @param {Recording} recording @param {boolean} folded whether its transcript is also shown outside a fold */
function rowOf(recording, folded) {
  const { file, transcript } = recording;
  const heard = transcriptOf(recording, folded);
  if (heard && transcript)
    heard.append(
      control(pgettext("transcript", "Keep"), "i-check", { accept: file }),
      control(pgettext("transcript", "Edit"), "i-feather", { accept: file, edit: "" }),
    );
  const forget = control(_("Delete the recording"), "i-trash-2", { forget: file }, false);
  return make("div", { className: "take" }, playButton(recording), tellerMenu(recording), forget, heard);
}

/** Whether this widget's recordings are folded away, to keep a step's controls few. @param {HTMLElement} widget */
const isFolded = (widget) =>
  widget.matches("main[data-speaking] .voice, .actions > .voice") && !widget.closest("#modal, details");

/** Makes a fold for a step that has none. @param {HTMLElement} widget */
function newFold(widget) {
  const className = `recordings ${widget.matches(".actions > *") ? "drawer" : "fold"}`;
  const summary = make("summary", {}, make("span", {}, _("Recordings")));
  const fold = make("details", { className }, summary, make("div", {}));
  widget.after(fold);
  return fold;
}

/** Lists the recordings in the step's first fold, and gives their length on it. @type {(widget: HTMLElement, takes: Recording[]) => void} */
function foldAway(widget, takes) {
  const form = /** @type {HTMLElement} */ (widget.closest("form"));
  for (const old of all(takes.length ? ".takes, .recorded" : ".takes, .recorded, .recordings", form))
    old.remove();
  if (!takes.length) return;
  const fold = form.querySelector("details") ?? newFold(widget);
  const length = clock(takes.reduce((sum, { seconds }) => sum + seconds, 0));
  fold.firstElementChild?.append(make("small", { className: "recorded" }, icon("i-audio-lines"), length));
  const list = make("div", { className: "takes" }, ...takes.map((take) => rowOf(take, true)));
  (fold.matches(".drawer") ? fold.children[1] : fold).append(list);
}

/** @param {HTMLElement} widget */
function fill(widget) {
  const moment = widget.dataset.voice ?? "";
  const live = liveMoment() === moment;
  const takes = (voices.recordings[moment] ?? []).filter(({ file }) => file !== liveFile());
  const look = JSON.stringify([live, takes, playing(), voices.lastHeard, takes.map(awaitsScribe)]);
  if (widget.dataset.look ? widget.dataset.look === look : !live && !takes.length) return;
  widget.dataset.look = look;
  // The record button stays the same element, so that it keeps the focus.
  const button = /** @type {HTMLElement} */ (widget.querySelector("[data-record]"));
  const invitation = takes.length ? _("Say more") : (widget.dataset.invitation ?? "");
  const words = make("span", {}, live ? pgettext("recording", "Stop") : invitation);
  button.replaceChildren(icon(live ? "i-square" : "i-mic"), words);
  button.classList.toggle("live", live);
  const folded = isFolded(widget);
  const controls = () => all(".take :is(button, select)", (folded && widget.closest("form")) || widget);
  const focused = controls().indexOf(/** @type {HTMLElement} */ (document.activeElement));
  while (button.nextSibling) button.nextSibling.remove();
  widget.append(...takes.map((take) => (folded ? transcriptOf(take) : rowOf(take, false))));
  if (folded) foldAway(widget, takes);
  controls()[focused]?.focus();
}

export function showVoices() {
  all("#screen [data-voice]").forEach(fill);
  for (const button of all("#screen [data-hear]"))
    button.setAttribute("aria-pressed", String(button.dataset.hear === playing()));
}
