"""Plays games of Empire in which nobody picks up the pen, and exports their maps to look at.

`python -m tools.undrawn_maps FOLDER [GAME...]` writes an SVG and a PNG of each game in `GAMES`.
"""

import tomllib
from argparse import ArgumentParser
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from game.app.games import box_of, rules_of
from game.chronicle.formats import FORMATS
from game.settings.built_in import built_in
from game.settings.carrying import adopt
from game.table.asks import Ask, Move
from game.table.fields import Place, Text
from game.table.records import Header
from game.table.table import Table

# For each setting, model-written names of the sort that players give, by what is being named.
NAMES: dict[str, dict[str, str]] = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


@dataclass(frozen=True)
class Game:
    setting: str
    land: str
    length: str
    founding: str = "book"


GAMES = {
    "valley": Game("fantasy", "valley", "short"),
    "coast": Game("fantasy", "coast", "quick", "quick"),
    "island": Game("fantasy", "island", "brief"),
    "stars": Game("sci-fi", "stars", "short"),
    "system": Game("sci-fi", "system", "brief"),
    "quick-stars": Game("sci-fi", "stars", "quick", "quick"),
    "ark": Game("ship", "ark", "short"),
    "station": Game("ship", "station", "quick", "quick"),
    "offices": Game("corporate", "offices", "brief"),
    "harbour-city": Game("mafia", "harbour-city", "short"),
    "river-city": Game("mafia", "river-city", "quick", "quick"),
    "suburbs": Game("university", "suburbs", "brief"),
}


class _Players:
    """They name things as people do, keep what is dealt, move no marker, and meet any hostile army."""

    def __init__(self, setting: str, seed: str) -> None:
        self._luck = Random(seed)
        self._names = {kind: names.split(", ") for kind, names in NAMES.get(setting, {}).items()}
        for names in self._names.values():
            self._luck.shuffle(names)

    def move(self, table: Table[Any, Any]) -> Move:
        fight = next((ask for ask in table.asks if ask.kind == "fight"), None)
        sides = {army.own: army.id for army in table.state.armies_in_play}
        if fight and len(sides) == 2:
            return fight.move(attacker=sides[True], defender=sides[False])
        ask = table.waiting[0]
        if ask.kind == "play-on":
            return ask.move(choice="conclude")
        form: dict[str, Any] = dict(ask.at_random(self._luck).form)
        if ask.kind == "act":
            form["action"] = self._luck.choices(("project", "discovery", "event", "army"), (4, 3, 2, 1))
        if "result" in form:
            form["result"] = self._luck.choices(("none", "city", "group"), (5, 4, 1))
        for field in ask.fields:
            if isinstance(field, Place) or (ask.kind == "ready-made" and isinstance(field, Text)):
                del form[field.name]
            elif isinstance(field, Text) and not field.long:
                own = self._names.get(self._named_by(ask, form))
                form[field.name] = own.pop() if own else self._luck.choice(field.suggestions or ("",))
        return ask.move(**form)

    @staticmethod
    def _named_by(ask: Ask, form: dict[str, Any]) -> str:
        """Which list of names answers an ask."""
        if ask.kind in ("add", "reveal"):
            return ask.about
        choice = {"discovery": "kind", "outcome": "result"}.get(ask.kind, "")
        return str(form[choice][0]) if choice in form else ask.kind


def played(game: Game, seed: str) -> Table[Any, Any]:
    table = Table(rules_of("empire"), Header("empire", "undrawn", seed))
    adopt(table, built_in(game.setting))
    table.move(table.waiting[0].move(players=3, length=game.length, founding=game.founding, balance="arc"))
    for ask in table.asks:
        if ask.kind in ("geography", "resketch"):
            table.move(ask.move(land=game.land))
    players = _Players(game.setting, seed)
    while not table.over:
        table.move(players.move(table))
    return table


def exported_map(name: str, seed: str = "") -> str:
    """The map of one of `GAMES`, as the SVG file that the app exports."""
    return FORMATS["svg"].write(box_of("empire").book(played(GAMES[name], name + seed)))


def main() -> None:
    from playwright.sync_api import sync_playwright

    from tools import chromium

    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("games", nargs="*", help=f"any of {', '.join(GAMES)}; all of them by default")
    parser.add_argument("--seed", default="", help="plays other games in the same lands")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    with sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page()
        for name in options.games or GAMES:
            picture = exported_map(name, options.seed)
            (options.folder / f"{name}.svg").write_text(picture, "utf-8")
            page.set_content(picture)
            page.evaluate("() => document.fonts.ready")
            page.locator("body > svg").screenshot(path=options.folder / f"{name}.png")


if __name__ == "__main__":
    main()
