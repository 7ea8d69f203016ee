// Prints the whole book in place of the page, in the book's own styles, whatever the theme.

import { make } from "../page/elements.js";

const ON_SCREEN = "#printed { display: none }";
const IN_PRINT = "body > :not(#printed) { display: none !important } #printed { display: block }";

let putAway = () => {};

export const isLaidOut = () => document.getElementById("printed") !== null;

/** Not a frame, because Safari on iOS prints the page round one. @param {string} html the exported book */
export function layOutForPrint(html) {
  putAway();
  const book = new DOMParser().parseFromString(html, "text/html");
  for (const part of book.querySelectorAll("script, .on-screen")) part.remove();
  const printed = make("div", { id: "printed" }, ...book.body.childNodes);
  for (const { name, value } of book.body.attributes) printed.setAttribute(name, value);
  const styles = [...book.querySelectorAll("head style")].map((style) => style.textContent).join("");
  const added = [make("style", {}, ON_SCREEN), make("style", { media: "print" }, styles + IN_PRINT)];
  const ours = [...document.styleSheets].filter((sheet) => !sheet.media.length);
  for (const sheet of ours) sheet.media.mediaText = "screen";
  const { title } = document;
  document.title = book.title; // It names the PDF.
  document.body.append(...added, printed);

  // iOS goes on laying pages out after `afterprint`, so the book stays until the table is back.
  const back = new AbortController();
  putAway = () => {
    back.abort();
    for (const part of [...added, printed]) part.remove();
    for (const sheet of ours) sheet.media.mediaText = "";
    document.title = title;
    putAway = () => {};
  };
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => putAway(), { capture: true, signal: back.signal });
}
