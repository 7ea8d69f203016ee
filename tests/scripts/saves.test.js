import assert from "node:assert/strict";
import { test } from "node:test";
import { attachmentAt } from "../../assets/scripts/storage/file-names.js";
import { inOrder, union } from "../../assets/scripts/storage/records.js";
import { exportedGame, saveFile, saveFiles } from "../../assets/scripts/storage/save-file.js";

const FILE = "00f38e4cd5922d3a.m4a";
const HEADER = '{"v":3,"game":"empire"}';
const tell = (...tellings) => JSON.stringify({ v: 3, tell: tellings, by: "abc" });
const exported = (records, withLines) =>
  saveFile([exportedGame("slot", [HEADER, ...records], { withLines })]);
const logOf = ({ text }) => JSON.parse(text).games[0].log.slice(1);

test("an export has each telling only as it stands, and only the recordings that those name", () => {
  const recorded = (key, file) => ({ key, text: "", recordings: [{ file }] });
  const records = [tell(recorded("a", "deleted")), tell(recorded("b", FILE)), tell({ key: "a", text: "" })];
  const file = exported(records, true);
  assert.deepEqual(file.attachments, [FILE]);
  assert.deepEqual(
    logOf(file).map((record) => record.tell.length),
    [0, 1, 1],
  );
});

test("lines and veils are withheld unless they are asked for", () => {
  const records = [tell({ key: "lines", text: "No spiders" }, { key: "veils", text: "" })];
  assert.deepEqual(logOf(exported(records, false))[0].tell, [
    { key: "lines", text: "", withheld: true },
    { key: "veils", text: "" },
  ]);
  assert.deepEqual(
    logOf(exported(records, true)),
    records.map((record) => JSON.parse(record)),
  );
});

test("a damaged record travels as a string", () => {
  assert.deepEqual(logOf(exported(['{"v":3,"tell":[{"key"'], true)), ['{"v":3,"tell":[{"key"']);
});

test("a shelf too large for one import is split, and the decks go in the first file", () => {
  const games = Array.from({ length: 401 }, () => exportedGame("slot", [HEADER], { withLines: true }));
  const files = saveFiles(games, ',"decks":[]').map(({ text }) => JSON.parse(text));
  assert.deepEqual(
    files.map((file) => [file.games.length, "decks" in file]),
    [
      [400, true],
      [1, false],
    ],
  );
});

test("of two copies of a record, the one that words have left counts, whichever store has it", () => {
  const [full, emptied, old] = [tell({ key: "a", text: "Gone" }), tell(), '{"v":2,"undo":3}'];
  const joined = (here, there) => union(new Map([["1", here]]), new Map([["1", there]])).get("1");
  for (const earlier of [full, old])
    assert.deepEqual([joined(earlier, emptied), joined(emptied, earlier)], [emptied, emptied]);
  assert.deepEqual([joined("{", full), joined(full, "{")], ["{", full]);
});

test("records are sorted by number, and keep their numbers after a gap", () => {
  const stored = new Map([
    ["g:10", "c"],
    ["g:9000000000", "d"],
    ["g:1", "b"],
    ["g:0", "a"],
  ]);
  assert.deepEqual(inOrder("g:", stored), ["a", "b", ...Array(8).fill(""), "c", "d"]);
});

test("a recording is known under either slash, in capitals, or numbered by a second download", () => {
  const paths = [
    `Our game\\voices\\${FILE}`,
    `voices/${FILE}`,
    FILE.toUpperCase(),
    "00f38e4cd5922d3a (1).m4a",
  ];
  assert.deepEqual(paths.map(attachmentAt), Array(4).fill(FILE));
  assert.deepEqual([`__MACOSX/._${FILE}`, "song.m4a"].map(attachmentAt), ["", ""]);
});
