import assert from "node:assert/strict";
import { test } from "node:test";
import { mayHoldOldDrafts } from "../../assets/scripts/storage/older.js";

const log = (...records) => [{ game: "empire" }, ...records].map((each) => JSON.stringify({ v: 2, ...each }));
const tell = (key, text) => ({ tell: [{ key, text }] });

test("an old log holds drafts if words were changed or undone", () => {
  assert.equal(mayHoldOldDrafts(log(tell("title", "First"), tell("title", ""))), true);
  assert.equal(mayHoldOldDrafts(log(tell("title", "First"), { undo: 1 })), true);
});

test("an old log holds none if only play was undone", () => {
  assert.equal(mayHoldOldDrafts(log(tell("title", "First"), { play: [] }, { undo: 2 })), false);
});
