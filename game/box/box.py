"""A game in its box: rules, views, screens, ledger, book and its part in a saga."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from game.box.screen import Look, Screen
from game.box.world import Saga
from game.chronicle.book import Book
from game.table.rules import Rules
from game.table.table import Table

S = TypeVar("S")
E = TypeVar("E")
V = TypeVar("V")


@dataclass(frozen=True, slots=True)
class Summary:
    """A saved game as the home screen lists it. Public facts only."""

    title: str  # blank until the table has named its empire
    players: tuple[str, ...]
    progress: str
    picture: str = ""  # a small standalone SVG; if blank, the map stands in


@dataclass(frozen=True)
class Box(Generic[S, E, V]):
    rules: Rules[S, E]
    # The one gate for secrets: what a seat, or with None the whole table, may see.
    view: Callable[[Table[S, E], int | None], V]
    screen: Callable[[V, Look], Screen]
    summary: Callable[[V], Summary]  # of the public view
    ledger: Callable[[Table[S, E]], dict[str, Any]]
    book: Callable[[Table[S, E]], Book]  # of the public history
    saga: Saga[S, E]
    alone: Callable[[V], bool] = lambda view: False  # one person plays, and has nobody to hide from
