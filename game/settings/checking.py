"""Checks a setting's JSON, and lists every problem with the place where it is."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from game.atlas.rendering.brushes import BRUSHES
from game.atlas.sketching.sketches import GEOGRAPHIES
from game.atlas.stamping.stamps import CATALOGUE, CRESTS
from game.decks import partial
from game.decks.layout import Layout
from game.decks.limits import TEXT
from game.decks.problems import Problem, quoted
from game.decks.rows import Row, folded, text_problem, tidied
from game.language import _, either, grouped
from game.settings import limits
from game.settings.built_in import IDS
from game.settings.document import FAMILY, GAMES, MARK, TEXTS
from game.settings.families import FAMILIES
from game.settings.lists import CARDS, WORDING, WordList
from game.table.fields import whole_number
from game.table.limits import NAME
from game.table.setting import GENTLE, ID, LONGEST_TURN, PAPERS, TAGGED, THEMES, UNITS
from game.table.setting import TEXT as WORDS
from game.table.themes import ALL_THEMES, as_cell, tags_in

_FEW = 12  # the most choices that a message lists
_IDS: dict[str, Collection[str]] = {
    "brushes": BRUSHES,
    "stamps": CATALOGUE,
    "sketches": GEOGRAPHIES,
    "capitals": CATALOGUE,
    "crests": CRESTS,
    FAMILY: FAMILIES,
}


@dataclass(frozen=True, slots=True)
class Needs:
    """What one game reads."""

    lists: Sequence[WordList]
    deck: Layout[Any] | None


class Checker:
    """Each method returns its value tidied, and adds whatever is wrong with it to `problems`."""

    def __init__(self, games: Mapping[str, Needs]) -> None:
        self._games = games
        self.problems: list[Problem] = []

    def _fault(self, where: str, what: str) -> None:
        self.problems.append(Problem(what, where))

    def document(self, given: Mapping[str, Any]) -> dict[str, Any]:
        known = self._object(given, "", (MARK, "version", *TEXTS, *_IDS, "turn", GAMES))
        found: dict[str, Any] = {"name": self._text(known.get("name", ""), "name", limits.NAME)}
        if "about" in known:
            found["about"] = self._text(known["about"], "about", NAME, required=False)
        if "id" in known:
            found["id"] = known["id"]
            if not isinstance(known["id"], str) or not re.fullmatch(ID, known["id"]):
                self._fault("id", _("Write up to 60 small letters, digits and hyphens, or leave it out."))
        for key, choices in (("like", IDS), ("emblem", CATALOGUE), ("paper", PAPERS)):
            if key in known:
                found[key] = self._one_of(known[key], key, choices)
        for key, ids in _IDS.items():
            if key in known:
                entries = self._entries(known[key], key)
                found[key] = [self._one_of(entry, where, ids) for where, entry in entries]
        if "turn" in known:
            found["turn"] = self._turn(known["turn"])
        sections = self._object(known.get(GAMES, {}), GAMES, self._games)
        return found | {GAMES: {game: self._section(game, each) for game, each in sections.items()}}

    def _turn(self, given: object) -> dict[str, Any]:
        turn = self._object(given, "turn", ("length", "unit"))
        if not 1 <= (length := whole_number(folded(str(turn.get("length", 10)))) or 0) <= LONGEST_TURN:
            self._fault(
                "turn, length", _("Write a whole number from 1 to {most}.", most=grouped(LONGEST_TURN))
            )
        return {"length": length, "unit": self._one_of(turn.get("unit", "year"), "turn, unit", UNITS)}

    def _section(self, game: str, given: object) -> dict[str, list[Any]]:
        needs = self._games[game]
        lists = {each.key: each for each in needs.lists}
        section = self._object(given, game, [*lists, *([CARDS] if needs.deck else [])])
        return {
            key: self._cards(needs.deck, entries, f"{game}, {key}")
            if needs.deck and key == CARDS
            else self._word_list(lists[key], entries, f"{game}, {key}")
            for key, entries in section.items()
        }

    def _word_list(self, need: WordList, given: object, where: str) -> list[Any]:
        before, found = len(self.problems), list[Any]()
        for place, entry in self._entries(given, where):
            tidy = self._row(need, entry, place) if need.parts else self._idea(need, entry, place)
            if tidy not in found:
                found.append(tidy)
        first = need.parts[0].key if need.parts else WORDS
        different = len({entry if isinstance(entry, str) else entry[first] for entry in found})
        if len(self.problems) == before and different < need.least:
            self._fault(
                where,
                _(
                    "A game needs at least {least} different ones, and this has {different}.",
                    least=need.least,
                    different=different,
                ),
            )
        return found

    def _idea(self, need: WordList, given: object, where: str) -> str | dict[str, str]:
        if not (need.themed and isinstance(given, dict)):
            return self._text(given, where, need.longest)
        cells = self._object(given, where, TAGGED)
        text = self._text(cells.get(WORDS, ""), f"{where}, {WORDS}", need.longest)
        themes = self._themes(cells.get(THEMES, ""), f"{where}, {THEMES}")
        gentle = self._text(cells.get(GENTLE, ""), f"{where}, {GENTLE}", need.longest, required=False)
        return {WORDS: text, THEMES: themes, **({GENTLE: gentle} if gentle else {})} if themes else text

    def _themes(self, given: object, where: str) -> str:
        tags = tags_in(self._text(given, where, NAME, required=False))
        return as_cell([self._one_of(tag, where, ALL_THEMES) for tag in tags])

    def _row(self, need: WordList, given: object, where: str) -> dict[str, str]:
        cells = self._object(given, where, [part.key for part in need.parts])
        if not isinstance(given, dict):
            return {need.parts[0].key: ""}
        return {
            part.key: self._one_of(cells[part.key], f"{where}, {part.key}", part.choices)
            if part.choices
            else self._text(cells.get(part.key, ""), f"{where}, {part.key}", need.longest)
            for part in need.parts
            if cells.get(part.key) or part.needed
        }

    def _cards(self, layout: Layout[Any], given: object, where: str) -> list[dict[str, str]]:
        """Checks reworded cards, and names each as the built-in deck does, so that a game finds it."""
        assert layout.built_in
        printed = partial.by_place(layout, layout.built_in())
        keys = [column.name for column in layout.columns if column.key]
        words = {column.name: column for column in layout.columns if column.name in WORDING}
        found: dict[object, dict[str, str]] = {}
        for place, entry in self._entries(given, where):
            rules = [name for name in layout.names if name not in (*keys, *words)]
            cells = self._object(entry, place, [*keys, *words], rules)
            if not isinstance(entry, dict):
                continue
            row = Row(0, cells={key: str(cells.get(key, "")) for key in keys})
            named = layout.place_of(row)
            for column, problem in row.problems.items():
                self._fault(f"{place}, {column}", problem.what)
            fitting = [
                at for at in printed if named and at.card == named.card and named.side in ("", at.side)
            ]
            wording = {
                name: self._text(
                    cells[name], f"{place}, {name}", longest, words[name].needed or name == "title"
                )
                for name in cells
                if name in words
                and (longest := NAME if name in ("title", "gentle title", "stamps") else TEXT)
            }
            if THEMES in wording:
                wording[THEMES] = self._themes(wording[THEMES], f"{place}, {THEMES}")
            if named and len(fitting) != 1:
                sides = either(at.side for at in printed if at.card == named.card)
                self._fault(
                    f"{place}, {keys[-1]}", _("For the {card}, write {sides}.", card=named.card, sides=sides)
                )
            elif named and fitting[0] in found:
                self._fault(
                    place, _("An earlier entry rewords the {card} too. Keep one of them.", card=named.card)
                )
            elif named:
                naming = {key: str(printed[fitting[0]][key]) for key in keys}
                found[fitting[0]] = {key: cell for key, cell in naming.items() if cell} | wording
        return list(found.values())

    def _object(
        self, given: object, where: str, keys: Collection[str], rules: Collection[str] = ()
    ) -> dict[str, Any]:
        if not isinstance(given, dict):
            self._fault(where, _("This should be an object, in curly brackets."))
            return {}
        for key in given:
            if key in rules:
                self._fault(
                    f"{where}, {key}", _("A setting changes no rule. Change this in a deck of your own.")
                )
            elif key not in keys:
                what = _("Nothing here is called {given}.", given=quoted(key))
                self._fault(where, f"{what} {_advice(key, keys)}")
        return {key: value for key, value in given.items() if key in keys}

    def _entries(self, given: object, where: str) -> Iterator[tuple[str, object]]:
        if not isinstance(given, list):
            self._fault(where, _("This should be a list, in square brackets."))
        elif len(given) > limits.ENTRIES:
            self._fault(
                where,
                _(
                    "This has {size} entries, and {most} is the most.",
                    size=grouped(len(given)),
                    most=limits.ENTRIES,
                ),
            )
        else:
            yield from (
                (_("{place}, entry {number}", place=where, number=number), entry)
                for number, entry in enumerate(given, 1)
            )

    def _text(self, given: object, where: str, longest: int, required: bool = True) -> str:
        if not isinstance(given, str):
            self._fault(where, _("This should be text, in quotation marks."))
            return ""
        text = tidied(given)
        if problem := text_problem(text, longest):
            self._fault(where, problem.replace("CSV UTF-8", "UTF-8"))
        elif required and not text:
            self._fault(where, _("This is empty or missing, and is needed."))
        return text

    def _one_of(self, given: object, where: str, choices: Collection[str]) -> str:
        word = given.strip().lower() if isinstance(given, str) else ""
        if word not in choices:
            found = (
                _("Regnal has no {given}.", given=quoted(given))
                if isinstance(given, str)
                else _("This should be text.")
            )
            self._fault(where, f"{found} {_advice(word, choices)}")
        return word


def _advice(word: str, choices: Collection[str]) -> str:
    if near := get_close_matches(word[:60].lower(), list(choices), 1):
        return _("Did you mean “{word}”?", word=near[0])
    some = ", ".join(list(choices)[:_FEW])
    return (
        _("Write one of these: {choices}.", choices=some)
        if len(choices) <= _FEW
        else _("Some that would do: {choices}.", choices=some)
    )
