// Packs a save and its attachments into one zip, and unpacks such a zip. game/table/archive.py reads the same for the command.

import { strToU8, unzipSync, zipSync } from "fflate";
import { _ } from "../language.js";
import { attachment } from "./attachments.js";
import { attachmentAt, baseName, isPhoto } from "./file-names.js";

// What a zip may unpack to: see game/table/limits.py.
const MOST = { bytes: 400_000_000, files: 5000, save: 20_000_000, voice: 6_000_000 };
const megabytes = (/** @type {number} */ bytes) => _("{size} MB", { size: bytes / 1e6 });

/** @typedef {{saves: File[], attachments: Map<string, Blob>}} Picked what came with an import, by name */

export class BadArchive extends Error {}

/** @param {Blob} file */
export const isArchive = async (file) =>
  (await file
    .slice(0, 4)
    .text()
    .catch(() => "")) === "PK\x03\x04";

/** @param {string} save @param {string[]} files those that are not on this tablet are left out */
export async function packed(save, files) {
  /** @type {import("fflate").Zippable} */
  const contents = { "save.json": strToU8(save) };
  for (const file of files) {
    const blob = await attachment(file);
    if (blob)
      contents[`${isPhoto(file) ? "photos" : "voices"}/${file}`] = [
        new Uint8Array(await blob.arrayBuffer()),
        { level: 0 },
      ];
  }
  return new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (zipSync(contents))], { type: "application/zip" });
}

/** @param {Uint8Array} bytes @param {string} file its name */
function unpacked(bytes, file) {
  let [room, count] = [MOST.bytes, 0];
  /** @param {import("fflate").UnzipFileInfo} entry */
  function filter({ name: path, originalSize, size }) {
    const name = baseName(path);
    const isSave = /^[^.].*\.json$/i.test(name);
    if (++count > MOST.files)
      throw new BadArchive(
        _("“{file}” has over {most} files, the most that Regnal opens.", { file, most: MOST.files }),
      );
    if (!isSave && !attachmentAt(name)) return false;
    const [most, takes] = [isSave ? MOST.save : MOST.voice, Math.max(size, originalSize)];
    room -= takes;
    if (takes > most)
      throw new BadArchive(
        _("“{file}” holds “{name}”, which unpacks to over {size}.", { file, name, size: megabytes(most) }),
      );
    if (room < 0)
      throw new BadArchive(
        _("“{file}” unpacks to over {size}, the most that it may.", { file, size: megabytes(MOST.bytes) }),
      );
    return true;
  }
  try {
    return Object.entries(unzipSync(bytes, { filter }));
  } catch (error) {
    throw error instanceof BadArchive
      ? error
      : new BadArchive(_("“{file}” is cut off, damaged or locked with a password.", { file }));
  }
}

/** @param {File} archive @returns {Promise<Picked>} */
export async function contentsOf(archive) {
  const file = archive.name;
  if (archive.size > MOST.bytes)
    throw new BadArchive(
      _("“{file}” is over {size}, the most that Regnal opens.", { file, size: megabytes(MOST.bytes) }),
    );
  /** @type {Picked} */
  const picked = { saves: [], attachments: new Map() };
  for (const [path, data] of unpacked(new Uint8Array(await archive.arrayBuffer()), file)) {
    if (attachmentAt(path)) picked.attachments.set(attachmentAt(path), new Blob([data.slice()]));
    else picked.saves.push(new File([data.slice()], file));
  }
  if (!picked.saves.length && !picked.attachments.size)
    throw new BadArchive(_("“{file}” holds no Regnal save.", { file }));
  return picked;
}

/**
 * An attachment that was picked by itself, beside its save.
 * @param {File} loose
 * @returns {Picked}
 */
export function looseAttachment(loose) {
  if (loose.size > MOST.voice)
    throw new BadArchive(
      _("“{file}” is over {size}, the most that Regnal opens.", {
        file: loose.name,
        size: megabytes(MOST.voice),
      }),
    );
  return { saves: [], attachments: new Map(loose.size ? [[attachmentAt(loose.name), loose]] : []) };
}
