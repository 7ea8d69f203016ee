// This tablet's preferences. Each is a data attribute of <html>, for the styles to read.

import * as store from "../storage/store.js";
import { all } from "./elements.js";
import { showLanguages } from "./language-menu.js";

/** Each setting's values when its button is off and when it is on. @type {Record<string, [string, string]>} */
const SETTINGS = {
  theme: ["light", "dark"],
  hints: ["off", "on"],
  gists: ["off", "on"],
  sound: ["off", "on"],
};
const root = document.documentElement;
const dark = matchMedia("(prefers-color-scheme: dark)");

export function startPreferences() {
  const apply = () => {
    root.dataset.theme = store.note("theme") || (dark.matches ? "dark" : "light");
    root.dataset.hints = store.note("hints") || "on";
    root.dataset.sound = store.note("sound") || "off";
    showPreferences();
  };
  dark.addEventListener("change", apply);
  apply();
}

export function showPreferences() {
  // Python changes this one too, for "With children".
  const gists = store.note("gists") || "off";
  if (root.dataset.gists !== gists) root.dataset.gists = gists;
  showLanguages();
  for (const button of all("#screen [data-setting]")) {
    const name = button.dataset.setting ?? "";
    button.setAttribute("aria-pressed", String(root.dataset[name] === SETTINGS[name][1]));
  }
}

/** @param {string} name */
export function toggle(name) {
  const [up, pressed] = SETTINGS[name];
  const value = root.dataset[name] === pressed ? up : pressed;
  root.dataset[name] = value;
  store.keep(name, value);
  showPreferences();
}
