// Reports what is typed or ticked, and fills fields in again after a redraw.
//
// What has been typed goes to Python with the next action, whatever that is. Until then it is kept in a note, so
// that it outlasts a reload. Python decides what comes back and when: see game/app/core/drafts.py.

import * as store from "../storage/store.js";
import { all, part } from "./elements.js";

/** @typedef {Record<string, Record<string, string[]>>} Forms values by form, then by field */
/**
 * @typedef {object} Typed see game/app/play/writing.py
 * @property {Record<string, string>} [words] what is in the story's boxes, by moment
 * @property {Forms} [forms] what is in other fields
 * @property {string[]} [long] the names of those fields that are for long text
 * @property {string[]} [closed] forms that were filled in and have since left the screen
 */

// Where a form's marker is, and where it began. A draft keeps both, so an unmoved marker stays unmoved.
const SPOTS = "[data-spot], [data-offered]";

const state = {
  /** The note of the open game, or of Home. */
  note: "",
  /** What Python has not been told yet. @type {Typed} */
  unreported: {},
  /** What Python has been told, and wants shown. @type {Forms} */
  drafts: {},
  /** The forms that were on the screen before it was last redrawn. @type {string[]} */
  formsBefore: [],
  /** The self-saving draft that was last sent, which is not sent again if it is refused. */
  resent: "",
};

const isPrivate = () => part("main").dataset.screen === "private";
const formsOnScreen = () => all("#screen form[data-draft]");

/** Names a form. One ask can have a form for each of many things, told apart by their hidden fields. @param {HTMLElement | null | undefined} form */
export function formKey(form) {
  if (!form?.dataset.draft) return "";
  const fixed = all(`[type=hidden]:not([name=ask], [name=then], ${SPOTS})`, form);
  return [form.dataset.draft, ...fixed.map((field) => field.getAttribute("value"))].join("|");
}

