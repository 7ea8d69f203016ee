// The saved games on the home screen, filled in from their summaries so that it needs no Python.
// game/app/panels/home.py has the markup.

import { _, ngettext } from "../language.js";
import { distinctions } from "../saga/naming.js";
import * as store from "../storage/store.js";
import { risk } from "../storage/warnings.js";
import { all, part } from "./elements.js";
import { fillOwnGames } from "./own-games.js";

const DAY_MS = 86_400_000;
const [MONTH, YEAR] = [30.4, 365]; // in days

/**
 * How long ago, in our own words: a page's first use of Intl's formats would hold up Home for two frames.
 * @param {string} played as 2026-12-25
 */
function timeSince(played) {
  const days = (Date.parse(store.dayOf(new Date())) - Date.parse(played)) / DAY_MS;
  if (days >= 2 * YEAR) return ngettext("{count} year ago", "{count} years ago", Math.floor(days / YEAR));
  if (days >= 2 * MONTH) return ngettext("{count} month ago", "{count} months ago", Math.floor(days / MONTH));
  if (days >= 2) return ngettext("{count} day ago", "{count} days ago", Math.floor(days));
  // A day that has not come yet was written by a wrong clock.
  return [_("Today"), _("Yesterday")][days] ?? "";
}

/** @param {HTMLElement} item @param {string} slot @param {string} distinction */
function fillWords(item, slot, distinction) {
  const listing = store.listing(slot);
  /** @type {Record<string, unknown>} */
  const words = { ...listing, distinction, date: timeSince(listing.played) };
  for (const field of all("[data-field]", item))
    field.textContent = String(words[field.dataset.field ?? ""] ?? "");
  for (const control of all("[data-do][title]", item))
    control.ariaLabel = `${control.title}: ${listing.title}${distinction && `. ${distinction}`}`;
}

/** @param {string} slot @param {string} distinction what tells it from its copies and the rest of its saga */
function card(slot, distinction) {
  const template = /** @type {HTMLTemplateElement} */ (part("#saved-game"));
  const item = /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
  const listing = store.listing(slot);
  item.dataset.slot = slot;
  fillWords(item, slot, distinction);
  for (const control of all("[data-do]", item))
    control.dataset.with = (control.dataset.with ?? "").replace("SLOT", JSON.stringify(slot).slice(1, -1));
  const picture = store.note(`picture:${slot}`);
  // As an image, nothing in it can run.
  if (picture)
    item.querySelector("img")?.setAttribute("src", `data:image/svg+xml,${encodeURIComponent(picture)}`);
  else item.querySelector("img")?.remove();
  item.dataset.kind = listing.kind;
  for (const emblem of all("[data-emblem]", item))
    if (emblem.dataset.emblem !== listing.kind) emblem.remove();
  if (listing.damaged) {
    item.classList.add("damaged");
    item.querySelector("[data-resume]")?.removeAttribute("data-resume");
  }
  return item;
}

/** In place, since a card that is replaced under a finger loses its tap. Its sequels name it, so they follow. */
export function showWords() {
  const lines = distinctions(store.slots());
  for (const item of all(".saved-game[data-slot]")) {
    const slot = item.dataset.slot ?? "";
    fillWords(item, slot, lines.get(slot) ?? "");
  }
}

function showRisk() {
  for (const line of all("#risk")) line.textContent = risk();
}

/** Shows what tidying has found. Cards are replaced only if the games have changed, since that can lose a tap. */
export function followStorage() {
  const shown = all(".saved-game[data-slot]").map((item) => item.dataset.slot);
  if (String(shown.sort()) === String(store.slots().sort())) showRisk();
  else fillShelf();
}

export function fillShelf() {
  if (!document.querySelector("#shelf")) return;
  fillOwnGames();
  const slots = store.slots();
  const lines = distinctions(slots);
  const cards = slots.map((slot) => card(slot, lines.get(slot) ?? ""));
  const damaged = cards.filter((item) => item.classList.contains("damaged"));
  part("#shelf").replaceChildren(...cards.filter((item) => !damaged.includes(item)));
  part("#set-apart").replaceChildren(...damaged);
  showRisk();
  part(".saved").toggleAttribute("data-waiting", !store.areLoaded());
  document.querySelector("#deleted")?.toggleAttribute("hidden", !store.binned().length);
  dispatchEvent(new Event("regnal:shelf"));
}
