"""What Empire lays on the map: dice, armies, resources and places, and the drawings it asks for."""

import re
from collections.abc import Iterator
from dataclasses import replace

from game.atlas.view import Hand, MapView, Offer, Tap, Token
from game.box.screen import Look
from game.empire.pieces import Entry, Piece
from game.empire.recall import Memory, turn_key
from game.empire.screens.desk import COLOURS
from game.empire.state import YEARS_A_TURN, State
from game.empire.suggestions import UNNAMED
from game.table.asks import Ask
from game.table.spot import Spot

OFFERS_KEPT = 4
_STAMPS = {
    "terrain": "mountain forest lake hills volcano",
    "capital": "capital",
    "city": "city town",
    "landmark": "stones waterfall tower",
    "resource": "mine ore crystal",
}
# The middle is left for the capital.
_OUTSKIRTS = (
    Spot(380, 300),
    Spot(1230, 880),
    Spot(1200, 280),
    Spot(360, 900),
    Spot(800, 180),
    Spot(800, 1020),
)


def map_view(state: State, look: Look, memories: list[Memory]) -> MapView:
    ask = next(iter(look.waiting), None)
    seat = ask.seat if ask else None
    drawing_terrain = ask is not None and ask.kind == "terrain"
    about = f"entry-{state.next_id}" if drawing_terrain else turn_key(state.turns)
    hand = _hand(state, seat, state.turns, about)
    offers = [_offer(state, entry) for entry in _drawable(state)]
    if drawing_terrain:
        spot = _OUTSKIRTS[state.counted("terrain") % len(_OUTSKIRTS)]
        offers.append(Offer(hand, "Draw a feature of the land", _STAMPS["terrain"], spot))
    lit = [key for memory in memories for key in (memory.key, *(place.key for place in memory.places))]
    if ask and ask.kind == "outcome":
        lit.append(f"project-{ask.about}")
    stories = frozenset(f"entry-{entry.id}" for entry in state.entries)
    return MapView(hand, tuple(_tokens(state, look)), tuple(offers), tuple(lit), stories)


def _hand(state: State, seat: int | None, turn: int, about: str) -> Hand:
    name = "" if seat is None else state.names[seat]
    return Hand(None if seat is None else seat % COLOURS, name, turn * YEARS_A_TURN, about)


def _drawable(state: State) -> list[Entry]:
    """The latest few, and the capital until it is drawn."""
    sited = [entry for entry in state.entries if entry.spot and entry.kind != "capital"]
    return [*state.listed("capital"), *sited[-OFFERS_KEPT:]]


def _worked(state: State, entry: Entry) -> Entry | None:
    """The resource under an extraction that was given no name of its own, and so is no second place."""
    if entry.kind != "work" or not entry.name.startswith("Extracting "):
        return None
    return next((one for one in state.listed("resource") if one.spot == entry.spot), None)


def _offer(state: State, entry: Entry) -> Offer:
    if resource := _worked(state, entry):
        hand = _hand(state, entry.seat, entry.turn, entry.key)
        return Offer(
            hand, f"Draw the works at {resource.name}", f"{resource.name} mine forge crane", entry.spot
        )
    capital, named = entry.kind == "capital", entry.name not in UNNAMED.values()
    return Offer(
        _hand(state, entry.seat, entry.turn, entry.key),
        f"Draw {re.sub(r'^(An?|The) ', lambda article: article[0].lower(), entry.name)}",
        f"{entry.name if named else ''} {entry.stamps or _STAMPS.get(entry.kind, '')}",
        entry.spot,
        large=capital,
        symbol=state.symbol if capital else "",
        name=entry.name if named else "",
    )


def _tokens(state: State, look: Look) -> Iterator[Token]:
    move = look.find("move")
    for entry in state.entries:
        if entry.spot and not _worked(state, entry):
            token = Token(entry.key, "place", entry.spot, entry.name, tap=_story(entry))
            if entry.kind == "resource":
                token = replace(token, shape="untapped" if entry.untapped else "resource")
            yield token
    for project in state.projects:
        face, colour = project.left, project.seat % COLOURS
        yield Token(
            project.key,
            "die",
            project.spot,
            project.name,
            face,
            colour,
            _story(project),
            _drag(move, project),
        )
    for army in state.armies_in_play:
        yield Token(
            army.key,
            "army" if army.own else "hostile",
            army.spot,
            army.name,
            army.strength,
            tap=_story(army),
            drop=_drag(move, army),
            meet=Tap("panel", (("name", "fight"), ("key", army.key))),
        )


def _story(piece: Piece) -> Tap:
    return Tap("panel", (("name", "place"), ("key", piece.key)))


def _drag(move: Ask | None, piece: Piece) -> Tap | None:
    return Tap("move", (("ask", move.id), ("piece", str(piece.id)))) if move else None
