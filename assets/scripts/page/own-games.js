// The table's own games on the home screen, filled in from the list of decks so that it needs no Python.
// game/app/panels/home.py has the markup, and game/app/decks/own_decks.py writes the list.

import * as store from "../storage/store.js";
import { all, part } from "./elements.js";

/** @param {HTMLTemplateElement} template @param {Record<string, string>} own */
function tile(template, { id, game, name, byline = "" }) {
  const item = /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
  const [begin, more] = all("button", item);
  const [title, author] = all(".words > *", item);
  title.textContent = name;
  author.textContent = byline;
  Object.assign(begin.dataset, { new: `${game}:${id}`, with: JSON.stringify({ game, deck: id }) });
  more.dataset.with = JSON.stringify({ ...JSON.parse(more.dataset.with ?? "{}"), of: id });
  more.ariaLabel = `${more.title}: ${name}`;
  return item;
}

export function fillOwnGames() {
  const template = /** @type {HTMLTemplateElement} */ (part("#own-game"));
  const kinds = (template.dataset.games ?? "").split(" ");
  const { decks } = store.noteObject("decks");
  const games = (Array.isArray(decks) ? decks : []).filter((own) => kinds.includes(own?.game));
  part("#own-games").replaceChildren(...games.reverse().map((own) => tile(template, own)));
}
