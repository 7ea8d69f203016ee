// The saved games on the home screen, filled in from their summaries so that it needs no Python.
// game/app/home.py has the markup.

import * as store from "../storage/store.js";
import { risk } from "../storage/warnings.js";
import { all, part } from "./elements.js";

const day = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short", year: "numeric" });

/** @param {string} slot */
function card(slot) {
  const template = /** @type {HTMLTemplateElement} */ (part("#saved-game"));
  const item = /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
  const summary = store.noteObject(`summary:${slot}`);
  const played = new Date(store.notedAt(`summary:${slot}`) || Number.NaN);
  const title = String(summary.title ?? "A saved game");
  /** @type {Record<string, unknown>} */
  const words = { ...summary, title, date: Number.isNaN(played.getTime()) ? "" : day.format(played) };
  for (const field of all("[data-field]", item))
    field.textContent = String(words[field.dataset.field ?? ""] ?? "");
  for (const control of all("[data-do]", item)) {
    control.dataset.with = (control.dataset.with ?? "").replace("SLOT", JSON.stringify(slot).slice(1, -1));
    if (control.ariaLabel) control.ariaLabel += `: ${title}`;
  }
  const picture = store.note(`picture:${slot}`);
  // As an image, nothing in it can run.
  if (picture)
    item.querySelector("img")?.setAttribute("src", `data:image/svg+xml,${encodeURIComponent(picture)}`);
  else item.querySelector("img")?.remove();
  item.dataset.kind = String(summary.game ?? "").toLowerCase();
  if (summary.damaged) {
    item.classList.add("damaged");
    item.querySelector("[data-resume]")?.removeAttribute("data-resume");
  }
  return item;
}

export function fillShelf() {
  if (!document.querySelector("#shelf")) return;
  const cards = store.slots().map(card);
  const damaged = cards.filter((item) => item.classList.contains("damaged"));
  part("#shelf").replaceChildren(...cards.filter((item) => !damaged.includes(item)));
  part("#set-apart").replaceChildren(...damaged);
  part("#risk").textContent = risk();
}
