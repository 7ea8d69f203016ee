import assert from "node:assert/strict";
import { test } from "node:test";
import { matches } from "../../assets/scripts/page/search.js";

const CARD = "Señales de vida: ¿quién habla? The founder’s Río";

test("a search ignores accents, letter case, curled apostrophes and the order of words", () => {
  for (const query of ["", "senales", "QUIEN señales", " founder's ", "ri\u0301o", "hábla"])
    assert.ok(matches(CARD, query), query);
});

test("every word must be there", () => {
  assert.equal(matches(CARD, "senales muerte"), false);
});
