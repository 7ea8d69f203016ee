// Filters a list by the words in its search box.

import { all } from "./elements.js";

/** Text without its letter case, accents or curled apostrophes. @param {string} text */
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[‘’]/g, "'").toLowerCase();

/** Whether `text` holds every word of `query`. @param {string} text @param {string} query */
export function matches(text, query) {
  const plain = folded(text);
  return folded(query)
    .split(/\s+/)
    .every((word) => plain.includes(word));
}

/** Hides the items, selected by the box's `data-filter`, that do not match. @param {HTMLInputElement} box */
export function applySearch(box) {
  for (const item of all(box.dataset.filter ?? "")) item.hidden = !matches(item.textContent ?? "", box.value);
}
