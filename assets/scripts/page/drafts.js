// What has been typed or ticked but not yet sent. A private screen's drafts never reach storage.

import * as store from "../storage/store.js";
import { all, part } from "./elements.js";

/** @typedef {Record<string, Record<string, string[]>>} Drafts by form, then by field */

let slot = "";
/** @type {Drafts} */
let open = {};
/** @type {Drafts} */
let secret = {};
/** The public drafts as each step was left, so that undo brings its form back filled in. @type {Drafts[]} */
let left = [];

const isPrivate = () => part("main").dataset.screen === "private";
const current = () => (isPrivate() ? secret : open);

function save() {
  // Escaped to ASCII: one wide character doubles what a value costs in localStorage.
  const text = JSON.stringify(open).replace(
    /[^ -~]/g,
    (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  const name = `drafts:${slot || "home"}`;
  if (text !== (store.note(name) || "{}")) store.keep(name, text);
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
  const key = draftKey(field.form);
  if (!field.form || !key || !field.name) return;
  const drafts = current();
  drafts[key] = { ...drafts[key], [field.name]: new FormData(field.form).getAll(field.name).map(String) };
  if (!isPrivate()) save();
}

/** The map moves these by script. */
export function rememberSpots() {
  for (const spot of all("#screen input[data-spot]")) rememberField(/** @type {HTMLInputElement} */ (spot));
}

/**
 * @param {string} game the open slot
 * @param {string[] | null} asks the keys of the asks still open, if known; a draft of any other ask is done with
 * @param {string | undefined} accepted the form that has just been sent
 * @param {boolean} stillPrivate
 */
export function tidyDrafts(game, asks, accepted, stillPrivate) {
  if (accepted) delete current()[accepted];
  if (game !== slot) {
    save();
    slot = game;
    left = [];
    open = store.noteObject(`drafts:${slot || "home"}`);
  }
  if (!stillPrivate) secret = {};
  for (const drafts of [open, secret]) {
    for (const key of Object.keys(drafts))
      if (asks && !key.startsWith("tell/") && !asks.includes(key.split("|")[0])) delete drafts[key];
  }
  save();
}

/**
 * @param {number} from the step that is showing
 * @param {number} to the step about to be shown
 */
export function followStep(from, to) {
  if (to > from) left[from] = structuredClone(open);
  if (to >= from) return;
  for (const [key, draft] of Object.entries(left[to] ?? {})) if (!key.startsWith("tell/")) open[key] = draft;
}

/** Forms that save themselves and hold words not yet saved. */
export const unsaved = () =>
  /** @type {HTMLFormElement[]} */ (all("#screen form[data-autosave]")).filter(
    (form) => current()[draftKey(form)],
  );

/** Words written on a step go with any move, since the step may be answered from outside its form. */
export const carried = () =>
  Object.fromEntries(
    /** @type {HTMLTextAreaElement[]} */ (all("#screen [data-carried] textarea")).map((box) => [
      box.name,
      box.value,
    ]),
  );

export function restoreDrafts() {
  for (const form of all("#screen form[data-draft]")) {
    const draft = current()[draftKey(form)] ?? {};
    for (const field of /** @type {HTMLInputElement[]} */ (all("input, textarea, select", form))) {
      const values = draft[field.name];
      if (!Array.isArray(values)) continue;
      if (field.type === "radio" || field.type === "checkbox") field.checked = values.includes(field.value);
      else if (values.length && field.value !== values[0]) {
        field.value = values[0];
        // Words that come back inside a closed fold would look lost.
        if (values[0] && field.matches("textarea")) field.closest("details")?.setAttribute("open", "");
      }
    }
  }
}
