// The story's part in the page: the time-lapse, the sample, and turning its pages.

import "../../../game/chronicle/lapse.js";
import { numberContentsBeforePrinting } from "../../../game/chronicle/page-numbers.js";
import { _ } from "../language.js";
import { notify } from "../notices.js";
import { reached } from "../page/elements.js";
import { handleInPage, send } from "../page.js";
import { exportBook, printTheBook } from "./exporting.js";
import { startPlayback } from "./playback.js";

async function fetchSample() {
  const folder = document.querySelector("meta[name=samples]")?.getAttribute("content");
  try {
    const response = await fetch(`${folder}saga.json`);
    if (!response.ok) throw new Error(response.statusText);
    const from = /** @type {HTMLElement | null} */ (document.querySelector('[data-do="sample"]'));
    send("open-sample", {}, { file: new Uint8Array(await response.arrayBuffer()), from: from ?? undefined });
  } catch {
    notify({
      id: "sample",
      text: _("The sample could not be fetched. Connect to the network and try again."),
    });
  }
}

/** Scrolls to the top when the story changes page. @param {Event} event */
function turnPage(event) {
  if (!reached(event, ".story-tabs button, .chapters button, .turning button")) return;
  setTimeout(() => document.querySelector(".story .modal-body")?.scrollTo(0, 0));
}

/** Follows a link within the book, and first asks Python for its page if need be. @param {Event} event */
function followLink(event) {
  const to = reached(event, '#screen .book a[href^="#"]')?.getAttribute("href")?.replace(/^#\/?/, "");
  if (!to) return;
  event.preventDefault();
  if (!document.getElementById(to)) send("follow-link", { to });
  const target = /** @type {HTMLElement | null | undefined} */ (
    document.getElementById(to)?.closest(".life, .annal, .roster")
  );
  target?.setAttribute("tabindex", "-1");
  target?.focus({ preventScroll: true });
  target?.scrollIntoView();
}

export function startBook() {
  handleInPage("export-book", exportBook);
  addEventListener("beforeprint", printTheBook);
  numberContentsBeforePrinting();
  document.addEventListener("click", followLink);
  startPlayback();
  handleInPage("sample", fetchSample);
  document.addEventListener("click", turnPage, { capture: true });
}
