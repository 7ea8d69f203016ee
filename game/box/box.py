"""A game in its box: all that the app and the command know of it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from htpy import Node

from game.atlas.model.view import MapView
from game.box.audience import Audience, plain_audience
from game.box.card_editing import CardEditing
from game.box.lid import Lid
from game.box.manual import Manual
from game.box.screen import Look, Screen
from game.box.world import Door, Saga
from game.chronicle.book import Book
from game.decks.layout import Layout
from game.language import N_
from game.settings.lists import WordList
from game.table.asks import Ask
from game.table.chance import Chance
from game.table.fields import Number
from game.table.records import Header
from game.table.rules import Rules
from game.table.seen import Seen
from game.table.table import Table

S = TypeVar("S")
E = TypeVar("E")
V = TypeVar("V")


@dataclass(frozen=True, slots=True)
class Summary:
    """A saved game as the home screen lists it. Public facts only."""

    title: str = ""  # blank until the table has given one
    players: tuple[str, ...] = ()
    progress: str = ""
    picture: str = ""  # a small standalone SVG; if blank, the map stands in


@dataclass(frozen=True, slots=True)
class Seating:
    """Who sits at a game and how they play it, so that Play now can seat them again."""

    names: tuple[str, ...] = ()  # clockwise; blank where none was given
    options: Mapping[str, str] = field(default_factory=dict)
    rivals: tuple[int, ...] = ()  # the automated seats


@dataclass(frozen=True, slots=True)
class Outcome:
    """A finished game as `regnal simulate` counts it."""

    ending: str
    length: int
    unit: str


_NO_SAGA: Saga[Any, Any] = Saga(
    Door("", N_("No saga"), "", N_("No other game can follow this one.")),
    give=lambda table: None,
    take=lambda table, world: None,
    origin=lambda table: None,
)


def _whole_state(table: Table[Any, Any], seat: int | None) -> Any:
    if table.has_secrets:
        raise TypeError(f"{table.header.game} has secrets, so its box needs a view that hides them.")
    return table.state


def _plain_ledger(table: Table[Any, Any]) -> dict[str, Any]:
    return {"game": table.header.game, "steps": len(table.play.steps), "over": table.over}


@dataclass(frozen=True)
class Box(Generic[S, E, V]):
    lid: Lid
    rules: Rules[S, E]
    screen: Callable[[V, Look], Screen]
    book: Callable[[Table[S, E]], Book]  # of the public history
    # The one gate for secrets: what a seat, or with None the whole table, may see.
    view: Callable[[Table[S, E], int | None], V] = _whole_state
    summary: Callable[[V], Summary] = lambda view: Summary()  # of the public view
    seating: Callable[[V], Seating] = lambda view: Seating()  # of the public view
    seating_help: Callable[[Ask], Node] = lambda ask: None  # the game's own part of Play now's form
    # Of the public view: what it has dealt, which the tablet's later games put last in `Chance.unseen_first`.
    seen: Callable[[V, Chance], Seen] = lambda view, chance: {}
    alone: Callable[[V], bool] = lambda view: False  # one person plays, and has nobody to hide from
    map: Callable[[V], MapView] | None = None  # of the public view, for a game whose map shows its places
    # The second window, from the public view and the screen that was drawn from it.
    audience: Callable[[V, Look, Screen], Audience] = plain_audience
    # For the recap, where the whole book is slow: that many of its latest entries, and what is still open.
    last_pages: Callable[[Table[S, E], int], Book] | None = None
    # Likewise for the offer to fill in blank entries: the latest chapter of several turns, and any after it.
    last_chapters: Callable[[Table[S, E]], Book] | None = None
    ledger: Callable[[Table[S, E]], dict[str, Any]] = _plain_ledger
    outcome: Callable[[Table[S, E]], Outcome] = lambda table: Outcome("ended", len(table.play.steps), "steps")
    deck: Layout[Any] | None = None  # how a table's own cards are read and written
    card_editing: CardEditing | None = None  # how those cards are edited on the tablet
    lists: tuple[WordList, ...] = ()  # what it reads from a setting
    combines: bool = False  # a table may play in two settings at once
    saga: Saga[S, E] = field(default_factory=lambda: _NO_SAGA)
    manual: Manual = field(default_factory=Manual)

    @property
    def has_saga(self) -> bool:
        return self.saga is not _NO_SAGA

    @property
    def seats(self) -> range:
        """The sizes of table that a new game offers."""
        players = Table(self.rules, Header(self.rules.name, "empty", "empty")).waiting[0].field("players")
        assert isinstance(players, Number)
        return range(players.low, players.high + 1)
