// Files that are picked, dropped or pasted go to the action that the screen's file input names.

import { _ } from "../language.js";
import { notify } from "../notices.js";
import { BadArchive, contentsOf, isArchive, looseAttachment } from "../storage/archive.js";
import { attachmentAt } from "../storage/file-names.js";
import { all, reached } from "./elements.js";

/** @typedef {import("./taps.js").Send} Send */

/** Sorts a file that was picked for import into saves and attachments. @param {File} file */
async function sorted(file) {
  try {
    if (attachmentAt(file.name)) return looseAttachment(new File([await file.arrayBuffer()], file.name));
    return (await isArchive(file)) ? await contentsOf(file) : { saves: [file], attachments: new Map() };
  } catch (error) {
    const unread = _("“{file}” could not be read.", { file: file.name });
    const why = error instanceof BadArchive ? error.message : unread;
    notify({ id: `unread ${file.name}`, text: `${why} ${_("Nothing was imported from it.")}` });
    return { saves: [], attachments: new Map() };
  }
}

/**
 * All go in one action, end to end, so that one reply can speak of each. See game/app/core/uploads.py.
 * @param {Send} send
 * @param {HTMLElement} input says which action takes the files, and how large each may be
 * @param {File[]} given
 */
async function sendFiles(send, input, given) {
  const picked = "import" in input.dataset ? await Promise.all(given.map(sorted)) : null;
  const files = picked?.flatMap(({ saves }) => saves) ?? given;
  const attachments = new Map(picked?.flatMap((each) => [...each.attachments]));
  if (!files.length) return attachments.size && send(input.dataset.file ?? "", {}, { attachments });
  // One byte over the limit is enough for Python to refuse it.
  const reads = files.map((file) => file.slice(0, Number(input.dataset.limit) + 1).arrayBuffer());
  // A dropped folder, or a file that a cloud drive has not fetched, cannot be read.
  const contents = await Promise.all(reads.map((read) => read.catch(() => null)));
  const fields = {
    ...JSON.parse(input.dataset.with ?? "{}"),
    name: files.map((file) => file.name),
    size: contents.map((bytes) => (bytes ? String(bytes.byteLength) : "unread")),
  };
  const joined = await new Blob(contents.map((bytes) => bytes ?? "")).arrayBuffer();
  send(input.dataset.file ?? "", fields, { file: new Uint8Array(joined), attachments });
}

/**
 * A spreadsheet puts a picture of the copied cells beside their text, and a file manager a file's name beside the file.
 * @param {DataTransfer} clipboard
 */
function pasted(clipboard) {
  const text = clipboard.getData("text");
  const files = [...clipboard.files].filter((file) => !(text && file.type.startsWith("image/")));
  // The byte-order mark leaves no doubt of the encoding.
  return files.length || !text ? files : [new File(["\ufeff", text], "")];
}

/** @param {Send} send */
export function listenForFiles(send) {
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
    if (!input || !event.clipboardData || reached(event, "input:not([type=file]), textarea")) return;
    sendFiles(send, input, pasted(event.clipboardData));
  });
}
