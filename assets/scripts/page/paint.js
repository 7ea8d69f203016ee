// Puts a screen from Python into the page, and moves focus with it.

import { restoreDrafts } from "./drafts.js";
import { all, part } from "./elements.js";
import { morph, replace } from "./markup.js";
import { showPreferences } from "./preferences.js";
import { fillShelf } from "./shelf.js";

/**
 * @typedef {object} Page see game/app/core/reply.py
 * @property {string} html
 * @property {string} screen
 * @property {string} slot
 * @property {string} game
 * @property {number} step
 * @property {string} mood
 * @property {string} paper
 * @property {string} teller
 * @property {boolean} [night]
 * @property {string} announcement
 * @property {string[]} asks
 */

// Longer than the gap in a double tap.
const ARMING_MS = 500;

/** @type {HTMLElement[]} */
let muted = [];
/** @type {HTMLElement | null} */
let opener = null;
/** The word whose meaning is showing. @type {HTMLElement | null} */
let asker = null;
let sheetTitle = "";
/** @type {ReturnType<typeof setTimeout> | undefined} */
let arming;

/** showModal() would lift the modal out of a page that has been turned round, so the rest is made inert by hand. */
function raiseModal() {
  const modal = document.querySelector("#modal");
  for (let node = modal; node?.parentElement && node.tagName !== "MAIN"; node = node.parentElement) {
    const others = /** @type {HTMLElement[]} */ ([...node.parentElement.children]);
    muted.push(
      ...others.filter((other) => other !== node && !other.inert && !other.hasAttribute("data-above")),
    );
  }
  for (const other of muted) other.inert = true;
}

function arm() {
  clearTimeout(arming);
  const buttons = all("#screen [data-arm]");
  for (const button of buttons) button.setAttribute("disabled", "");
  if (!buttons.length) return;
  arming = setTimeout(() => {
    for (const button of buttons) button.removeAttribute("disabled");
  }, ARMING_MS);
}

/**
 * @param {boolean} moved whether this is a new step or screen
 * @param {HTMLElement | null} before what had focus
 */
function placeFocus(moved, before) {
  const title = /** @type {HTMLElement | null} */ (document.querySelector("#modal-title"));
  const term = /** @type {HTMLElement | null} */ (document.querySelector("#explained [data-focus]"));
  const adrift = document.activeElement === document.body;
  const heading = all("#screen [data-focus]")[0];
  let target = null;
  if ((term || title) && !opener) opener = before;
  if (term && before?.matches(".term")) asker = before;
  if (term) target = term;
  else if (adrift && asker?.isConnected && title?.textContent === sheetTitle) target = asker;
  else if (title) target = title.textContent !== sheetTitle || adrift ? title : null;
  else if (moved) target = heading;
  else if (opener?.isConnected) target = opener;
  else if (adrift) target = heading;
  if (!term && !title) opener = null;
  if (!term) asker = null;
  if (sheetTitle && title && title.textContent !== sheetTitle) part(".modal-body").scrollTop = 0;
  sheetTitle = title?.textContent ?? "";
  target?.focus({ preventScroll: true });
  if (moved && target === heading) heading?.scrollIntoView({ block: "nearest" });
}

/**
 * Nothing here may ask for a size or a place before the last change is made, or the page is laid out twice.
 * @param {Page} page
 * @param {() => void} paintMap
 */
export function paint(page, paintMap) {
  const main = part("main");
  const screen = part("#screen");
  const before = /** @type {HTMLElement | null} */ (document.activeElement);
  const changed = main.dataset.screen !== page.screen;
  // Moving a place on the map is a step too, and whoever is doing so keeps their hold on it.
  const onMap = before?.closest(".atlas-frame, .atlas-selection, .atlas-bar");
  const moved = changed || (main.dataset.step !== String(page.step) && !onMap);
  for (const other of muted) other.inert = false;
  muted = [];
  // Focus is about to move on, and removing the element that has it would lay out a half-made screen.
  if (moved && !sheetTitle) before?.blur();
  // No node of a private screen is reused: a morph would leave its state behind.
  (changed ? replace : morph)(screen, page.html);
  Object.assign(main.dataset, { screen: page.screen, step: page.step, game: page.game, mood: page.mood });
  Object.assign(document.documentElement.dataset, { game: page.game, paper: page.paper });
  document.documentElement.classList.toggle("night", Boolean(page.night));
  const strip = document.getElementById("recap");
  if (strip) main.dataset.recap = strip.className;
  else delete main.dataset.recap;
  restoreDrafts();
  showPreferences();
  fillShelf();
  raiseModal();
  arm();
  const announcer = part("#announcer");
  if (announcer.textContent !== page.announcement) announcer.textContent = page.announcement;
  paintMap();
  if (changed) main.scrollTop = 0;
  placeFocus(moved, before);
}
