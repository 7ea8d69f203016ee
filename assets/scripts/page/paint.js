// Puts a screen from Python into the page, and moves focus with it.

import { all, part } from "./elements.js";
import { morph, replace } from "./markup.js";
import { rememberPlace, restorePlace } from "./modal-places.js";
import { showPreferences } from "./preferences.js";
import { fillShelf } from "./shelf.js";
import { showTicks } from "./ticks.js";
import { fillFields } from "./typing.js";

/**
 * @typedef {object} Page see game/app/core/reply.py
 * @property {string} html
 * @property {string} screen
 * @property {string} slot
 * @property {string} game
 * @property {number} step
 * @property {string} [speaker]
 * @property {string} mood
 * @property {string} paper
 * @property {boolean} [night]
 * @property {string} announcement
 * @property {import("./typing.js").Forms} drafts
 */

// Longer than the gap in a double tap.
const ARMING_MS = 500;

const state = {
  /** What was made inert behind the open modal. @type {HTMLElement[]} */
  inert: [],
  /** The title of the open modal, or blank. */
  modalTitle: "",
  /** The control that opened the modal or the glossary, and gets focus back. @type {HTMLElement | null} */
  opener: null,
  /** The glossary word whose meaning is showing. @type {HTMLElement | null} */
  term: null,
  /** Enables the `data-arm` buttons again. @type {ReturnType<typeof setTimeout> | undefined} */
  armingTimer: undefined,
  /** True while a changed field is being left. Focus is then on its way elsewhere, and not lost. */
  leavingField: false,
};

addEventListener(
  "change",
  () => {
    state.leavingField = document.activeElement === document.body;
    setTimeout(() => Object.assign(state, { leavingField: false }));
  },
  true,
);

/** Makes all but the modal inert. showModal() would lift the modal out of a page that has been turned round. */
function makeRestInert() {
  const modal = document.querySelector("#modal");
  for (let node = modal; node?.parentElement && node.tagName !== "MAIN"; node = node.parentElement) {
    const others = /** @type {HTMLElement[]} */ ([...node.parentElement.children]);
    state.inert.push(
      ...others.filter((other) => other !== node && !other.inert && !other.hasAttribute("data-above")),
    );
  }
  for (const other of state.inert) other.inert = true;
}

/** Disables the `data-arm` buttons for a moment, so that a double tap cannot press one. */
function armButtons() {
  clearTimeout(state.armingTimer);
  const buttons = all("#screen [data-arm]");
  for (const button of buttons) button.setAttribute("disabled", "");
  if (!buttons.length) return;
  state.armingTimer = setTimeout(() => {
    for (const button of buttons) button.removeAttribute("disabled");
  }, ARMING_MS);
}

/**
 * Moves focus to whatever has just opened, or back to what opened it.
 * @param {boolean} moved whether this is a new step or screen
 * @param {HTMLElement | null} before what had focus
 */
function placeFocus(moved, before) {
  const title = /** @type {HTMLElement | null} */ (document.querySelector("#modal-title"));
  const meaning = /** @type {HTMLElement | null} */ (document.querySelector("#explained [data-focus]"));
  const heading = all("#screen [data-focus]")[0];
  const lost = document.activeElement === document.body && !state.leavingField;
  const sameModal = title?.textContent === state.modalTitle;
  const leftFrom = restorePlace(Boolean(state.modalTitle) && !sameModal);
  let target = null;
  if ((meaning || title) && !state.opener) state.opener = before;
  if (meaning && before?.matches(".term")) state.term = before;
  if (meaning) target = meaning;
  else if (lost && sameModal && state.term?.isConnected) target = state.term;
  else if (title) target = !sameModal || lost ? (leftFrom ?? title) : null;
  else if (moved) target = heading;
  else if (state.opener?.isConnected) target = state.opener;
  else if (lost) target = heading;
  if (!meaning && !title) state.opener = null;
  if (!meaning) state.term = null;
  state.modalTitle = title?.textContent ?? "";
  target?.focus({ preventScroll: true });
  if (moved && target === heading) heading?.scrollIntoView({ block: "nearest" });
}

/**
 * Draws a page. Between its first change and its last it reads no size or position, which would force a layout.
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
  rememberPlace();
  for (const other of state.inert.splice(0)) other.inert = false;
  // Focus is about to move on, and removing the element that has it would lay out a half-made screen.
  if (moved && !state.modalTitle) before?.blur();
  // No node of a private screen is reused: a morph would leave its state behind.
  (changed ? replace : morph)(screen, page.html);
  Object.assign(main.dataset, { screen: page.screen, step: page.step, game: page.game, mood: page.mood });
  Object.assign(document.documentElement.dataset, { game: page.game, paper: page.paper });
  document.documentElement.classList.toggle("night", Boolean(page.night));
  const strip = document.getElementById("recap");
  if (strip) main.dataset.recap = strip.className;
  else delete main.dataset.recap;
  main.toggleAttribute("data-speaking", screen.querySelector("[data-prompt]") !== null);
  fillFields();
  showTicks();
  showPreferences();
  fillShelf();
  makeRestInert();
  armButtons();
  const announcer = part("#announcer");
  if (announcer.textContent !== page.announcement) announcer.textContent = page.announcement;
  paintMap();
  if (changed) main.scrollTop = 0;
  placeFocus(moved, before);
}
