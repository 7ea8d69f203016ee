// A save with its voices, as one zip. game/table/archive.py reads the same for the command.

import { strToU8, unzipSync, zipSync } from "fflate";
import { _ } from "../language.js";
import { FILE, keepChunk, letGo, recording, sizes } from "./shelf.js";

// What a zip may unpack to: see game/table/limits.py.
export const MOST = { bytes: 400_000_000, files: 5000, save: 20_000_000, voice: 6_000_000 };
const megabytes = (/** @type {number} */ bytes) => _("{size} MB", { size: bytes / 1e6 });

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
    const blob = await recording(file);
    if (blob) contents[`voices/${file}`] = [new Uint8Array(await blob.arrayBuffer()), { level: 0 }];
  }
  return new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (zipSync(contents))], { type: "application/zip" });
}

/** @param {Uint8Array} bytes @param {string} file its name */
function unpacked(bytes, file) {
  let [room, count] = [MOST.bytes, 0];
  /** @param {import("fflate").UnzipFileInfo} entry */
  function filter({ name: path, originalSize, size }) {
    const name = path.split("/").at(-1) ?? "";
    const isSave = /^[^.].*\.json$/i.test(name);
    if (++count > MOST.files)
      throw new BadArchive(
        _("“{file}” has over {most} files, the most that Regnal opens.", { file, most: MOST.files }),
      );
    if (!isSave && !FILE.test(name)) return false;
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
    const entries = Object.entries(unzipSync(bytes, { filter }));
    return entries.map(([path, data]) => ({ name: path.split("/").at(-1) ?? "", data: data.slice() }));
  } catch (error) {
    throw error instanceof BadArchive
      ? error
      : new BadArchive(_("“{file}” is cut off, damaged or locked with a password.", { file }));
  }
}

/**
 * Stores its recordings, and gives its saves. If the saves are then refused, the recordings go at the next start.
 * @param {File} archive
 */
export async function savesIn(archive) {
  const file = archive.name;
  if (archive.size > MOST.bytes)
    throw new BadArchive(
      _("“{file}” is over {size}, the most that Regnal opens.", { file, size: megabytes(MOST.bytes) }),
    );
  const entries = unpacked(new Uint8Array(await archive.arrayBuffer()), file);
  const saves = entries.filter(({ name }) => !FILE.test(name));
  if (!saves.length) throw new BadArchive(_("“{file}” holds no Regnal save.", { file }));
  const here = await sizes();
  const fresh = entries.filter(({ name }) => FILE.test(name) && !here.has(name));
  letGo(fresh.map(({ name }) => name));
  const kept = await Promise.all(fresh.map(({ name, data }) => keepChunk(name, 0, data.buffer)));
  return { saves: saves.map(({ data }) => new File([data], file)), stored: kept.every(Boolean) };
}
