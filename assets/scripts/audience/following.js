// The second window: shows what the tab that opened it sends. It starts no Python and opens no store.

import { showFrame } from "../book/frames.js";
import { _ } from "../language.js";
import { all, make, part } from "../page/elements.js";
import { morph } from "../page/markup.js";
import { forgetAllBut, isKnown, remember, showKnownPhotos } from "../photos/showing.js";
import { startShows } from "../stage/show.js";
import { showLiveMap } from "./live-map.js";
import { HELLO, restarts } from "./messages.js";

const SMALLEST = 0.45; // of the full size of type
const SHRINK = 0.93;

const root = document.documentElement;

const state = {
  /** The opener's release and language, as last heard. */
  build: "",
};

const sayHello = () => window.opener?.postMessage(HELLO, location.origin);

const waiting = () =>
  make("div", { className: "audience-waiting" }, make("h1", {}, _("Waiting for the game"))).outerHTML;

/** Makes the type smaller until the words fit, since nobody can scroll this window. */
function fitType() {
  const stage = document.querySelector(".stage");
  for (let size = 1; size > SMALLEST; size *= SHRINK) {
    root.style.setProperty("--fit", `${size}`);
    if (!stage || stage.scrollHeight <= stage.clientHeight + 1) return;
  }
}

/** @param {number} frame */
function playBack(frame) {
  for (const stage of all("[data-playback]")) showFrame(stage, Math.max(0, frame));
}

/** @param {import("./messages.js").Message} message */
function show({ view, look, frame, photos, night, build }) {
  if (state.build && state.build !== build) return location.reload();
  state.build = build;
  for (const [name, value] of Object.entries(look)) root.dataset[name] = value ?? "";
  root.classList.toggle("night", night);
  Object.assign(part("main").dataset, {
    game: look.game ?? "",
    mood: view?.mood ?? "",
    step: view?.step ?? 0,
  });
  morph(part("#screen"), view?.html ?? waiting());
  if (!showLiveMap(view?.map ?? null)) sayHello();
  playBack(frame);
  forgetAllBut(photos.map(([file]) => file));
  for (const [file, blob] of photos) if (!isKnown(file)) remember(file, blob);
  showKnownPhotos();
  fitType();
}

export function followOpener() {
  root.classList.add("second-window");
  part("main").dataset.screen = "audience";
  part("#screen").innerHTML = waiting();
  startShows();
  addEventListener("message", ({ data, origin, source }) => {
    if (source !== window.opener || origin !== location.origin) return;
    if (typeof data === "number") playBack(data);
    else show(data);
  });
  addEventListener("resize", fitType);
  document.fonts.addEventListener("loadingdone", fitType);
  restarts.onmessage = sayHello;
  sayHello();
}
