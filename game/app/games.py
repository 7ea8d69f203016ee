"""The list of games. Only their lids are imported until one is opened."""

from importlib import import_module
from typing import Any

from game.box.box import Box
from game.box.lid import Lid
from game.decks.layout import Layout
from game.dynasty.lid import LID as DYNASTY
from game.empire.lid import LID as EMPIRE
from game.language import _, listed
from game.prompts.lid import LID as PROMPTS
from game.table.refusal import Refusal
from game.table.rules import Rules

GAMES: dict[str, Lid] = {lid.name: lid for lid in (EMPIRE, DYNASTY, PROMPTS)}


def boxed() -> dict[str, Lid]:
    """The games that have a box on Home."""
    return {name: lid for name, lid in GAMES.items() if not lid.from_file}


def box_of(name: str) -> Box[Any, Any, Any]:
    if name not in GAMES:
        raise Refusal(
            _("Regnal has no game called “{name}”. It plays {games}.", name=name, games=listed(GAMES))
        )
    box: Box[Any, Any, Any] = import_module(f"{GAMES[name].folder}.box").BOX
    return box


def rules_of(name: str) -> Rules[Any, Any]:
    return box_of(name).rules


def layouts() -> dict[str, Layout[Any]]:
    """Of the boxed games that have cards."""
    return {name: layout for name in boxed() if (layout := box_of(name).deck)}
