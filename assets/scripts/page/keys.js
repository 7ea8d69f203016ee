// What keys mean on any layout, and what Enter does in a form.

import { _ } from "../language.js";
import { showRefusal } from "./fields.js";

/** @type {Record<string, string>} */
const BY_PLACE = {
  KeyZ: "z",
  KeyY: "y",
  BracketLeft: "[",
  BracketRight: "]",
  Minus: "-",
  Equal: "=",
  Digit0: "0",
};
const SAFARI_COMPOSING = 229; // Safari ends a composition before it reports the key that ended it

/** The key's character in lower case or, where a layout has put another alphabet, the one printed beside it. @param {KeyboardEvent} event */
export function keyOf({ key, code }) {
  if (/^[ -~]$/.test(key)) return key.toLowerCase();
  return BY_PLACE[code] ?? key;
}

/** Ctrl or Command. Windows reports AltGr, which types characters, as Ctrl with Alt. @param {KeyboardEvent} event */
export const isCommand = (event) => (event.ctrlKey || event.metaKey) && !event.altKey;

/** @param {HTMLElement} control */
const inSight = (control) =>
  control.getClientRects().length > 0 && !control.closest("details:not([open]), [inert]");

/**
 * Handles Enter: goes on to the next field, and from the last sends the form if there is only one way to
 * send it. A browser would press the form's first button.
 * @param {HTMLInputElement} field
 * @param {HTMLFormElement} form
 */
function enter(field, form) {
  if (field.type === "checkbox" || (field.type === "radio" && !field.checked)) return field.click();
  const controls = /** @type {HTMLInputElement[]} */ ([...form.elements]).filter(inSight);
  const ahead = controls
    .slice(controls.indexOf(field) + 1)
    .filter((other) => other.matches("input:enabled, textarea:enabled, select:enabled"))
    .filter((other) => field.type !== "radio" || other.name !== field.name);
  // In a form that saves itself, Enter saves and presses no button.
  const ways = "autosave" in form.dataset ? [] : controls.filter((control) => control.type === "submit");
  const ticked = ahead.find(
    ({ type, name, checked }) => type === "radio" && checked && name === ahead[0].name,
  );
  const next = ticked ?? ahead[0];
  // With sides to choose between, the choice comes before any note that follows it.
  const choiceFirst = ways.length > 1 && next && controls.indexOf(ways[0]) < controls.indexOf(next);
  if (next && !choiceFirst) next.focus();
  else if (ways.length === 1) ways[0].click();
  else if (ways.length) showRefusal(form, { message: _("Now choose with one of the buttons."), field: "" });
  else if ("autosave" in form.dataset) form.requestSubmit();
}

export function startKeys() {
  addEventListener(
    "keydown",
    (event) => {
      // Escape and Enter belong to the input method until its word is done.
      if (event.isComposing || event.keyCode === SAFARI_COMPOSING) return event.stopPropagation();
      const field = event.target;
      if (event.key !== "Enter" || field instanceof HTMLTextAreaElement) return;
      // A held key would go on to press whatever took the focus next.
      if (event.repeat) return event.preventDefault();
      if (!(field instanceof HTMLInputElement) || !field.form?.dataset.do || field.type === "file") return;
      event.preventDefault();
      enter(field, field.form);
    },
    true,
  );
}