/** Nothing from a private screen is stored. */
function storeUnreported() {
  if (isPrivate() || !state.note) return;
  // Escaped to ASCII: one wide character doubles what a value costs in localStorage.
  const text = Object.keys(state.unreported).length
    ? JSON.stringify(state.unreported).replace(
        /[^ -~]/g,
        (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`,
      )
    : "";
  if (text !== store.note(state.note)) store.keep(state.note, text);
}

/** @param {HTMLInputElement} field */
function read(field) {
  const [key, typed] = [formKey(field.form), state.unreported];
  if (field.dataset.moment) typed.words = { ...typed.words, [field.dataset.moment]: field.value };
  else if (field.form && key && field.name) {
    const values = new FormData(field.form).getAll(field.name).map(String);
    typed.forms = { ...typed.forms, [key]: { ...typed.forms?.[key], [field.name]: values } };
    if (field.matches("textarea")) typed.long = [...new Set([...(typed.long ?? []), field.name])];
  }
}

/** Called at each keystroke or tick. @param {HTMLInputElement} field */
export function rememberField(field) {
  read(field);
  storeUnreported();
}

/** The field that goes with every action. @returns {{typed?: string}} */
export function typedField() {
  // The map moves these by script, which fires no event.
  for (const spot of all(`#screen :is(${SPOTS})`)) read(/** @type {HTMLInputElement} */ (spot));
  return Object.keys(state.unreported).length ? { typed: JSON.stringify(state.unreported) } : {};
}

/** Every filled-in form, whether or not Python has been told. @returns {Forms} */
export function filledForms() {
  const forms = { ...state.drafts };
  for (const [key, fields] of Object.entries(state.unreported.forms ?? {}))
    forms[key] = { ...forms[key], ...fields };
  return forms;
}

/** Called with each reply to an action that had `typedField`. @param {boolean} wordsKept false if the save had no room */
export function markReported(wordsKept) {
  const { words } = state.unreported;
  if (!Object.keys(state.unreported).length) return;
  state.drafts = filledForms();
  state.unreported = words && !wordsKept ? { words } : {};
  storeUnreported();
}

/** Fills in this screen's forms as if they had been typed in. @param {Forms} forms */
export function adoptForms(forms) {
  state.unreported.forms = forms;
  fillFields();
}

/** Called just before a page is painted. @param {import("./paint.js").Page} page */
export function expectPage({ slot, screen, drafts }) {
  const note = `typed:${slot || "home"}`;
  // The name of a private form can give away a card.
  const forgets = note !== state.note || (isPrivate() && screen !== "private");
  state.formsBefore = forgets ? [] : formsOnScreen().map(formKey);
  if (forgets) state.unreported = store.noteObject(note);
  Object.assign(state, { note, drafts });
}

/** Called once a page is in place. */
export function fillFields() {
  const [filled, forms] = [filledForms(), formsOnScreen()];
  const keys = forms.map(formKey);
  for (const [n, form] of forms.entries()) if (filled[keys[n]]) fillForm(form, filled[keys[n]]);
  fillBoxes(state.unreported.words ?? {});
  const closed = state.formsBefore.filter((key) => key in filled && !keys.includes(key));
  if (closed.length) state.unreported.closed = [...(state.unreported.closed ?? []), ...closed];
  if (closed.length) storeUnreported();
  state.formsBefore = [];
  for (const [n, form] of forms.entries()) if (filled[keys[n]]) sendIfSelfSaving(form, filled[keys[n]]);
}

/** @param {HTMLElement} form @param {Record<string, string[]>} draft */
function fillForm(form, draft) {
  const fields = /** @type {HTMLInputElement[]} */ (all("input, textarea, select", form));
  for (const [name, values] of Object.entries(draft)) {
    const named = fields.filter((field) => field.name === name && !field.dataset.moment);
    const [first] = named;
    if (first?.type === "radio") tickRadio(named, values[0]);
    else if (first?.type === "checkbox") for (const box of named) box.checked = values.includes(box.value);
    else if (first && values.length && first.value !== values[0]) setValue(first, values[0]);
  }
}

/** A choice that is no longer on offer leaves the field as it is. @param {HTMLInputElement} field @param {string} value */
function setValue(field, value) {
  if (field instanceof HTMLSelectElement && ![...field.options].some((option) => option.value === value))
    return;
  field.value = value;
  if (value && field.matches("textarea, [type=text], [type=number]"))
    field.closest("details")?.setAttribute("open", "");
}

/**
 * A choice that is no longer on offer leaves the default ticked, unless the group takes any value.
 * @param {HTMLInputElement[]} radios
 * @param {string | undefined} value
 */
function tickRadio(radios, value) {
  const offered = radios.find((radio) => radio.value === value);
  const model = radios[0].closest("[data-any-value] > *");
  if (offered) offered.checked = true;
  else if (value && model) {
    const added = /** @type {HTMLElement} */ (model.cloneNode(true));
    model.before(added);
    Object.assign(added.querySelector("input") ?? {}, { value, checked: true });
    Object.assign(added.querySelector("bdi") ?? {}, { textContent: value });
  }
}

/** @param {Record<string, string>} unsaved */
function fillBoxes(unsaved) {
  for (const box of /** @type {HTMLTextAreaElement[]} */ (all("#screen [data-moment]"))) {
    const text = unsaved[box.dataset.moment ?? ""];
    if (typeof text === "string" && box.value !== text) box.value = text;
    // Words that come back inside a closed fold would look lost.
    if (box.value && box.closest("form")?.dataset.draft) box.closest("details")?.setAttribute("open", "");
  }
}

/**
 * Sends a form that saves itself on `change`, which a field that was filled in by script never fires.
 * @param {HTMLElement} form
 * @param {Record<string, string[]>} draft
 */
function sendIfSelfSaving(form, draft) {
  if (!("autosave" in form.dataset) || !Object.keys(draft).length) return;
  if (form.contains(document.activeElement) || state.resent === JSON.stringify(draft)) return;
  state.resent = JSON.stringify(draft);
  form.dispatchEvent(new Event("change", { bubbles: true }));
}
