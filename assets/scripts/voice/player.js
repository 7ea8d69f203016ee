// Plays one recording at a time. One element serves for all, since iOS lets only one that a tap has started go on.
import { _ } from "../language.js";
import { notify } from "../notices.js";
import { attachment } from "../storage/attachments.js";

const player = {
  /** @type {HTMLAudioElement | undefined} */
  element: undefined,
  /** What is playing. @type {{file: string, ended: () => void} | null} */
  now: null,
  reportChange: () => {},
};

export const playing = () => player.now?.file;

/** @param {() => void} listener */
export function onPlaying(listener) {
  player.reportChange = listener;
}

export function stopPlaying() {
  const was = player.now;
  if (!was) return;
  player.now = null;
  player.element?.pause();
  URL.revokeObjectURL(player.element?.src ?? "");
  was.ended();
  player.reportChange();
}

/** Resolves when it ends or is stopped. @param {string} file */
export function play(file) {
  stopPlaying();
  const element = player.element ?? new Audio();
  if (!player.element) element.load();
  player.element = element;
  return new Promise((resolve) => {
    const mine = { file, ended: () => resolve(undefined) };
    /** @param {string} text */
    function fail(text) {
      if (player.now !== mine) return;
      notify({ id: "unheard", text, seconds: 6 });
      stopPlaying();
    }
    const unplayable = () => fail(_("This browser cannot play that recording."));
    player.now = mine;
    player.reportChange();
    attachment(file).then(
      (blob) => {
        if (!blob)
          return fail(_("That recording is not on this tablet. Import a save made with its voices."));
        if (player.now !== mine) return;
        Object.assign(element, { src: URL.createObjectURL(blob), onended: stopPlaying, onerror: unplayable });
        element.play().catch(unplayable);
      },
      () => fail(_("This browser’s storage has not answered. Try again in a moment.")),
    );
  });
}
