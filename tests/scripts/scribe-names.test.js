import assert from "node:assert/strict";
import { test } from "node:test";
import { withNames } from "../../assets/scripts/scribe/names.js";

const EVERYDAY = new Set(["the", "they", "queen", "salt", "then"]);
const corrected = (text, ...names) => withNames(text, names, (word) => EVERYDAY.has(word.toLowerCase()));

test("a name that was spelt by ear gets the game's spelling", () => {
  assert.equal(corrected("They crowned Kasandra.", "Queen Cassandra"), "They crowned Cassandra.");
});

test("a name that was heard as two words is joined", () => {
  assert.equal(corrected("We rode to High Market at dawn.", "Highmarket"), "We rode to Highmarket at dawn.");
});

test("ordinary words, other names and right names are left alone", () => {
  for (const text of ["It was a high market.", "They crowned Boris.", "Then Mara met Mira."])
    assert.equal(corrected(text, "Highmarket", "Mara", "Mira", "Thenn"), text);
});
