// What has been typed or ticked but not yet sent. A private screen's drafts never reach storage.

import * as store from "../storage/store.js";
import { all, part } from "./elements.js";
import { asFields, fillBoxes } from "./words.js";

/** @typedef {Record<string, Record<string, string[]>>} Forms by form, then by field */
/**
 * @typedef {object} Drafts
 * @property {import("./words.js").Words} words
 * @property {Forms} forms
 * @property {Record<number, {forms: Forms, answered?: string}>} left as each step was left, for undo and redo
 */

// How many steps back or ahead a step's form is remembered.
const REACH = 60;
// How many steps away from an unsent form, as by Back and another try, it is still wanted.
const DETOUR = 4;

let slot = "";
/** @type {Drafts} */
let open = { words: {}, forms: {}, left: {} };
/** As last read or written, so that a tab with no news never writes over another's. */
let stored = "";
/** @type {Forms} */
let secret = {};
/** The asks that play waits for. Any other form is an edit. @type {string[]} */
let waiting = [];
/** The edits that were in view before the last redraw, with their fields for long text. @type {Map<string, string[]>} */
let editsSeen = new Map();

const isPrivate = () => part("main").dataset.screen === "private";
const current = () => (isPrivate() ? secret : open.forms);
const noteName = () => `drafts:${slot || "home"}`;
/** @param {string} key */
const askOf = (key) => key.split("|")[0];
/** @type {(forms: Forms, wanted: (key: string) => boolean) => Forms} */
const only = (forms, wanted) => Object.fromEntries(Object.entries(forms).filter(([key]) => wanted(key)));

// Escaped to ASCII: one wide character doubles what a value costs in localStorage.
const written = () =>
  JSON.stringify(open).replace(/[^ -~]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);

function save() {
  const text = written();
  if (text !== stored) store.keep(noteName(), text);
  stored = text;
}

function load() {
  const note = store.noteObject(noteName());
  open = { words: { ...note.words }, forms: { ...note.forms }, left: { ...note.left } };
  // Release 1 kept the forms alone, a telling's among them.
  for (const [key, fields] of Object.entries(note.forms ? {} : note)) {
    const telling = /^tell\/([^|]+)\|\1$/.exec(key)?.[1];
    if (telling) open.words[telling] = String(fields?.text?.[0] ?? "");
    else open.forms[key] = fields;
  }
  stored = written();
}

/**
 * One ask can have a form for each of many things, told apart by their hidden fields.
 * @param {HTMLElement | null | undefined} form
 */
export function draftKey(form) {
  if (!form?.dataset.draft) return "";
  const fixed = all("[type=hidden]:not([name=ask], [data-spot])", form);
  return [form.dataset.draft, ...fixed.map((field) => field.getAttribute("value"))].join("|");
}

/** @param {HTMLInputElement} field */
export function rememberField(field) {
  const [key, drafts] = [draftKey(field.form), current()];
  if (field.dataset.moment) open.words[field.dataset.moment] = field.value;
  else if (field.form && key && field.name)
    drafts[key] = { ...drafts[key], [field.name]: new FormData(field.form).getAll(field.name).map(String) };
  save();
}

/** For words that were not typed. @param {import("./words.js").Words} words */
export function keepWords(words) {
  Object.assign(open.words, words);
  save();
}

/** The open game's unsent forms. */
export const unsentForms = () => open.forms;

/** Fills in this screen's forms as another game's were. @param {Forms} forms */
export function adoptForms(forms) {
  open.forms = forms;
  restoreDrafts();
}

/** The words that go with the next action, whatever it is. */
export const unsavedWords = () => asFields(open.words);

export function wordsAreSaved() {
  open.words = {};
  save();
}

/** The forms that play left unsent just before this step. @param {number} step */
function passedOver(step) {
  /** @type {Forms} */
  let unsent = {};
  for (let at = step - DETOUR; at < step; at++) {
    const { forms, answered } = open.left[at] ?? {};
    unsent = only({ ...unsent, ...forms }, (key) => !answered || askOf(key) !== askOf(answered));
  }
  return unsent;
}

/**
 * A step's form is put away when play moves, and brought out when it comes back to that step.
 * @param {number} from
 * @param {import("./paint.js").Page} page
 * @param {string | undefined} answered
 */
