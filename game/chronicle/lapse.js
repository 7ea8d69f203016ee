// Plays a map year by year, in the app and inside an exported book. pages.py has the markup.

const YEAR_MS = 650;
const LONGEST_MS = 16_000;

/** @type {{button: HTMLElement, timer: ReturnType<typeof setInterval>} | null} */
let playing = null;

/** @param {HTMLInputElement} slider */
function showYear(slider) {
  const lapse = slider.closest("[data-lapse]");
  if (!lapse) return;
  const captions = [...lapse.querySelectorAll("[data-year]")];
  const now = captions[slider.valueAsNumber];
  const year = Number(now.getAttribute("data-year"));
  for (const caption of captions) caption.toggleAttribute("hidden", caption !== now);
  slider.setAttribute("aria-valuetext", now.textContent ?? "");
  for (const piece of lapse.querySelectorAll("[data-from]")) {
    const until = Number(piece.getAttribute("data-until") ?? Infinity);
    const there = Number(piece.getAttribute("data-from")) <= year && year < until;
    if (there) piece.removeAttribute("display");
    else if (!piece.hasAttribute("display")) piece.setAttribute("display", "none");
  }
}

function pause() {
  if (!playing) return;
  clearInterval(playing.timer);
  playing.button.textContent = "Play";
  playing = null;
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
  button.textContent = "Pause";
  playing = { button, timer: setInterval(advance, Math.min(YEAR_MS, LONGEST_MS / Number(slider.max))) };
}

document.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.matches("[data-lapse] input"))) return;
  pause();
  showYear(target);
});

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement && target.matches("[data-lapse] [data-play]"))) return;
  const wasPlaying = playing?.button === target;
  pause();
  if (!wasPlaying) play(target);
});
