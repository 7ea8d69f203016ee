import assert from "node:assert/strict";
import { test } from "node:test";
import { strFromU8, strToU8, unzipSync } from "fflate";
import { zipOf } from "../../assets/scripts/book/zip.js";

const NAMES = ["Entries/001 Año 10 – Río.md", "Places/龍.md"];

async function zipped(...pieces) {
  const chunks = pieces.map(([path, text]) => ({ path, bytes: strToU8(text), compress: true }));
  return Buffer.from(await (await zipOf(chunks)).arrayBuffer());
}

test("a file's pieces are joined, and an empty file is kept", async () => {
  const files = unzipSync(
    await zipped([NAMES[0], "One, "], [NAMES[0], ""], [NAMES[0], "two"], [NAMES[1], ""]),
  );
  const texts = Object.entries(files).map(([name, bytes]) => [name, strFromU8(bytes)]);
  assert.deepEqual(texts, [
    [NAMES[0], "One, two"],
    [NAMES[1], ""],
  ]);
});

test("an entry is a readable Unix file with a UTF-8 name, as unzip needs", async () => {
  const zip = await zipped([NAMES[0], "Words"]);
  const entry = zip.subarray(zip.indexOf("PK\x01\x02"));
  const [system, isUtf8, mode] = [entry[5], Boolean(entry.readUInt16LE(8) & 0x800), entry.readUInt16LE(40)];
  assert.deepEqual([system, isUtf8, mode], [3, true, 0o100644]);
});
