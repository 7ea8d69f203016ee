// Plays one recording at a time. One element serves for all, since iOS lets only one that a tap has started go on.
import { _ } from "../language.js";
import { notify } from "../notices.js";
import { recording } from "./shelf.js";

/** @type {HTMLAudioElement | undefined} */
let sound;
/** @type {{file: string, ended: () => void} | null} */
let now = null;
let changed = () => {};

export const playing = () => now?.file;

/** @param {() => void} listener */
export function onPlaying(listener) {
  changed = listener;
}

export function stopPlaying() {
  const was = now;
  if (!was) return;
  now = null;
  sound?.pause();
  URL.revokeObjectURL(sound?.src ?? "");
  was.ended();
  changed();
}

/** Resolves when it ends or is stopped. @param {string} file */
export function play(file) {
  stopPlaying();
  const element = sound ?? new Audio();
  if (!sound) element.load();
  sound = element;
  return new Promise((resolve) => {
    const mine = { file, ended: () => resolve(undefined) };
    /** @param {string} text */
    function fail(text) {
      if (now !== mine) return;
      notify({ id: "unheard", text, seconds: 6 });
      stopPlaying();
    }
    const unplayable = () => fail(_("This browser cannot play that recording."));
    now = mine;
    changed();
    recording(file).then(
      (blob) => {
        if (!blob)
          return fail(_("That recording is not on this tablet. Import a save made with its voices."));
        if (now !== mine) return;
        Object.assign(element, { src: URL.createObjectURL(blob), onended: stopPlaying, onerror: unplayable });
        element.play().catch(unplayable);
      },
      () => fail(_("This browser’s storage has not answered. Try again in a moment.")),
    );
  });
}
