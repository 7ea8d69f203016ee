"""What a game gives the Table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from types import NoneType
from typing import Any, Generic, TypeVar

from game.table.asks import Answers, Ask, Move
from game.table.chance import Chance
from game.table.fields import Choice
from game.table.older.hooks import OlderSaves
from game.table.setting import NO_SETTING, Carried, Row, Setting

S = TypeVar("S")  # state: immutable, and comparable with ==
E = TypeVar("E")  # event


def _never(event: object) -> bool:
    return False


def _any_move(state: object, asks: Sequence[Ask], luck: Random) -> Move:
    return next(ask for ask in asks if not ask.optional).at_random(luck)


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[S, E]):
    name: str
    options: tuple[Choice, ...] = ()
    # The annotations by which the codec stores the deck, the events and the map's changes.
    deck_type: Any = NoneType
    event_type: Any
    change_type: Any = NoneType  # with no map
    built_in_deck: Callable[[], Any] = lambda: None
    begin: Callable[[Any], S]  # from the deck
    # Puts a save's setting into a state in which nothing has been played. With None, the game takes none.
    furnish: Callable[[S, Sequence[Carried]], S] | None = None
    setting: Callable[[S], Setting] = lambda state: NO_SETTING
    rewordings: Callable[[Any, Setting], tuple[Row, ...]] = lambda deck, setting: ()  # for `Carried.cards`
    # In the order they come up, from `seats.seating`. The game is over when only optional ones remain.
    asks: Callable[[S], Sequence[Ask]]
    # Holds every rule. It may raise a Refusal for what a single field cannot check.
    decide: Callable[[S, Ask, Answers, Chance], Sequence[E]]
    # Adds to a move's events what needs the table's map. It is told whether a player chose the move's spot.
    depict: Callable[[Any, Sequence[E], bool], Sequence[E]] = lambda table, events, own_spot: events
    evolve: Callable[[S, E], S]  # holds no rule
    random_move: Callable[[S, Sequence[Ask], Random], Move] = _any_move  # as `regnal simulate` plays
    # Names the turn or scene that play is in. An unsent form comes back only within the same one.
    moment: Callable[[S], str] = lambda state: ""
    # Who tells the words of a moment, from the states so far. Blank for the whole table.
    teller: Callable[[Sequence[S], str], str] = lambda states, moment: ""
    tellers: Callable[[S], Sequence[str]] = lambda state: ()  # everyone to whom words can be credited
    # The tellers who are still at the table, by seat. None for a game that nobody can leave.
    seated: Callable[[S], Mapping[int, str]] | None = None
    secret: Callable[[E], bool] = _never
    seals: Callable[[E], bool] = _never  # undo never crosses such an event
    older: OlderSaves[S, E] = field(default_factory=OlderSaves)
