// Opens the second window, and sends it what to show. With no window open, Python is never asked.

import { currentFrame } from "../book/playback.js";
import { _ } from "../language.js";
import { notify } from "../notices.js";
import { reached } from "../page/elements.js";
import { afterEachReply, askPython, pythonIsReady } from "../page.js";
import { knownPhotos } from "../photos/showing.js";
import { release } from "../release.js";
import { ADDRESS, HELLO, restarts } from "./messages.js";

const root = document.documentElement;

const state = {
  /** The second window, once it has said hello. @type {Window | null} */
  follower: null,
  /** Whether the window needs the whole map. */
  afresh: true,
  /** Whether an update is waiting or under way. */
  updating: false,
};

/** @param {import("./messages.js").View | null} view */
function post(view) {
  const { game, paper, theme, gists } = root.dataset;
  const look = { game, paper, theme, gists };
  /** @type {import("./messages.js").Message} */
  const message = {
    view,
    look,
    frame: currentFrame(),
    photos: view?.map ? knownPhotos() : [],
    night: root.classList.contains("night"),
    build: release.version + root.lang,
  };
  state.follower?.postMessage(message, location.origin);
}

function update() {
  try {
    const fields = state.afresh ? { afresh: "yes" } : undefined;
    const view = root.dataset.game ? askPython("audience", fields ?? {})?.payload : null;
    state.afresh = !view;
    post(view ?? null);
  } finally {
    state.updating = false;
  }
}

/** Updates the window after the next frame, so that the tablet's own screen is drawn first. */
function updateSoon() {
  if (!state.follower || state.follower.closed || state.updating) return;
  state.updating = true;
  // A hidden tab draws no frames.
  if (document.hidden) setTimeout(update);
  else requestAnimationFrame(() => setTimeout(update));
}

function openWindow() {
  if (state.follower && !state.follower.closed) return state.follower.focus();
  if (window.open(ADDRESS, "_blank", "popup,width=1280,height=720")) return;
  const text = _("The browser blocked the second window. Allow pop-ups for this site, and try again.");
  notify({ id: "audience", text });
}

export function leadAudience() {
  document.addEventListener("click", (event) => reached(event, "[data-audience]") && openWindow());
  addEventListener("message", ({ data, origin, source }) => {
    if (origin !== location.origin || data !== HELLO) return;
    Object.assign(state, { follower: source, afresh: true });
    updateSoon();
  });
  afterEachReply(({ page, map }) => (page || map) && updateSoon());
  new MutationObserver(updateSoon).observe(root, { attributeFilter: ["data-theme", "data-gists"] });
  addEventListener("regnal:photos", updateSoon);
  addEventListener("regnal:frame", () => state.follower?.postMessage(currentFrame(), location.origin));
  addEventListener("pagehide", () => post(null));
  pythonIsReady.then(() => restarts.postMessage(""));
}
