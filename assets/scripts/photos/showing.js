// Gives each image that Python has marked with `data-photo` its picture. One that is missing stays blank.

import { all } from "../page/elements.js";

/** Each photo that has been looked for, by its file. Null if it is not here. @type {Map<string, {blob: Blob, url: string} | null>} */
const known = new Map();

/** @param {string} file @param {Blob | null} blob */
export function remember(file, blob) {
  known.set(file, blob && { blob, url: URL.createObjectURL(blob) });
}

/** @param {string} file */
export const isKnown = (file) => known.has(file);

/** @param {string[]} kept the files to go on remembering */
export function forgetAllBut(kept) {
  for (const [file, photo] of known) {
    if (kept.includes(file)) continue;
    if (photo) URL.revokeObjectURL(photo.url);
    known.delete(file);
  }
}

/** For the second window, which opens no store. @returns {[string, Blob][]} */
export const knownPhotos = () => [...known].flatMap(([file, photo]) => (photo ? [[file, photo.blob]] : []));

/** Shows those that are known, and returns the files of the rest. */
export function showKnownPhotos() {
  const unknown = new Set();
  for (const image of all("[data-photo]")) {
    const [file, source] = [image.dataset.photo ?? "", image.localName === "img" ? "src" : "href"];
    const url = known.get(file)?.url;
    if (url && image.getAttribute(source) !== url) image.setAttribute(source, url);
    if (!known.has(file)) unknown.add(file);
  }
  return [...unknown];
}
