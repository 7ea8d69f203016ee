"""Tells the map what the empire has been through: its turns, its battles and its neighbours."""

from dataclasses import dataclass

from game.atlas.model.history import Battle, History, Neighbour, Turn
from game.empire.looking_back.sites import seating
from game.empire.model import events as ev
from game.empire.model.pieces import Army, Item, Piece
from game.empire.model.state import State
from game.empire.oracle.cards import SUITS
from game.empire.view import View

# A group comes from outside if the prompt that brought it would draw it a home of its own.
_HOMES = frozenset(("village", "camp", "castle", "city"))


@dataclass(slots=True)
class _Cache:
    """The history that was last worked out, and what it came from."""

    items: object = None
    rest: object = None
    history: History | None = None


_cache = _Cache()


def _is_a_neighbour(piece: Piece, before: State) -> bool:
    if isinstance(piece, Army):
        return not piece.own
    is_a_group = isinstance(piece, Item) and piece.kind == "group"
    return is_a_group and before.prompt is not None and not _HOMES.isdisjoint(before.prompt.stamps.split())


def _worked_out(view: View) -> History | None:
    turns, battles, met = dict[int, Turn](), list[Battle](), dict[int, Neighbour]()
    start = 0
    for step, before, after in zip(view.steps, view.states, view.states[1:], strict=False):
        for event in step.events:
            match event:
                case ev.Founded():
                    start = after.wealth + after.happiness
                case ev.TurnBegan() | ev.Ended() if after.turns:
                    era = SUITS.index(after.era) if after.era else 0
                    turns[after.year] = Turn(after.year, era, after.wealth + after.happiness - start)
                case ev.Fought(defender=defender):
                    battles.append(Battle(after.year, defender.spot))
                case ev.Added(piece, "card") if _is_a_neighbour(piece, before):
                    met[piece.id] = Neighbour(piece.name, after.year, piece.spot)
                case ev.Changed(piece) if piece.id in met:
                    met[piece.id] = Neighbour(piece.name, met[piece.id].year, met[piece.id].spot)
                case ev.Removed(piece_id, "edit"):
                    met.pop(piece_id, None)
    if not turns:
        return None
    is_new = (seated := seating(view)) is not None and seated.sketches > 1
    return History(tuple(turns.values()), tuple(battles), tuple(met.values()), shown_at_first=is_new)


def history_of(view: View) -> History | None:
    """None until the first turn. It is the same object until it could differ, so most taps cost nothing."""
    state = view.state
    rest = (state.turns, state.ending, state.armies, state.wealth + state.happiness)
    if _cache.items is not state.items or _cache.rest != rest:
        _cache.items, _cache.rest, _cache.history = state.items, rest, _worked_out(view)
    return _cache.history
