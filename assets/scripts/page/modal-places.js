// Remembers the search, open folds and scroll position of a modal, for when the table comes back to it.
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

/** The modals that led to the one that is open, the first one first. @type {Place[]} */
const trail = [];

const placeName = () => all("#modal [data-keeps-place]")[0]?.dataset.keepsPlace;
const searchBox = () => /** @type {HTMLInputElement | undefined} */ (all("#modal [data-filter]")[0]);
const folds = () => /** @type {HTMLDetailsElement[]} */ (all("#modal details[id]"));
const body = () => all("#modal .modal-body")[0];

/** Notes where the table is in the open modal. Call it before the page is redrawn. */
export function rememberPlace() {
  const name = placeName();
  if (!name) return;
  trail.push({
    name,
    search: searchBox()?.value ?? "",
    openFolds: folds().flatMap((fold) => (fold.open ? [fold.id] : [])),
    scrollTop: body().scrollTop,
    focusId: document.activeElement?.id ?? "",
  });
}

/**
 * Puts the open modal back as it was left, or at its top if it is new. Call it after the page is redrawn.
 * @param {boolean} isNew whether it has taken the place of another modal
 * @returns {HTMLElement | undefined} the control that had focus when it was left, if it is still in view
 */
export function restorePlace(isNew) {
  const name = placeName();
  const index = trail.findIndex((place) => place.name === name);
  if (!body()) trail.length = 0;
  else if (index < 0 && isNew) body().scrollTop = 0;
  if (index < 0) return;
  const [place] = trail.splice(index);
  const box = searchBox();
  if (box) applySearch(Object.assign(box, { value: place.search }));
  for (const fold of folds()) fold.open = place.openFolds.includes(fold.id);
  if (isNew) body().scrollTop = place.scrollTop;
  return all("#modal [id]:not([hidden])").find(({ id }) => id === place.focusId);
}
