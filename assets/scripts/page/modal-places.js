// Remembers the search, open folds and scroll position of a modal, for when the players come back to it.
//
// A modal asks for this with `data-keeps-place="its name"` on any element inside it.

import { all } from "./elements.js";
import { applySearch } from "./search.js";

/**
 * @typedef {object} Place
 * @property {string} name
 * @property {string} search
 * @property {string[]} openFolds their ids
 * @property {number} scrollTop
 * @property {string} focusId
 */

/** The modals that led to the one that is open, the oldest first. @type {Place[]} */
const trail = [];

const placeName = () => all("#modal [data-keeps-place]")[0]?.dataset.keepsPlace;
const searchBox = () => /** @type {HTMLInputElement | undefined} */ (all("#modal [data-filter]")[0]);
const folds = () => /** @type {HTMLDetailsElement[]} */ (all("#modal details[id]"));
const modalBody = () => all("#modal .modal-body")[0];

/** Remembers the open modal's state. Call it before the page is redrawn. */
export function rememberPlace() {
  const name = placeName();
  if (!name) return;
  trail.push({
    name,
    search: searchBox()?.value ?? "",
    openFolds: folds().flatMap((fold) => (fold.open ? [fold.id] : [])),
    scrollTop: modalBody().scrollTop,
    focusId: document.activeElement?.id ?? "",
  });
}

/**
 * Puts the open modal back as it was left, or at its top if it is new. Call it after the page is redrawn.
 * @param {boolean} modalChanged whether it has taken the place of another modal
 * @returns {HTMLElement | undefined} the control that had focus when it was left, if it is still there and not hidden
 */
export function restorePlace(modalChanged) {
  const name = placeName();
  const index = trail.findIndex((place) => place.name === name);
  if (!modalBody()) trail.length = 0;
  else if (index < 0 && modalChanged) modalBody().scrollTop = 0;
  if (index < 0) return;
  const [place] = trail.splice(index); // The modals that were opened from it are forgotten too.
  const box = searchBox();
  if (box) applySearch(Object.assign(box, { value: place.search }));
  for (const fold of folds()) fold.open = place.openFolds.includes(fold.id);
  if (modalChanged) modalBody().scrollTop = place.scrollTop;
  return all("#modal [id]:not([hidden])").find(({ id }) => id === place.focusId);
}
