// Turns what happens in the page into actions, through a few delegated listeners.

import { rememberField } from "./drafts.js";
import { all, part, reached } from "./elements.js";
import { toggle } from "./preferences.js";

/** @typedef {Record<string, string | string[]>} Fields */
/** @typedef {(action: string, fields?: Fields, extra?: {from?: HTMLElement, file?: Uint8Array}) => void} Send */

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} submitter
 */
export function fieldsOf(form, submitter) {
  /** @type {Record<string, string[]>} */
  const fields = Object.create(null);
  const entries = [...new FormData(form)];
  const name = submitter?.getAttribute("name");
  if (name) entries.push([name, submitter?.getAttribute("value") ?? ""]);
  for (const [key, value] of entries) fields[key] = [...(fields[key] ?? []), String(value)];
  return fields;
}

/**
 * @param {Send} send
 * @param {HTMLElement} input says which action takes the file, and how large it may be
 * @param {File[]} files
 */
async function sendFiles(send, input, files) {
  for (const file of files) {
    // One byte over the limit is enough for Python to refuse it.
    const bytes = await file.slice(0, Number(input.dataset.limit) + 1).arrayBuffer();
    const fields = { ...JSON.parse(input.dataset.with ?? "{}"), name: file.name };
    send(input.dataset.file ?? "", fields, { file: new Uint8Array(bytes) });
  }
}

/** @param {Send} send */
function listenForFiles(send) {
  const taker = () => all("input[data-file]").find((input) => !input.closest("[inert]"));
  document.addEventListener("change", (event) => {
    const input = /** @type {HTMLInputElement | null} */ (reached(event, "input[data-file]"));
    if (!input) return;
    sendFiles(send, input, [...(input.files ?? [])]).finally(() => Object.assign(input, { value: "" }));
  });
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // Otherwise the browser leaves the game to show the file.
      event.preventDefault();
      const input = taker();
      if (type === "drop" && input) sendFiles(send, input, [...event.dataTransfer.files]);
    });
  }
  document.addEventListener("paste", (event) => {
    const input = taker();
    if (!input || !event.clipboardData || reached(event, "input, textarea")) return;
    const { files } = event.clipboardData;
    const text = new File([event.clipboardData.getData("text")], "The pasted text");
    sendFiles(send, input, files.length ? [...files] : [text]);
  });
}

/** @param {Send} prepare told of a move as soon as its button is pressed */
export function listenForPresses(prepare) {
  /** @param {Event} event */
  const pressed = (event) =>
    /** @type {HTMLButtonElement | null} */ (reached(event, "button[data-move]:enabled"));
  document.addEventListener("pointerdown", (event) => {
    const button = pressed(event);
    if (button?.dataset.do) prepare(button.dataset.do, JSON.parse(button.dataset.with ?? "{}"));
    else if (button?.form?.dataset.do) prepare(button.form.dataset.do, fieldsOf(button.form, button));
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
  let stepOfLastClick = "";
  document.addEventListener("click", (event) => {
    // The second half of a double tap would land on the next step's button, unless that is meant to be tapped again.
    const step = `${part("main").dataset.screen} ${part("main").dataset.step}`;
    const doubled = event.detail === 2 && step !== stepOfLastClick;
    if (doubled && reached(event, "[data-move]:not([data-repeats]), label")) return event.preventDefault();
    stepOfLastClick = step;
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
    if (event.target === document.querySelector("#sheet:not(.pause)")) send("panel");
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
    if (event.key !== "Escape") return;
    if (document.querySelector("#explained")) send("explain");
    else if (document.querySelector("#sheet")) send("panel");
  });
  listenForFiles(send);
}
