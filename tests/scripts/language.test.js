import assert from "node:assert/strict";
import { test } from "node:test";
import "./page-stub.js";

const SPANISH = {
  messages: {
    "Hello, {name}": "Hola, {name}",
    "verb\u0004Update": "Actualizar",
    "One die": ["Un dado", "{count} dados"],
  },
  plurals: Array.from({ length: 200 }, (_, count) => Number(count !== 1)),
  direction: "ltr",
  home: "",
};

/** Loads language.js afresh, in a browser that prefers these languages. */
function loadedWith(t, ...languages) {
  navigator.languages = languages;
  t.mock.method(globalThis, "fetch", async () => Response.json(SPANISH));
  return import(`../../assets/scripts/language.js?${languages}`);
}

test("English needs no download, and a value is never read as a placeholder", async (t) => {
  const { _, language } = await loadedWith(t, "en-GB", "es");
  assert.deepEqual([language, fetch.mock.callCount()], ["en", 0]);
  assert.equal(_("{a} and {b}", { a: "{b} $&", b: 2 }), "{b} $& and 2");
});

test("the first language that Regnal has is used, with its contexts and plurals", async (t) => {
  const { _, pgettext, ngettext, language } = await loadedWith(t, "fr", "es-MX", "en");
  assert.equal(language, "es");
  assert.equal(_("Hello, {name}", { name: "Ada" }), "Hola, Ada");
  assert.equal(_("Not translated"), "Not translated");
  assert.equal(pgettext("verb", "Update"), "Actualizar");
  const dice = [0, 1, 2, 201].map((count) => ngettext("One die", "{count} dice", count));
  assert.deepEqual(dice, ["0 dados", "Un dado", "2 dados", "201 dados"]);
});
