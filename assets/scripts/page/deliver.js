// Hands the table a file or a piece of text.

import { notify } from "../notices.js";

// An iPad's Safari says that it is a Mac.
const isIos = () => /iPad|iPhone|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;

/** @param {string} name */
function safeName(name) {
  const dot = name.lastIndexOf(".");
  const stem = name.slice(0, dot).replace(/[\p{C}\\/:*?"<>|\s.]+/gu, " ");
  return ([...stem.trim()].slice(0, 60).join("") || "Regnal") + name.slice(dot);
}

/**
 * Through the share sheet on iOS, where a download is hard to find again, and as a download elsewhere.
 * @param {{name: string, type: string, text: string | Blob}} content
 * @param {"share" | "download"} [how]
 */
export async function deliver({ name, type, text }, how = isIos() ? "share" : "download") {
  const file = new File([text], safeName(name), { type });
  if (how === "share" && navigator.canShare?.({ files: [file] })) {
    try {
      return await navigator.share({ files: [file] });
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
    }
  }
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: file.name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {string} text */
export async function copy(text) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // The only way where the page is not a secure context.
    const field = Object.assign(document.createElement("textarea"), { value: text, className: "unseen" });
    document.body.append(field);
    field.select();
    copied = document.execCommand("copy");
    field.remove();
  }
  notify({ id: "copied", text: copied ? "Copied." : "This browser would not let Regnal copy.", seconds: 4 });
}
