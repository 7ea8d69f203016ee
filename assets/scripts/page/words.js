// Words typed in a box of the story, from the first letter until they are in the save.
// A box names its moment, so its words go to that moment whatever is tapped next: see game/app/play/writing.py.

import { all } from "./elements.js";

/** @typedef {Record<string, string>} Words by moment */

const boxesInView = () => /** @type {HTMLTextAreaElement[]} */ (all("#screen [data-moment]"));

/** As the fields of an action. @param {Words} words */
export const asFields = (words) =>
  Object.fromEntries(Object.entries(words).map(([moment, text]) => [`words:${moment}`, text]));

/** @param {Words} unsaved */
export function fillBoxes(unsaved) {
  for (const box of boxesInView()) {
    const text = unsaved[box.dataset.moment ?? ""];
    if (typeof text === "string" && box.value !== text) box.value = text;
    // Words that come back inside a closed fold would look lost.
    if (box.value && box.closest("form")?.dataset.draft) box.closest("details")?.setAttribute("open", "");
  }
}
