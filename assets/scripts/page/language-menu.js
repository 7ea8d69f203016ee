// The menu's choice of language.

import { _, choose, language } from "../language.js";
import { notify } from "../notices.js";
import { release } from "../release.js";
import { settled } from "../storage/store.js";
import { all, part } from "./elements.js";
import { adoptForms, filledForms } from "./typing.js";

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
    target.value = language; // until the reload
    const { screen, step, game } = part("main").dataset;
    const quick = all("#play-now").length ? "yes" : "";
    // A game that is still at its seating is started afresh after the reload, to get the new language's cards.
    const seating =
      screen === "setup" && step === "0" ? JSON.stringify({ game, quick, forms: filledForms() }) : "";
    // Going home, or closing the menu, also saves whatever was being typed.
    send(seating ? "home" : "panel");
    if (!(await settled())) {
      const text = _("The language was not changed: this game is not being saved. Export it first.");
      notify({ id: "language", text });
    } else if (choose(code)) {
      if (seating) history.replaceState({ ...history.state, seating }, "");
      location.reload();
    } else
      notify({
        id: "language",
        text: _("This browser cannot save that choice, so Regnal uses the browser’s language."),
      });
  });
}

/** Restores the seating form, as it was filled in, after a change of language. @param {import("./taps.js").Send} send */
export function returnToSeating(send) {
  const { seating, ...others } = history.state ?? {};
  if (!seating) return;
  history.replaceState(others, "");
  const { game, quick, forms } = JSON.parse(seating);
  send("new", { game, quick });
  adoptForms(forms);
}
