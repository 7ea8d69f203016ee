// Writes a zip a piece at a time.

import { Zip, ZipDeflate } from "fflate";

// Each entry says that it is an ordinary Unix file. fflate's default is MS-DOS, for which `unzip` garbles
// every name that is not ASCII.
const UNIX_FILE = { os: 3, attrs: 0o100644 * 2 ** 16 };

/**
 * @param {AsyncIterable<{path: string, bytes: Uint8Array, compress: boolean}>} chunks those of one file come together
 * @returns {Promise<Blob>}
 */
export async function zipOf(chunks) {
  /** @type {BlobPart[]} */
  const parts = [];
  const zip = new Zip((_error, part) => parts.push(part.slice()));
  /** @type {ZipDeflate | undefined} */
  let entry;
  for await (const { path, bytes, compress } of chunks) {
    if (entry?.filename !== path) {
      entry?.push(new Uint8Array(), true);
      entry = Object.assign(new ZipDeflate(path, { level: compress ? 3 : 0 }), UNIX_FILE);
      zip.add(entry);
    }
    if (bytes.length) entry.push(bytes);
  }
  entry?.push(new Uint8Array(), true);
  zip.end();
  return new Blob(parts, { type: "application/zip" });
}
