"""Fields that several asks share."""

from collections.abc import Iterable

from game.atlas.places.siting import on_the_spiral
from game.chronicle.sentences import figure
from game.empire.looking_back.names import UNNAMED, name_of
from game.empire.model import moments
from game.empire.model.pieces import Army, Piece, Project
from game.empire.model.queries import extractable
from game.empire.model.state import State
from game.empire.oracle.effects import STATS
from game.empire.suggestions import suggested
from game.table.counting import counted
from game.table.fields import Choice, Field, Number, Option, Place, Text
from game.table.spot import HEIGHT, WIDTH, Spot
from game.table.words import headline_key

NOTHING = "none"
CENTRE = Spot(WIDTH // 2, HEIGHT // 2)


def story(state: State) -> Text:
    """Every step has a box for what was told."""
    return Text("story", "What was told", long=True, moment=moments.open_box(state))


def headline(state: State) -> Text:
    moment = headline_key(moments.turn_entry(state))
    return Text("headline", "What will history remember?", long=True, moment=moment)


def open_ground(state: State) -> Spot:
    return on_the_spiral(state.next_id)


def where(state: State) -> Place:
    return Place("spot", "The site", open_ground(state), roams=True)


def naming(state: State, kind: str, label: str, name: str = "name") -> Text:
    return Text(name, label, suggested(state, kind), placeholder=UNNAMED[kind])


def which_stat(state: State, by: int) -> Choice:
    def option(stat: str, now: int) -> Option:
        return Option(stat, stat.capitalize(), f"{figure(now)} becomes {figure(now + by)}")

    return Choice(
        "stat",
        f"Which stat {'gains' if by > 0 else 'loses'} {abs(by)}?",
        tuple(option(stat, state.stat(stat)) for stat in STATS),
    )


def which_seat(state: State, name: str, label: str, default: int | None = None) -> Choice:
    options = tuple(Option(str(seat), state.names[seat]) for seat in state.seats)
    return Choice(name, label, options, None if default is None else str(default))


def piece_options(state: State, pieces: Iterable[Piece]) -> tuple[Option, ...]:
    return tuple(Option(str(piece.id), name_of(state, piece), _detail(piece)) for piece in pieces)


def _detail(piece: Piece) -> str:
    if isinstance(piece, Project):
        return f"{counted(piece.left, 'turn')} left"
    if isinstance(piece, Army):
        return f"{'Strength' if piece.own else 'Hostile, strength'} {piece.strength}"
    return "Untapped" if piece.untapped else ""


def project_fields(
    state: State, turns: int = 0, kind: str = "project", thread: int | None = None
) -> tuple[Field, ...]:
    fields: list[Field] = [naming(state, kind, "What is the project?"), where(state)]
    if not turns:
        fields.append(Number("turns", "How many turns will it take?", 1, 6, 3))
        if untapped := extractable(state):
            options = (
                Option(NOTHING, "No"),
                *(Option(str(item.id), name_of(state, item)) for item in untapped),
            )
            meant = next((str(item.id) for item in untapped if item.id == thread), NOTHING)
            fields.append(Choice("extracts", "Does it extract a resource?", options, meant))
    return tuple(fields)


def army_fields(state: State) -> tuple[Field, ...]:
    strength = Number("strength", "How strong? It takes as many turns to raise.", 1, 6, 3)
    return naming(state, "army", "What is the army called?"), where(state), strength


def discovery_fields(state: State) -> tuple[Field, ...]:
    options = (
        Option("discovery", "A place, people or idea"),
        Option("resource", "A resource", "Untapped until extracted"),
    )
    kind = Choice("kind", "What kind of discovery?", options, "discovery")
    return kind, naming(state, "discovery", "What is found?"), where(state)
