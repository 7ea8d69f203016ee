"""What Empire lays on the map: dice, armies, resources and places, and the drawings it asks for."""

from collections.abc import Iterator
from dataclasses import replace

from game.atlas.model.view import Hand, MapView, Offer, Tap, Token
from game.box.screen import Look
from game.empire.asks.kinds import kind_of
from game.empire.looking_back.names import mid_sentence, name_of
from game.empire.looking_back.recall import Memory, turn_key
from game.empire.model.pieces import Item, Piece
from game.empire.model.state import YEARS_A_TURN, State
from game.empire.screens.desk import COLOURS
from game.table.asks import Ask
from game.table.spot import WIDTH, Spot

OFFERS_KEPT = 4
_BESIDE = 60
_STAMPS = {
    "terrain": "mountain forest lake hills volcano",
    "capital": "capital",
    "city": "city town",
    "landmark": "stones waterfall tower",
    "resource": "mine ore crystal",
    "extraction": "mine forge crane",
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
    drawing_terrain = ask is not None and kind_of(ask) == "terrain"
    about = f"entry-{state.next_id}" if drawing_terrain else turn_key(state.turns)
    hand = _hand(state, seat, state.turns, about)
    offers = [_offer(state, item) for item in _drawable(state)]
    if drawing_terrain:
        spot = _OUTSKIRTS[state.counted("terrain") % len(_OUTSKIRTS)]
        offers.append(Offer(hand, "Draw a feature of the land", _STAMPS["terrain"], spot))
    lit = [key for memory in memories for key in (memory.key, *(place.key for place in memory.places))]
    if ask and kind_of(ask) == "outcome":
        lit.append(f"project-{ask.about}")
    stories = frozenset(f"entry-{item.id}" for item in state.items)
    return MapView(hand, tuple(_tokens(state, look)), tuple(offers), tuple(lit), stories)


def beside(spot: Spot) -> Spot:
    """Near enough to belong to what is there, without hiding it."""
    return Spot(min(WIDTH, spot.x + _BESIDE), max(0, spot.y - _BESIDE))


def _hand(state: State, seat: int | None, turn: int, about: str) -> Hand:
    name = "" if seat is None else state.names[seat]
    return Hand(None if seat is None else seat % COLOURS, name, turn * YEARS_A_TURN, about)


def _drawable(state: State) -> list[Item]:
    """The latest few, and the capital until it is drawn."""
    sited = [item for item in state.items if item.spot and item.kind != "capital"]
    return [*state.listed("capital"), *sited[-OFFERS_KEPT:]]


def _offer(state: State, item: Item) -> Offer:
    hand, label = _hand(state, item.seat, item.turn, item.key), f"Draw {mid_sentence(name_of(state, item))}"
    stamps = item.stamps or _STAMPS.get(item.kind, "")
    if item.kind == "extraction":
        return Offer(hand, label, stamps, item.spot and beside(item.spot))
    capital, name = item.kind == "capital", item.name
    symbol = state.symbol if capital else ""
    return Offer(hand, label, f"{name} {stamps}", item.spot, large=capital, symbol=symbol, name=name)


def _tokens(state: State, look: Look) -> Iterator[Token]:
    move = look.find("move")
    # The die of a project that is extracting a resource stands for both.
    under_dice = {(project.extracts, project.spot) for project in state.projects}
    for item in state.items:
        if item.spot and item.kind != "extraction" and (item.id, item.spot) not in under_dice:
            token = Token(item.key, "place", item.spot, name_of(state, item), tap=_story(item))
            if item.kind == "resource":
                token = replace(token, shape="untapped" if item.untapped else "resource")
            yield token
    for project in state.projects:
        face, colour = project.left, project.seat % COLOURS
        yield Token(
            project.key,
            "die",
            project.spot,
            name_of(state, project),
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
            name_of(state, army),
            army.strength,
            tap=_story(army),
            drop=_drag(move, army),
            meet=Tap("panel", (("name", "fight"), ("key", army.key))),
        )


def _story(piece: Piece) -> Tap:
    return Tap("panel", (("name", "place"), ("key", piece.key)))


def _drag(move: Ask | None, piece: Piece) -> Tap | None:
    return Tap("move", (("ask", move.id), ("piece", str(piece.id)))) if move else None
