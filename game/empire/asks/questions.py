"""Fields that several asks share."""

from collections.abc import Iterable
from math import hypot

from game.atlas.places.unrecorded import on_the_spiral
from game.chronicle.sentences import figure
from game.empire.looking_back.names import UNNAMED, name_of
from game.empire.model import moments
from game.empire.model.pieces import PLACES, Army, Piece, Project
from game.empire.model.queries import extractable
from game.empire.model.state import State
from game.empire.oracle.effect_words import STAT_LABELS
from game.empire.oracle.effects import STATS, Stat
from game.empire.suggestions import suggested
from game.language import _, ngettext
from game.table.fields import Choice, Field, Number, Option, Place, Text
from game.table.spot import HEIGHT, WIDTH, Spot
from game.table.words import headline_key

NOTHING = "none"
CENTRE = Spot(WIDTH // 2, HEIGHT // 2)
_APART = 120  # a stamp and its name
_TRIES = 12


def story(state: State) -> Text:
    """The box for what was told, which every step has."""
    return Text("story", _("What was told"), long=True, moment=moments.open_box(state))


def headline(state: State) -> Text:
    moment = headline_key(moments.turn_entry(state))
    return Text("headline", _("What will history remember?"), long=True, moment=moment)


def open_ground(state: State, *preferred: Spot) -> Spot:
    """Finds a free spot on the map, trying `preferred` first. If none is free, gives the least crowded."""
    pieces: tuple[Piece, ...] = (
        *(item for item in state.items if item.spot or item.kind in PLACES),
        *state.projects,
        *state.armies,
    )
    taken = [piece.spot or on_the_spiral(piece.id) for piece in pieces]

    def room(spot: Spot) -> float:
        return min((hypot(spot.x - other.x, spot.y - other.y) for other in taken), default=_APART)

    spots = [*preferred, *map(on_the_spiral, range(state.next_id, state.next_id + _TRIES))]
    return next((spot for spot in spots if room(spot) >= _APART), None) or max(spots, key=room)


def where(state: State) -> Place:
    tokens = (*(project.spot for project in state.projects), *(army.spot for army in state.armies))
    return Place("spot", _("The site"), open_ground(state), roams=True, clear_of=tokens)


def naming(state: State, kind: str, label: str, name: str = "name") -> Text:
    return Text(name, label, suggested(state, kind), placeholder=str(UNNAMED[kind]))


def which_stat(state: State, by: int) -> Choice:
    def option(stat: Stat, now: int) -> Option:
        return Option(
            stat, STAT_LABELS[stat], _("{now} becomes {then}", now=figure(now), then=figure(now + by))
        )

    label = (
        _("Which stat gains {number}?", number=by) if by > 0 else _("Which stat loses {number}?", number=-by)
    )
    return Choice("stat", label, tuple(option(stat, state.stat(stat)) for stat in STATS))


def which_seat(state: State, name: str, label: str, default: int | None = None) -> Choice:
    options = tuple(Option(str(seat), state.names[seat]) for seat in state.seats)
    return Choice(name, label, options, None if default is None else str(default))


def piece_options(state: State, pieces: Iterable[Piece]) -> tuple[Option, ...]:
    return tuple(Option(str(piece.id), name_of(state, piece), _detail(piece)) for piece in pieces)


def _detail(piece: Piece) -> str:
    if isinstance(piece, Project):
        return ngettext("{count} turn left", "{count} turns left", piece.left)
    if isinstance(piece, Army):
        if piece.own:
            return _("Strength {strength}", strength=piece.strength)
        return _("Hostile, strength {strength}", strength=piece.strength)
    return _("Untapped") if piece.untapped else ""


def project_fields(
    state: State, turns: int = 0, kind: str = "project", thread: int | None = None
) -> tuple[Field, ...]:
    fields: list[Field] = [naming(state, kind, _("What is the project?")), where(state)]
    if not turns:
        fields.append(Number("turns", _("How many turns will it take?"), 1, 6, 3))
        if untapped := extractable(state):
            options = (
                Option(NOTHING, _("No")),
                *(Option(str(item.id), name_of(state, item)) for item in untapped),
            )
            meant = next((str(item.id) for item in untapped if item.id == thread), NOTHING)
            fields.append(Choice("extracts", _("Does it extract a resource?"), options, meant))
    return tuple(fields)


def army_fields(state: State) -> tuple[Field, ...]:
    strength = Number("strength", _("How strong? It takes as many turns to raise."), 1, 6, 3)
    return naming(state, "army", _("What is the army called?")), where(state), strength


def discovery_fields(state: State) -> tuple[Field, ...]:
    options = (
        Option("discovery", _("A place, people or idea")),
        Option("resource", _("A resource"), _("Untapped until extracted")),
    )
    kind = Choice("kind", _("What kind of discovery?"), options, "discovery")
    return kind, naming(state, "discovery", _("What is found?")), where(state)
