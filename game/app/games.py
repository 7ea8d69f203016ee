"""The games on the shelf. Each is imported only when it is opened."""

from dataclasses import dataclass
from importlib import import_module
from typing import Any

from game.box.box import Box
from game.table.refusal import Refusal
from game.table.rules import Rules


@dataclass(frozen=True, slots=True)
class Lid:
    """What the box says on the outside."""

    title: str
    author: str
    players: str
    time: str
    pitch: str


GAMES = {
    "empire": Lid(
        "Empire",
        "Jonathan Prosperi",
        "1–4 players",
        "3–5 hours, or a short game",
        "Draw a map together, and tell five centuries of its history from an oracle deck.",
    ),
    "dynasty": Lid(
        "Dynasty",
        "Hayley Gordon",
        "4–6 players, or fewer with rivals",
        "About 2–3 hours",
        "The old ruler is failing. Scheme for the throne with hidden cards, secret bids and dice.",
    ),
}


def box_of(name: str) -> Box[Any, Any, Any]:
    if name not in GAMES:
        raise Refusal(f"Regnal has no game called “{name}”. It plays {' and '.join(GAMES)}.")
    box: Box[Any, Any, Any] = import_module(f"game.{name}.box").BOX
    return box


def rules_of(name: str) -> Rules[Any, Any]:
    return box_of(name).rules
