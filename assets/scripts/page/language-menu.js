// The menu's choice of language.

import { _, choose, language } from "../language.js";
import { notify } from "../notices.js";
import { release } from "../release.js";
import { settled } from "../storage/store.js";
import { all, part } from "./elements.js";

const NAMES = [
  ["en", "English"],
  ...Object.entries(release.languages).map(([code, { name }]) => [code, name]),
];

export function showLanguages() {
  for (const menu of all("select[data-language]:empty")) {
    for (const [code, name] of NAMES)
      menu.append(Object.assign(new Option(name, code, false, code === language), { lang: code }));
  }
}

/** @param {import("./taps.js").Send} send */
export function listenForLanguage(send) {
  document.addEventListener("change", async ({ target }) => {
    if (!(target instanceof HTMLSelectElement && "language" in target.dataset)) return;
    const code = target.value;
    target.value = language;
    // Either action saves any words being typed. A game not yet begun is let go, with its old language's cards.
    const { screen, step } = part("main").dataset;
    send(screen === "setup" && step === "0" ? "home" : "panel");
    if (!(await settled())) {
      const text = _("The language was not changed: this game is not being saved. Export it first.");
      notify({ id: "language", text });
    } else if (choose(code)) location.reload();
    else notify({ id: "language", text: _("This browser keeps nothing, so Regnal follows its language.") });
  });
}
