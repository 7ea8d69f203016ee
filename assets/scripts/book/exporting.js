// Takes an export from Python a piece at a time, so that the page stays alive and the table can cancel it.

import { strToU8 } from "fflate";
import { _ } from "../language.js";
import { dismiss, notify } from "../notices.js";
import { deliver } from "../page/deliver.js";
import { part } from "../page/elements.js";
import { loadForPython } from "../page/loading.js";
import { askPython } from "../page.js";
import { showKnownPhotos } from "../photos/showing.js";
import { attachment, sizes } from "../storage/attachments.js";
import { reportMissing } from "../storage/exporting.js";
import { isPhoto } from "../storage/file-names.js";
import { renderPng } from "./png.js";
import { isLaidOut, layOutForPrint, photosDecoded } from "./printing.js";
import { recordVideo, videoType } from "./video.js";
import { zipOf } from "./zip.js";

/** @typedef {import("../page/taps.js").Fields} Fields */
/** @typedef {[text: string, done: number, path: string, recording: string, photo: string]} Piece see game/chronicle/pieces.py */
/** @typedef {(done: number) => Promise<void>} Step rejects once the export is cancelled */

const QUICK_MS = 300; // an export that takes less shows no progress
const POSTER_WIDTH = 2480; // pixels: A4 at 300 dpi

class Cancelled extends Error {}
class Failed extends Error {}

const state = {
  /** The export in progress. @type {{cancelled: boolean} | null} */
  job: null,
};

/** @param {string} action @param {Fields} fields */
async function answerTo(action, fields = {}) {
  for (let trips = 0; ; trips++) {
    const reply = askPython(action, fields);
    if (reply?.payload) return reply.payload;
    if (reply?.refusal) throw new Failed(reply.refusal.message);
    if (!reply?.wanted || !(await loadForPython(reply.wanted.slots, trips))) throw new Cancelled();
  }
}

/** @param {string} file an attachment's @returns {Promise<string>} */
async function inBase64(file) {
  const blob = (await attachment(file)) ?? new Blob();
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onerror: reject });
    reader.onload = () => resolve(String(reader.result).replace(/^.*?base64,/, ""));
    reader.readAsDataURL(blob);
  });
}

/** @param {Step} step @returns {AsyncGenerator<Piece>} */
async function* pieces(step) {
  for (let batch = (await answerTo("next-pieces")).pieces; batch.length; ) {
    yield* batch;
    await step(batch.at(-1)[1]);
    batch = (await answerTo("next-pieces")).pieces;
  }
}

/**
 * Joins the pieces into one file. Each becomes a Blob at once, to spare memory.
 * @param {AsyncIterable<Piece>} source
 * @param {string} type
 */
async function joined(source, type) {
  const parts = [];
  for await (const [text, , , recording, photo] of source) {
    const content = recording || photo ? await inBase64(recording || photo) : text;
    if (content) parts.push(new Blob([content]));
  }
  return new Blob(parts, { type });
}

/** The bytes of each piece, for a zip. @param {AsyncIterable<Piece>} source */
async function* zipChunks(source) {
  for await (const [text, , path, file, photo] of source) {
    const sound = file && (await (await attachment(file))?.arrayBuffer());
    yield {
      path,
      bytes: sound ? new Uint8Array(sound) : strToU8(photo ? await inBase64(photo) : text),
      compress: !file,
    };
  }
}

/** @param {Fields} fields @param {Step} step */
async function makeAndDeliver(fields, step) {
  const [format, film] = [String(fields.format), videoType()];
  if (format === "video" && !film) throw new Failed(_("This browser cannot record a video."));
  const voiced = fields.voiced && ["html", "vault"].includes(format);
  // A store that is silent must not keep the words from being exported.
  const stored = [...(await (voiced ? sizes() : sizes().catch(() => new Map()))).keys()];
  const atHand = { voices: voiced ? stored : [], photos: stored.filter(isPhoto) };
  const { name, type, missing } = await answerTo("begin-export", { ...fields, ...atHand });
  reportMissing(voiced ? missing : missing.filter(isPhoto));
  const share = format === "video" ? 0.05 : 1;
  const source = pieces((done) => step(done * share));
  const file = await (format === "vault" ? zipOf(zipChunks(source)) : joined(source, type));
  if (format === "print") {
    layOutForPrint(await file.text());
    dismiss("exporting");
    await Promise.allSettled([document.fonts.ready, ...photosDecoded()]);
    return print();
  }
  if (format === "video" && film) {
    const video = await recordVideo(JSON.parse(await file.text()), film, (done) =>
      step(share + (1 - share) * done),
    );
    if (!video)
      throw new Failed(_("This browser could not finish the video. The book has the same time-lapse."));
    return deliver({ name: name.replace(/json$/, video.type.split("/")[1]), type: video.type, text: video });
  }
  if (!name.endsWith(".png")) return deliver({ name, type, text: file });
  const width = format === "poster" ? POSTER_WIDTH : Number(fields.width) || undefined;
  const picture = await renderPng(file, width).catch(() => null);
  if (!picture)
    throw new Failed(_("This browser could not paint so large a picture. Export it as SVG instead."));
  await step(1);
  return deliver({ name, type: picture.type, text: picture }, format === "poster" ? "share" : undefined);
}

/** @param {Fields} fields */
export async function exportBook(fields) {
  // Wait for a cancelled export, which ends only at its next step.
  while (state.job?.cancelled) await new Promise((resolve) => setTimeout(resolve, 50));
  if (state.job) return;
  const [job, began] = [{ cancelled: false }, performance.now()];
  const actions = [{ label: _("Cancel"), run: () => Object.assign(job, { cancelled: true }) }];
  /** @type {Step} */
  async function step(progress) {
    const slow = performance.now() - began > QUICK_MS;
    if (slow && !job.cancelled) notify({ id: "exporting", text: _("Making the file"), progress, actions });
    await new Promise((resolve) => setTimeout(resolve));
    if (job.cancelled) throw new Cancelled();
  }
  state.job = job;
  try {
    await makeAndDeliver(fields, step);
  } catch (error) {
    const text =
      error instanceof Failed ? error.message : _("The export failed: {error}", { error: String(error) });
    if (!(error instanceof Cancelled)) notify({ id: "export", text });
  } finally {
    state.job = null;
    dismiss("exporting");
    askPython("drop-export", {});
  }
}

/** The browser's own Print, while a game is open, gives its book and never a private screen. */
export function printTheBook() {
  if (isLaidOut() || !part("main").dataset.game) return;
  const file = askPython("export-story", { format: "print" })?.file;
  if (file) layOutForPrint(file.text);
  showKnownPhotos();
}
