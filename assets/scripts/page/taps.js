// Turns what happens in the page into actions, through a few delegated listeners.

import { makeRoomForNotices } from "../notices.js";
import { closers } from "./address.js";
import { guardAgainstDoubleTaps } from "./double-taps.js";
import { all, part, reached } from "./elements.js";
import { listenForFiles } from "./files.js";
import { startKeys } from "./keys.js";
import { listenForLanguage } from "./language-menu.js";
import { toggle } from "./preferences.js";
import { rememberField } from "./typing.js";

/** @typedef {Record<string, string | string[]>} Fields */
/**
 * @typedef {object} Extra what may come with an action
 * @property {HTMLElement} [from] the button or form that sent it
 * @property {Uint8Array} [file] the bytes of the files that were picked
 * @property {Map<string, Blob>} [attachments] those that were picked with a save
 */
/** @typedef {(action: string, fields?: Fields, extra?: Extra) => void} Send */

// Focus that leaves a button sooner was only passing through.
const RESTING_MS = 100;

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} submitter
 */
function fieldsOf(form, submitter) {
  /** @type {Record<string, string[]>} */
  const fields = Object.create(null);
  const entries = [...new FormData(form)];
  const name = submitter?.getAttribute("name");
  if (name) entries.push([name, submitter?.getAttribute("value") ?? ""]);
  for (const [key, value] of entries) fields[key] = [...(fields[key] ?? []), String(value)];
  return fields;
}

/** @param {Send} prepare told of a move as soon as its button is pressed, or the keyboard has come to rest on it */
export function listenForPresses(prepare) {
  /** @param {Event} event */
  const pressed = (event) =>
    /** @type {HTMLButtonElement | null} */ (reached(event, "button[data-move]:enabled"));
  /** @param {HTMLButtonElement | null} button */
  function prepareFor(button) {
    if (button?.dataset.do) prepare(button.dataset.do, JSON.parse(button.dataset.with ?? "{}"));
    else if (button?.form?.dataset.do)
      prepare(button.form.dataset.do, fieldsOf(button.form, button), { from: button.form });
  }
  document.addEventListener("pointerdown", (event) => prepareFor(pressed(event)));
  document.addEventListener("focusin", (event) => {
    const button = pressed(event);
    if (button) setTimeout(() => button === document.activeElement && prepareFor(button), RESTING_MS);
  });
  // Focus goes on to the next step, and resting it here on the way costs a restyle.
  document.addEventListener("mousedown", (event) => pressed(event) && event.preventDefault());
}

/** @param {Send} send */
export function listen(send) {
  /** @type {(form: HTMLFormElement, submitter: HTMLElement | null) => void} */
  const submit = (form, submitter) => {
    if (form.dataset.do) send(form.dataset.do, fieldsOf(form, submitter), { from: form });
  };
  guardAgainstDoubleTaps();
  startKeys();
  makeRoomForNotices();
  // On the window, so that it comes last: a redraw can turn the tapped button into another one.
  addEventListener("click", (event) => {
    const setting = reached(event, "[data-setting]")?.dataset.setting;
    if (setting) return toggle(setting);
    const button = reached(event, "[data-do]:not(form)");
    if (button)
      return send(button.dataset.do ?? "", JSON.parse(button.dataset.with ?? "{}"), { from: button });
    const submitter = /** @type {HTMLButtonElement | null} */ (reached(event, "button"));
    if (submitter?.type === "submit" && submitter.form?.dataset.do) {
      // A real submission has Chromium search the form for things to autofill, which takes frames.
      event.preventDefault();
      if (submitter.formNoValidate || submitter.form.reportValidity()) submit(submitter.form, submitter);
      return;
    }
    // A tap on the dialog itself, not its content, is a tap on its backdrop.
    if (event.target === document.querySelector("#modal:not(.pause)")) send("panel");
  });
  document.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(/** @type {HTMLFormElement} */ (event.target), event.submitter);
  });
  document.addEventListener("input", (event) =>
    rememberField(/** @type {HTMLInputElement} */ (event.target)),
  );
  document.addEventListener("change", (event) => {
    const form = /** @type {HTMLFormElement | null} */ (reached(event, "form[data-autosave]"));
    if (form?.isConnected) submit(form, null);
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.repeat) return;
    const [close] = closers();
    if (close) send(close);
    // While someone speaks, the latest notice and the recap show no button for this.
    else if (part("main").matches("[data-speaking]:not([data-map-open])"))
      all("[data-dismiss]").at(-1)?.click();
  });
  listenForFiles(send);
  listenForLanguage(send);
}
