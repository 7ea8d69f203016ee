// Records the time-lapse as a short video. Every year is painted first, so that playing them keeps time.

import { showMapOf } from "../../../game/chronicle/lapse.js";
import { durations, twoLines } from "./video-layout.js";

const WIDTH = 1280;
const MAP_HEIGHT = 960;
const BAND = 160; // under the map, for the date and the headline
const FRAME_MS = 1000 / 30;
const FADE_MS = 200;
// Early iOS 26 loses a video that is recorded in one piece.
const SLICE_MS = 1000;
// A file with no frames is only a header, which is well under this. One frame of a map is well over it.
const LEAST_BYTES = 4000;
const OUT_OF_SIGHT =
  "position: fixed; inset: 0; width: 1px; height: 1px; opacity: 0.01; pointer-events: none";
const PAINTING = 0.3; // of the progress
// Chat apps take MP4 most widely.
const TYPES = ["video/mp4;codecs=avc1", "video/mp4", "video/webm;codecs=vp9", "video/webm"];

/** @typedef {{year: number, date: string, said: string, own: boolean}} Year */
/** @typedef {{title: string, svg: string, years: Year[]}} Film see game/chronicle/as_map.py */
/** @typedef {(done: number) => Promise<void>} Step rejects once the export is cancelled */

export const videoType = () =>
  "MediaRecorder" in window && "captureStream" in HTMLCanvasElement.prototype
    ? TYPES.find((type) => MediaRecorder.isTypeSupported(type))
    : undefined;

/** @param {number} ms */
const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function blankFrame() {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: MAP_HEIGHT + BAND });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** @param {CanvasRenderingContext2D} context @param {string} title @param {Year} year */
function drawCaption(context, title, { date, said }) {
  context.fillStyle = "#15111a";
  context.fillRect(0, MAP_HEIGHT, WIDTH, BAND);
  context.textBaseline = "middle";
  context.fillStyle = "#e3b95f";
  const face = (/** @type {string} */ name) => getComputedStyle(document.body).getPropertyValue(name);
  context.font = `600 46px ${face("--display")}`;
  context.fillText(date, 36, MAP_HEIGHT + BAND / 2, 270);
  context.fillStyle = said ? "#f6eedb" : "#a89c8a";
  context.font = `${said ? "" : "italic "}42px ${face("--reading")}`;
  const lines = twoLines(said || title, (line) => context.measureText(line).width <= WIDTH - 400);
  for (const [n, line] of lines.entries())
    context.fillText(line.trim(), 340, MAP_HEIGHT + BAND / 2 + (n - (lines.length - 1) / 2) * 50);
}

/**
 * Paints each year as a JPEG, since fifty bitmaps would fill a tablet's memory.
 * @param {Film} film
 * @param {Step} step
 */
async function paintYears({ title, svg, years }, step) {
  const map = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  const context = blankFrame();
  const image = new Image();
  const stills = [];
  let shown = "";
  for (const [n, year] of years.entries()) {
    showMapOf(map, year.year);
    const now = new XMLSerializer().serializeToString(map);
    if (now !== shown) {
      image.src = URL.createObjectURL(new Blob([now], { type: "image/svg+xml" }));
      await image.decode().finally(() => URL.revokeObjectURL(image.src));
      // Safari reads an image's own fonts only once it has been drawn.
      context.drawImage(image, 0, 0, 1, 1);
      await wait(shown ? 20 : 200);
      context.drawImage(image, 0, 0, WIDTH, MAP_HEIGHT);
      shown = now;
    }
    drawCaption(context, title, year);
    stills.push(
      /** @type {Blob} */ (
        await new Promise((done) =>
          context.canvas.toBlob((blob) => done(blob ?? new Blob()), "image/jpeg", 0.92),
        )
      ),
    );
    await step((PAINTING * (n + 1)) / years.length);
  }
  return stills;
}

/**
 * Plays the years on a canvas, and records it.
 * @param {Film} film @param {string} type @param {Step} step
 * @returns {Promise<Blob | null>} null if the browser's recorder failed, or gave no frames
 */
export async function recordVideo(film, type, step) {
  const stills = await paintYears(film, step);
  const context = blankFrame();
  // Safari may record only black from a canvas that is not in the page.
  Object.assign(context.canvas, { ariaHidden: "true" }).style.cssText = OUT_OF_SIGHT;
  const stream = context.canvas.captureStream(1000 / FRAME_MS);
  const recorder = new MediaRecorder(stream, { mimeType: type, videoBitsPerSecond: 2_000_000 });
  /** @type {Blob[]} */
  const parts = [];
  recorder.ondataavailable = ({ data }) => parts.push(data);
  const stopped = new Promise((resolve) => recorder.addEventListener("stop", resolve));
  // A hidden page draws no frames, so the video would show a long freeze.
  const pauseWhileHidden = () =>
    recorder.state !== "inactive" && (document.hidden ? recorder.pause() : recorder.resume());
  try {
    document.body.append(context.canvas);
    for (const [n, lasts] of durations(film.years).entries()) {
      const still = await createImageBitmap(stills[n]);
      if (!n) {
        context.drawImage(still, 0, 0);
        recorder.start(SLICE_MS);
        pauseWhileHidden();
        document.addEventListener("visibilitychange", pauseWhileHidden);
      }
      for (let shown = 0; shown < lasts; ) {
        const before = performance.now();
        context.globalAlpha = shown + FRAME_MS < lasts ? Math.min(1, (shown + FRAME_MS) / FADE_MS) : 1;
        context.drawImage(still, 0, 0);
        await wait(FRAME_MS);
        if (!document.hidden) shown += performance.now() - before;
      }
      still.close();
      // A recorder stops by itself when its encoder fails.
      if (recorder.state === "inactive") return null;
      await step(PAINTING + ((1 - PAINTING) * (n + 1)) / stills.length);
    }
  } finally {
    document.removeEventListener("visibilitychange", pauseWhileHidden);
    if (recorder.state !== "inactive") recorder.stop();
    for (const track of stream.getTracks()) track.stop();
    context.canvas.remove();
  }
  await stopped;
  const video = new Blob(parts, { type: type.split(";")[0] });
  return video.size < LEAST_BYTES ? null : video;
}
