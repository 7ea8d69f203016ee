// Turns the screen to an edge of the tablet: by the Turn button, by an edge's handle, or to the speaker.

import { afterEachReply } from "../page.js";
import { afterRoll } from "../stage/show.js";
import { noteObject } from "../storage/notes.js";
import { all, make, part, reached } from "./elements.js";

const EDGES = ["near", "left", "opposite", "right"]; // clockwise
const HELD = ["curtain", "private"]; // screens for which the tablet is picked up
const REACH = 24; // pixels around a handle that count as the handle
const WANDER = 16; // a press that moves further is a stroke or a scroll
const LONGEST_TAP_MS = 600; // a longer press is a hand that holds the tablet
// A press on one of these is never a handle's.
const TAKEN = "button, a, label, summary, input, textarea, select, dialog, .atlas-paper, .atlas-pin";

const root = document.documentElement;

const state = {
  /** The edge last asked for. A screen that cannot turn sideways shows "near" in its place. */
  edge: "near",
  /** The step and the speaker for which the screen last turned by itself. */
  turnedFor: "",
  /** The last value of `main[data-screen]`. */
  screen: "",
  /** A press on a handle that has not ended. @type {{edge: string, down: PointerEvent} | null} */
  press: null,
};

/** The edges that this screen can face. Left and right need a box that turns. */
const edgesOfScreen = () => (document.querySelector("#screen .turns") ? EDGES : ["near", "opposite"]);

/** @param {string} edge */
function face(edge) {
  const edges = edgesOfScreen();
  // The form that asks where people sit names the edges as they are seen from the near one.
  const shown = edges.includes(edge) && !document.getElementById("edges") ? edge : "near";
  state.edge = edge;
  if (root.dataset.facing !== shown) root.dataset.facing = shown;
  for (const handle of all("#handles > *")) {
    const own = handle.dataset.edge ?? "";
    handle.toggleAttribute("hidden", own === shown || !edges.includes(own));
  }
}

function faceNextEdge() {
  const edges = edgesOfScreen();
  face(edges[(edges.indexOf(root.dataset.facing ?? "near") + 1) % edges.length]);
}

/**
 * The edge to face now that a page is drawn. It changes once a step at most, so a turn by hand holds.
 * @param {import("./paint.js").Page} page
 */
function edgeFor({ slot, step, screen, speaker = "" }) {
  const lifted = screen === "private" && HELD.includes(state.screen);
  state.screen = screen;
  if (!slot) {
    state.turnedFor = "";
    return "near";
  }
  if (lifted || document.getElementById("modal")) return state.edge;
  const edges = noteObject(`edges:${slot}`);
  // A tablet that is picked up turns itself upright.
  const wanted = HELD.includes(screen) && Object.keys(edges).length ? "near" : edges[speaker];
  const occasion = `${slot} ${step} ${wanted}`;
  if (occasion === state.turnedFor) return state.edge;
  state.turnedFor = occasion;
  return EDGES.includes(wanted) ? wanted : state.edge;
}

/** The edge whose handle a press is meant for. Handles take no events, so they cover nothing. @param {PointerEvent} event */
function edgeAt(event) {
  if (reached(event, TAKEN)) return undefined;
  const { clientX: x, clientY: y } = event;
  return all("#handles > *").find((handle) => {
    const { left, right, top, bottom, width } = handle.getBoundingClientRect();
    return width && x > left - REACH && x < right + REACH && y > top - REACH && y < bottom + REACH;
  })?.dataset.edge;
}

function listenToHandles() {
  addEventListener(
    "pointerdown",
    (down) => {
      const edge = edgeAt(down);
      state.press = edge ? { edge, down } : null;
      // The map would take a press beside its paper for a stroke.
      if (edge) down.stopPropagation();
    },
    true,
  );
  addEventListener("pointerup", (up) => {
    const { press } = state;
    state.press = null;
    if (press?.down.pointerId !== up.pointerId) return;
    const moved = Math.hypot(up.clientX - press.down.clientX, up.clientY - press.down.clientY);
    if (moved > WANDER || up.timeStamp - press.down.timeStamp > LONGEST_TAP_MS) return;
    face(press.edge);
    // The finger's click is still to come, and would press whatever the turn has put under it.
    if (up.pointerType !== "mouse")
      addEventListener("touchend", (end) => end.preventDefault(), { once: true, passive: false });
  });
}

export function startFacing() {
  const handles = make("div", { id: "handles" });
  for (const edge of EDGES) handles.appendChild(make("span", {})).dataset.edge = edge;
  part("main").after(handles);
  listenToHandles();
  document.addEventListener("click", (event) => reached(event, "[data-turn]") && faceNextEdge());
  // Turning to the winner while the dice are falling would give the result away.
  afterEachReply(({ page }) => page && afterRoll(() => face(edgeFor(page))));
}
