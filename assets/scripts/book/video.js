// Records the time-lapse as a short video. Every year is painted first, so that playing them keeps time.

import { showMapOf } from "../../../game/chronicle/lapse.js";

const WIDTH = 1280;
const MAP_HEIGHT = 960;
const BAND = 160; // under the map, for the date and the headline
const FRAME_MS = 1000 / 30;
const FADE_MS = 200;
const BLANK_MS = 500;
const HEADLINE_MS = 2000;
const LAST_MS = 2500;
const LONGEST_MS = 45_000;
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

/** As many words as fit on two lines. @param {CanvasRenderingContext2D} pen @param {string} text @param {number} room */
function twoLines(pen, text, room) {
  const lines = [""];
  for (const word of text.match(/\S{1,24}\s*/gu) ?? []) {
    if (pen.measureText(lines.at(-1) + word).width <= room) lines[lines.length - 1] += word;
    else if (lines.length === 2) return [lines[0], `${lines[1].trimEnd()}…`];
    else lines.push(word);
  }
  return lines;
}

/** @param {CanvasRenderingContext2D} pen @param {string} title @param {Year} year */
function caption(pen, title, { date, said }) {
  pen.fillStyle = "#15111a";
  pen.fillRect(0, MAP_HEIGHT, WIDTH, BAND);
  pen.textBaseline = "middle";
  pen.fillStyle = "#e3b95f";
  const face = (/** @type {string} */ name) => getComputedStyle(document.body).getPropertyValue(name);
  pen.font = `600 46px ${face("--display")}`;
  pen.fillText(date, 36, MAP_HEIGHT + BAND / 2, 270);
  pen.fillStyle = said ? "#f6eedb" : "#a89c8a";
  pen.font = `${said ? "" : "italic "}42px ${face("--reading")}`;
  const lines = twoLines(pen, said || title, WIDTH - 400);
  for (const [n, line] of lines.entries())
    pen.fillText(line.trim(), 340, MAP_HEIGHT + BAND / 2 + (n - (lines.length - 1) / 2) * 50);
}

/** Kept as JPEGs, since fifty bitmaps would fill a tablet's memory. @param {Film} film @param {Step} step */
async function stills({ title, svg, years }, step) {
  const map = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  const pen = blankFrame();
  const image = new Image();
  const painted = [];
  let shown = "";
  for (const [n, year] of years.entries()) {
    showMapOf(map, year.year);
    const now = new XMLSerializer().serializeToString(map);
    if (now !== shown) {
      image.src = URL.createObjectURL(new Blob([now], { type: "image/svg+xml" }));
      await image.decode().finally(() => URL.revokeObjectURL(image.src));
      // Safari reads an image's own fonts only once it has been drawn.
      pen.drawImage(image, 0, 0, 1, 1);
      await wait(shown ? 20 : 200);
      pen.drawImage(image, 0, 0, WIDTH, MAP_HEIGHT);
      shown = now;
    }
    caption(pen, title, year);
    painted.push(
      /** @type {Blob} */ (
        await new Promise((done) => pen.canvas.toBlob((blob) => done(blob ?? new Blob()), "image/jpeg", 0.92))
      ),
    );
    await step((PAINTING * (n + 1)) / years.length);
  }
  return painted;
}

/** @param {Year[]} years */
function durations(years) {
  const wanted = years.map(({ own }) => (own ? HEADLINE_MS : BLANK_MS));
  const haste = Math.min(1, (LONGEST_MS - LAST_MS) / wanted.reduce((sum, ms) => sum + ms, 0));
  return [...wanted.slice(0, -1).map((ms) => ms * haste), LAST_MS];
}

/**
 * @param {Film} film @param {string} type @param {Step} step
 * @returns {Promise<Blob | null>} null if the browser's recorder failed, or gave no frames
 */
export async function recorded(film, type, step) {
  const painted = await stills(film, step);
  const pen = blankFrame();
  // Safari may record only black from a canvas that is not in the page.
  Object.assign(pen.canvas, { ariaHidden: "true" }).style.cssText = OUT_OF_SIGHT;
  const stream = pen.canvas.captureStream(1000 / FRAME_MS);
  const recorder = new MediaRecorder(stream, { mimeType: type, videoBitsPerSecond: 2_000_000 });
  /** @type {Blob[]} */
  const parts = [];
  recorder.ondataavailable = ({ data }) => parts.push(data);
  const stopped = new Promise((resolve) => recorder.addEventListener("stop", resolve));
  // A hidden page draws no frames, so the video would show a long freeze.
  const follow = () =>
    recorder.state !== "inactive" && (document.hidden ? recorder.pause() : recorder.resume());
  try {
    document.body.append(pen.canvas);
    for (const [n, lasts] of durations(film.years).entries()) {
      const still = await createImageBitmap(painted[n]);
      if (!n) {
        pen.drawImage(still, 0, 0);
        recorder.start(SLICE_MS);
        follow();
        document.addEventListener("visibilitychange", follow);
      }
      for (let shown = 0; shown < lasts; ) {
        const before = performance.now();
        pen.globalAlpha = shown + FRAME_MS < lasts ? Math.min(1, (shown + FRAME_MS) / FADE_MS) : 1;
        pen.drawImage(still, 0, 0);
        await wait(FRAME_MS);
        if (!document.hidden) shown += performance.now() - before;
      }
      still.close();
      // A recorder stops by itself when its encoder fails.
      if (recorder.state === "inactive") return null;
      await step(PAINTING + ((1 - PAINTING) * (n + 1)) / painted.length);
    }
  } finally {
    document.removeEventListener("visibilitychange", follow);
    if (recorder.state !== "inactive") recorder.stop();
    for (const track of stream.getTracks()) track.stop();
    pen.canvas.remove();
  }
  await stopped;
  const video = new Blob(parts, { type: type.split(";")[0] });
  return video.size < LEAST_BYTES ? null : video;
}
