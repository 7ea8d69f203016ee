// Prints the whole book in place of the page, in the book's own styles, whatever the theme.

import { make } from "../page/elements.js";

const ON_SCREEN = "#printed { display: none }";
const IN_PRINT = "body > :not(#printed) { display: none !important } #printed { display: block }";

const printout = {
  /** Removes the laid-out book, and restores the page. */
  remove: () => {},
};

export const isLaidOut = () => document.getElementById("printed") !== null;

/** A promise for each photo of the laid-out book, which would otherwise print blank. */
export const photosDecoded = () =>
  [...document.querySelectorAll("#printed image")].map((image) =>
    Object.assign(new Image(), { src: /** @type {SVGImageElement} */ (image).href.baseVal }).decode(),
  );

/**
 * Adds the book to the page itself, because Safari on iOS prints the page round an iframe.
 * @param {string} html the exported book
 */
export function layOutForPrint(html) {
  printout.remove();
  const book = new DOMParser().parseFromString(html, "text/html");
  for (const part of book.querySelectorAll("script, .on-screen")) part.remove();
  const printed = make("div", { id: "printed" }, ...book.body.childNodes);
  for (const { name, value } of book.body.attributes) printed.setAttribute(name, value);
  const styles = [...book.querySelectorAll("head style")].map((style) => style.textContent).join("");
  const added = [make("style", {}, ON_SCREEN), make("style", { media: "print" }, styles + IN_PRINT)];
  const pageStyles = [...document.styleSheets].filter((stylesheet) => !stylesheet.media.length);
  for (const stylesheet of pageStyles) stylesheet.media.mediaText = "screen";
  const { title } = document;
  document.title = book.title; // It names the PDF.
  document.body.append(...added, printed);

  // iOS goes on laying pages out after `afterprint`, so the book stays until the table is back.
  const listeners = new AbortController();
  printout.remove = () => {
    listeners.abort();
    for (const part of [...added, printed]) part.remove();
    for (const stylesheet of pageStyles) stylesheet.media.mediaText = "";
    document.title = title;
    printout.remove = () => {};
  };
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => printout.remove(), { capture: true, signal: listeners.signal });
}