function followStep(from, { step, asks }, answered) {
  const forms = only(open.forms, (key) => waiting.includes(askOf(key)));
  const back = open.left[step];
  if (Object.keys(forms).length || answered) open.left[from] = { forms, answered };
  // An edit, or the undoing of one, leaves the same ask open, and its form as it is.
  const between = step > from ? answered : back?.answered;
  const kept = only(forms, (key) => asks.includes(askOf(key)) && key !== between);
  const edits = only(open.forms, (key) => !(key in forms) && (editsSeen.has(key) || key.startsWith("tell/")));
  const earlier = { ...(step > from && passedOver(step)), ...back?.forms };
  open.forms = { ...edits, ...only(earlier, (key) => asks.includes(askOf(key))), ...kept };
  for (const at of Object.keys(open.left).map(Number))
    if (!asks.length || Math.abs(at - step) > REACH) delete open.left[at];
}

/**
 * Called just before a page is painted.
 * @param {import("./paint.js").Page} page
 * @param {string | undefined} accepted the form that has just been sent
 */
export function leaveScreen(page, accepted) {
  // The map moves these by script.
  for (const spot of all("#screen input[data-spot]")) rememberField(/** @type {HTMLInputElement} */ (spot));
  const edits = all("#screen form[data-draft]").filter((form) => !waiting.includes(askOf(draftKey(form))));
  const longTexts = (/** @type {HTMLElement} */ form) =>
    all("textarea", form).map((box) => box.getAttribute("name") ?? "");
  editsSeen = new Map(edits.map((form) => [draftKey(form), longTexts(form)]));
  const step = Number(part("main").dataset.step);
  const answered = accepted && waiting.includes(askOf(accepted)) ? accepted : undefined;
  if (page.slot === slot && page.step !== step) followStep(step, page, answered);
  if (accepted && !answered) delete open.forms[accepted];
  secret = only(secret, (key) => page.screen === "private" && key !== accepted);
  if (page.slot !== slot || !stored) {
    if (stored) {
      dropAbandoned([]);
      save();
    }
    slot = page.slot;
    load();
  }
  waiting = page.asks;
}

/** For a form that was taken with no new screen. @param {string} key */
export function forgetDraft(key) {
  delete current()[key];
  save();
}

/** An edit that was closed unsent is given up, all but its long text. @param {string[]} inView */
function dropAbandoned(inView) {
  const drafts = current();
  for (const [key, longTexts] of editsSeen) {
    if (inView.includes(key) || !drafts[key]) continue;
    const texts = Object.entries(drafts[key]).filter(([name, [text]]) => longTexts.includes(name) && text);
    if (texts.length) drafts[key] = Object.fromEntries(texts);
    else delete drafts[key];
  }
  editsSeen.clear();
}

/** The draft last sent for its form, which is not sent again if it is refused. */
let resent = "";

/** Such a form has no button, and a field that a reload filled in fires no `change`. @param {HTMLElement} form */
function sendIfSelfSaving(form) {
  const draft = current()[draftKey(form)];
  if (!draft || !Object.keys(draft).length || !("autosave" in form.dataset)) return;
  if (form.contains(document.activeElement) || resent === JSON.stringify(draft)) return;
  resent = JSON.stringify(draft);
  form.dispatchEvent(new Event("change", { bubbles: true }));
}

/** Called once a page is in place. */
export function restoreDrafts() {
  const forms = all("#screen form[data-draft]");
  dropAbandoned(forms.map(draftKey));
  for (const form of forms) {
    const draft = current()[draftKey(form)] ?? {};
    for (const field of /** @type {HTMLInputElement[]} */ (all("input, textarea, select", form))) {
      const values = draft[field.name];
      if (!Array.isArray(values)) continue;
      if (field.dataset.moment) {
        // Release 1 kept a box's words with its form.
        open.words[field.dataset.moment] = String(values[0] ?? "");
        delete draft[field.name];
      } else if (field.type === "radio" || field.type === "checkbox")
        field.checked = values.includes(field.value);
      else if (values.length && field.value !== values[0]) {
        field.value = values[0];
        if (values[0] && field.matches("textarea, [type=text]"))
          field.closest("details")?.setAttribute("open", "");
      }
    }
  }
  fillBoxes(open.words);
  forms.forEach(sendIfSelfSaving);
  if (stored) save();
}
