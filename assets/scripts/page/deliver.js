// Hands the table a file or a piece of text.

import { _ } from "../language.js";
import { notify } from "../notices.js";

const SHARED_EVERYWHERE = /\.(txt|html|svg|png|mp4)$/;

// An iPad's Safari says that it is a Mac.
const isIos = () => /iPad|iPhone|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;

const onIosHomeScreen = () => isIos() && isInstalled();

/** The media query alone can be false in an app on an iPad's Home Screen. */
export const isInstalled = () =>
  Reflect.get(navigator, "standalone") === true || matchMedia("(display-mode: standalone)").matches;

/** @param {string} name */
function safeName(name) {
  const dot = name.lastIndexOf(".");
  // \x2f is a slash, at which Babel would lose its place and extract no message from this file.
  const stem = name.slice(0, dot).replace(/[\p{C}\\\x2f:*?"<>|\s.]+/gu, " ");
  return ([...stem.trim()].slice(0, 60).join("") || "Regnal") + name.slice(dot);
}

/**
 * Through the share sheet on iOS, where a download is hard to find again, and as a download elsewhere.
 * A Home Screen app always shares: there a download saves nothing, or opens a preview with no way back.
 * @param {{name: string, type: string, text: string | Blob}} content
 * @param {"share" | "download"} [how]
 */
export async function deliver({ name, type, text }, how = isIos() ? "share" : "download") {
  const file = new File([text], safeName(name), { type });
  if (onIosHomeScreen()) return share(file);
  const shared = how === "share" && shareable(file);
  if (shared && navigator.canShare?.({ files: [shared] })) await share(shared);
  else download(file);
}

/**
 * The file in a form that the share sheet takes, or null if it has none. Android's refuses JSON and zips,
 * though `canShare` says otherwise. So a save goes as a text file, which imports just the same.
 * @param {File} file
 */
function shareable(file) {
  if (isIos()) return file;
  if (file.type !== "application/json") return SHARED_EVERYWHERE.test(file.name) ? file : null;
  return new File([file], file.name.replace(/\.json$/, ".txt"), { type: "text/plain" });
}

/** @param {File} file @param {boolean} [offered] whether this tap was on the offer to share it */
async function share(file, offered = false) {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    // The share sheet opens only within seconds of a tap, and once for each tap.
    if (!offered) offerToShare(file, _("“{file}” is ready.", { file: file.name }));
    else if (onIosHomeScreen())
      offerToShare(file, _("The share sheet would not take “{file}”.", { file: file.name }));
    else download(file);
  }
}

/** @param {File} file @param {string} text */
function offerToShare(file, text) {
  notify({
    id: `share ${file.name}`,
    text,
    actions: [{ label: _("Save or share"), run: () => share(file, true) }],
  });
}

/** @param {File} file */
function download(file) {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: file.name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Safari copies only during a tap, so call this at once, with a promise of any text that is not ready.
 * @param {string | Promise<string>} text
 */
export async function copy(text) {
  if ((await toClipboard(text)) || copyBySelecting(await text)) {
    return notify({ id: "copied", text: _("Copied."), seconds: 4 });
  }
  const ready = await text;
  const actions = [{ label: _("Try again"), run: () => copy(ready) }];
  notify({ id: "copied", text: _("This browser would not let Regnal copy."), actions });
}

/** @param {string | Promise<string>} text */
async function toClipboard(text) {
  try {
    if (typeof text === "string") await navigator.clipboard.writeText(text);
    else {
      const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    }
    return true;
  } catch {
    return false;
  }
}

/** Copies the old way, which is the only one where the page is not a secure context. @param {string} text */
function copyBySelecting(text) {
  const field = Object.assign(document.createElement("textarea"), { value: text, className: "unseen" });
  document.body.append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  return copied;
}
