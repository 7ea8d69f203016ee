// Two ways to put Python's markup in the page: by changing what differs, or afresh.
//
// A part marked `data-kept` holds nothing private, and outlasts a change of screen, which saves laying it out
// again.

import { Idiomorph } from "idiomorph";
import { make } from "./elements.js";

const FIELDS = "input, textarea, select";

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function needsMorphing(old, fresh) {
  if (!(old instanceof HTMLElement && fresh instanceof HTMLElement)) return !old.isEqualNode(fresh);
  // What is typed or ticked is not in the markup, so a field is never passed over.
  return old.matches(FIELDS) || old.querySelector(FIELDS) !== null || !old.isEqualNode(fresh);
}

const callbacks = {
  beforeNodeMorphed: needsMorphing,
  /** A fold stays as the table left it. @param {string} name @param {Element} element */
  beforeAttributeUpdated: (name, element) => !(name === "open" && element.tagName === "DETAILS"),
};

/** Given a string, idiomorph would make a whole document for it. @param {string} html */
const parsed = (html) => [...make("div", { innerHTML: html }).children];

/**
 * @param {HTMLElement} screen
 * @param {string} html
 */
export function morph(screen, html) {
  Idiomorph.morph(screen, parsed(html), /** @type {any} */ ({ morphStyle: "innerHTML", callbacks }));
}

/**
 * @param {HTMLElement} screen
 * @param {string} html
 */
export function replace(screen, html) {
  const parts = parsed(html);
  const kept = parts.filter((part) => part.hasAttribute("data-kept")).map(({ id }) => id);
  for (const old of [...screen.children]) if (!kept.includes(old.id)) old.remove();
  let next = screen.firstElementChild;
  for (const part of parts) {
    if (next?.id !== part.id) screen.insertBefore(part, next);
    else {
      Idiomorph.morph(next, part, /** @type {any} */ ({ callbacks }));
      next = next.nextElementSibling;
    }
  }
}
