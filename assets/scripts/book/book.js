// The story's part in the page: the time-lapse, the sample, and turning its pages.

import "../../../game/chronicle/lapse.js";
import { notify } from "../notices.js";
import { reached } from "../page/elements.js";
import { handleInPage, send } from "../page.js";

async function fetchSample() {
  const folder = document.querySelector("meta[name=samples]")?.getAttribute("content");
  try {
    const response = await fetch(`${folder}saga.json`);
    if (!response.ok) throw new Error(response.statusText);
    const from = /** @type {HTMLElement | null} */ (document.querySelector('[data-do="sample"]'));
    send("open-sample", {}, { file: new Uint8Array(await response.arrayBuffer()), from: from ?? undefined });
  } catch {
    notify({ id: "sample", text: "The sample could not be fetched. Connect to the network and try again." });
  }
}

/** A new page of the story starts at its top. @param {Event} event */
function turnPage(event) {
  if (!reached(event, ".story-tabs button, .chapters button, .turning button")) return;
  setTimeout(() => document.querySelector(".story .modal-body")?.scrollTo(0, 0));
}

export function startBook() {
  handleInPage("sample", fetchSample);
  document.addEventListener("click", turnPage, { capture: true });
}
