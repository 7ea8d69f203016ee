// Takes in, stores and shows the photos of a table's own map. game/app/play/photos.py names them in the save.

import { _, ngettext } from "../language.js";
import { dismiss, notify } from "../notices.js";
import { device } from "../page/device.js";
import { part } from "../page/elements.js";
import { afterEachReply, handleInPage, request } from "../page.js";
import { attachment, keepChunk } from "../storage/attachments.js";
import { onAttachmentsChanged, whenRestored } from "../storage/undeleting.js";
import { BadPicture, prepared } from "./preparing.js";
import { forgetAllBut, isKnown, remember, showKnownPhotos } from "./showing.js";

const state = {
  /** The open game's slot. */
  slot: "",
  /** The files that its save names. @type {string[]} */
  files: [],
  /** Resolves once the latest photo has been handed to storage. @type {Promise<unknown>} */
  written: Promise.resolve(),
  /** The photos that this visit to the game has looked for in vain. @type {Set<string>} */
  missing: new Set(),
};

/** Shows every photo in the page, and says if any is missing. The game's others are read too, since printing cannot wait. */
async function showPhotos() {
  const { slot } = state;
  const wanted = new Set([...showKnownPhotos(), ...state.files.filter((file) => !isKnown(file))]);
  if (!wanted.size) return;
  await whenRestored();
  const before = state.missing.size;
  for (const file of wanted) {
    // If storage does not answer, the next screen asks again.
    const blob = await attachment(file).catch(() => undefined);
    if (slot !== state.slot) return;
    if (blob === undefined || isKnown(file)) continue;
    remember(file, blob);
    if (!blob) state.missing.add(file);
    showKnownPhotos();
  }
  dispatchEvent(new Event("regnal:photos"));
  const text = ngettext(
    "{count} photo of the map is not on this tablet. Import a save made with its photos.",
    "{count} photos of the map are not on this tablet. Import a save made with its photos.",
    state.missing.size,
  );
  if (state.missing.size > before) notify({ id: "photos", text });
}

/** @param {Blob} jpeg */
async function add(jpeg) {
  const [file, bytes, { slot }] = [`${device.secret().slice(0, 16)}.jpg`, await jpeg.arrayBuffer(), state];
  remember(file, jpeg);
  await request("add-photo", { file });
  if (slot !== state.slot || !state.files.includes(file)) return;
  const stored = keepChunk(file, 0, bytes);
  state.written = stored;
  const text = _(
    "This browser is not storing the photo. Export the game with its photos before you close it.",
  );
  if (!(await stored)) notify({ id: "photo", text });
}

/**
 * @param {{name: string[], size: string[]}} fields see page/files.js
 * @param {import("../page/taps.js").Extra} extra
 */
async function pick({ name: [name], size: [size] }, { file: bytes = new Uint8Array() }) {
  const [{ slot }, file] = [state, name || _("What was pasted")];
  const most = Number(part("[data-file=pick-photo]").dataset.limit);
  notify({ id: "photo", text: _("Reading the photo") });
  try {
    if (size === "unread") throw new BadPicture(_("“{file}” could not be read.", { file }));
    const limit = { file, size: _("{size} MB", { size: most / 1e6 }) };
    if (Number(size) > most)
      throw new BadPicture(_("“{file}” is over {size}, the most that Regnal opens.", limit));
    const jpeg = await prepared(new File([bytes.slice(0, Number(size))], file));
    dismiss("photo");
    if (slot === state.slot) await add(jpeg);
  } catch (error) {
    if (!(error instanceof BadPicture)) throw error;
    notify({ id: "photo", text: `${error.message} ${_("The map is as it was.")}` });
  }
}

/** @param {import("../page.js").Reply} reply */
function afterReply({ page, map, photos, notice }) {
  const before = state.files;
  if (page && page.slot !== state.slot) {
    Object.assign(state, { slot: page.slot, files: photos ?? [], missing: new Set() });
    forgetAllBut([]);
    dismiss("photos");
  } else if (photos) {
    state.files = photos;
    onAttachmentsChanged(before, photos, Boolean(notice?.do), state.written);
    if (before.some((file) => !photos.includes(file))) forgetAllBut(photos);
  }
  // A stroke brings no image, and must be quick.
  if (state.slot && (page || map?.svg)) showPhotos();
}

export function startPhotos() {
  handleInPage("pick-photo", pick);
  afterEachReply(afterReply);
}
