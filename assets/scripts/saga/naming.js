// Tells apart saved games that would look alike: copies of one game, and a sequel and the game before it.

import { _, ngettext } from "../language.js";
import { listed } from "./family.js";

/** @typedef {import("./family.js").Listed} Listed */

const TITLE_LETTERS = 20; // leaves room in a file's name for what tells it apart

/** @param {Listed} game @param {Listed[]} games */
function copiesOf(game, games) {
  const copies = games.filter(({ id }) => id && id === game.id);
  return { place: copies.indexOf(game) + 1, of: copies.length };
}

/** @param {Listed} game */
const stepsOf = ({ steps }) => (steps ? ngettext("{count} step", "{count} steps", steps) : "");

/** @param {Listed} game @param {Listed[]} games */
function sequelWords(game, games) {
  if (!game.follows) return "";
  const parents = games.filter(({ id }) => id === game.follows);
  if (!parents.length) return _("Sequel to a game that is not here");
  const [{ title, game: kind }] = parents;
  const named = title !== game.title && parents.every((parent) => parent.title === title);
  if (named) return _("Sequel to “{title}”", { title: `\u2068${title}\u2069` });
  // Translators: {game} is the name of one of the two games.
  return _("Sequel to its {game}", { game: kind });
}

/** For each slot, a line for its card, which is blank for most games. @param {string[]} slots */
export function distinctions(slots) {
  const games = listed(slots);
  return new Map(
    games.map((game) => {
      const { place, of } = copiesOf(game, games);
      const copy = of > 1 ? [_("Copy {number} of {total}", { number: place, total: of }), stepsOf(game)] : [];
      return [game.slot, [sequelWords(game, games), ...copy].filter(Boolean).join(" · ")];
    }),
  );
}

/** Without its extension, and unlike that of any related game on the shelf. @param {string} slot */
export function fileNameOf(slot) {
  const games = listed();
  const game = games.find((each) => each.slot === slot);
  if (!game) return "Regnal";
  const title = game.title;
  const namesakes = games.filter((each) => each.follows && each.title === title && each.game === game.game);
  const ids = [...new Set(namesakes.map(({ id }) => id))].sort();
  const sequel =
    ids.length > 1
      ? _("{game} sequel {number}", { game: game.game, number: ids.indexOf(game.id) + 1 })
      : _("{game} sequel", { game: game.game });
  const { place, of } = copiesOf(game, games);
  const marks = [
    game.follows && sequel,
    of > 1 && _("copy {number}", { number: place }),
    of > 1 && !game.follows && stepsOf(game),
  ];
  const apart = marks.filter(Boolean).join(", ");
  return apart ? `${[...title].slice(0, TITLE_LETTERS).join("").trim()} (${apart})` : title;
}
