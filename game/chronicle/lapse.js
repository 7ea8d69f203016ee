// Plays a map year by year, in the app and inside an exported book. lapses.py has the markup and the words.

// An exported book shows its controls only once this is set: see volume.css.
document.documentElement.dataset.scripts = "";

const YEAR_MS = 650;
const LONGEST_MS = 16_000;

const state = {
  /**
   * The time-lapse that is running.
   * @type {{button: HTMLElement, timer: ReturnType<typeof setInterval>} | null}
   */
  playing: null,
  /** The button whose history is being played aloud. @type {HTMLElement | null} */
  listening: null,
};

/**
 * Shows the marks that were on the map in that year, and hides the rest.
 * @param {Element} map
 * @param {number} year
 */
export function showMapOf(map, year) {
  for (const piece of map.querySelectorAll("[data-from]")) {
    const until = Number(piece.getAttribute("data-until") ?? Infinity);
    const there = Number(piece.getAttribute("data-from")) <= year && year < until;
    if (there) piece.removeAttribute("display");
    else if (!piece.hasAttribute("display")) piece.setAttribute("display", "none");
  }
}

/** @param {HTMLInputElement} slider */
function showYear(slider) {
  const lapse = slider.closest("[data-lapse]");
  if (!lapse) return;
  const captions = [...lapse.querySelectorAll("[data-year]")];
  const now = captions[slider.valueAsNumber];
  const year = Number(now.getAttribute("data-year"));
  for (const caption of captions) caption.toggleAttribute("hidden", caption !== now);
  slider.setAttribute("aria-valuetext", now.textContent ?? "");
  showMapOf(lapse, year);
}

function pause() {
  if (!state.playing) return;
  clearInterval(state.playing.timer);
  state.playing.button.textContent = state.playing.button.dataset.play ?? "";
  state.playing = null;
}

/** @param {HTMLElement} button */
function play(button) {
  const slider = button.parentElement?.querySelector("input");
  if (!slider) return;
  if (slider.value === slider.max) slider.value = "0";
  showYear(slider);
  const advance = () => {
    slider.stepUp();
    showYear(slider);
    if (slider.value === slider.max || !slider.isConnected) pause();
  };
  button.textContent = button.dataset.pause ?? "";
  state.playing = { button, timer: setInterval(advance, Math.min(YEAR_MS, LONGEST_MS / Number(slider.max))) };
}

document.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.matches("[data-lapse] input"))) return;
  pause();
  showYear(target);
});

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement && target.matches("[data-lapse] [data-play]"))) return;
  const wasPlaying = state.playing?.button === target;
  pause();
  if (!wasPlaying) play(target);
});

// Safari lets an element play only once a tap has started it, so the whole history goes through this one.
const narrator = new Audio();

/** Plays a recording, and resolves when it ends or is stopped. The app replaces both with its own. */
export const voices = {
  /** @type {(file: string) => Promise<unknown>} */
  play(file) {
    const players = [...document.querySelectorAll("audio")];
    for (const player of players) player.pause();
    narrator.src = players.find((player) => player.dataset.recording === file)?.src ?? "";
    return new Promise((resolve) => {
      voices.stop = () => resolve(narrator.pause());
      narrator.onended = narrator.onerror = resolve;
      narrator.play().catch(resolve);
    });
  },
  stop() {},
};

// One recording plays at a time: an exported book's own players stop each other, and the narrator.
document.addEventListener(
  "play",
  ({ target }) => {
    if (!(target instanceof HTMLAudioElement)) return;
    for (const player of document.querySelectorAll("audio")) if (player !== target) player.pause();
    state.listening = null;
    voices.stop();
  },
  { capture: true },
);

/** @param {string} game @param {number | null} year */
function turnTo(game, year) {
  const lapse = document.querySelector(`[data-lapse="${game}"]`);
  const slider = lapse?.querySelector("input");
  const years = [...(lapse?.querySelectorAll("[data-year]") ?? [])].map((each) =>
    each.getAttribute("data-year"),
  );
  if (!slider || !years.includes(`${year}`)) return;
  slider.value = `${years.indexOf(`${year}`)}`;
  showYear(slider);
}

/** Plays every recording in order, with the map at its year. @param {HTMLElement} button */
async function listen(button) {
  const [words, caption] = [button.textContent, /** @type {Element} */ (button.nextElementSibling)];
  pause();
  state.listening = button;
  button.textContent = button.dataset.stopListening ?? "";
  for (const [file, game, year, said] of JSON.parse(button.dataset.listen ?? "[]")) {
    if (state.listening !== button || !button.isConnected) break;
    turnTo(game, year);
    caption.textContent = said;
    await voices.play(file);
  }
  [state.listening, button.textContent, caption.textContent] = [null, words, ""];
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement && target.matches("[data-listen]"))) return;
  if (!state.listening) return void listen(target);
  state.listening = null;
  voices.stop();
});
