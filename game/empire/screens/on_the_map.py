"""What Empire lays on the map: its places, dice and armies, and the drawings it asks for."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from game.atlas.model.view import Hand, MapView, Offer, SiteEdits, Tap, Token
from game.box.screen import Look
from game.empire.asks.kinds import kind_of
from game.empire.looking_back import sites
from game.empire.looking_back.history import history_of
from game.empire.looking_back.names import mid_sentence, name_of
from game.empire.looking_back.recall import Memory, turn_key
from game.empire.model import events as ev
from game.empire.model.pieces import Item, Piece
from game.empire.model.state import State
from game.empire.view import View
from game.language import _, pgettext, spoken
from game.table.asks import Ask
from game.table.fields import Place
from game.table.records import Step
from game.table.spot import WIDTH, Spot
from game.widgets.desk import SEAT_COLOURS

_BESIDE = 60
_PLACING = ("capital", "discovery", "reveal")  # the asks whose form puts a new place on the map
# The middle is left for the capital.
_OUTSKIRTS = (
    Spot(380, 300),
    Spot(1230, 880),
    Spot(1200, 280),
    Spot(360, 900),
    Spot(800, 180),
    Spot(800, 1020),
)


@dataclass(slots=True)
class _Cache:
    """The latest offers and their keys, with the items and the wording that they came from."""

    items: object = None
    wording: object = None
    offers: tuple[Offer, ...] = ()
    keys: frozenset[str] = frozenset()


_cache = _Cache()


def bare_view(view: View) -> MapView:
    return MapView(
        Hand(None, "", view.state.year),
        sites=sites.sites_of(view),
        backdrop=sites.backdrop(view),
        history=history_of(view),
    )


def map_view(view: View, look: Look, memories: list[Memory], telling: bool) -> MapView:
    state, ask = view.state, next(iter(look.waiting), None)
    hand = _hand(state, ask.seat if ask else None, state.turns, turn_key(state.turns))
    offers, stories = _offers(state)
    if feature := sites.feature_to_come(view):
        hand = replace(hand, about=feature.key)
        spot = _OUTSKIRTS[state.counted("terrain") % len(_OUTSKIRTS)]
        offers += (Offer(hand, _("Draw a feature of the map"), feature.words, spot),)
    lit = [key for memory in memories for key in (memory.key, *(place.key for place in memory.places))]
    if ask and kind_of(ask) == "outcome":
        lit.append(f"project-{ask.about}")
    return MapView(
        hand,
        tuple(_tokens(state, look)),
        offers,
        tuple(lit),
        stories,
        beat="" if telling else feature.key if feature else _just_placed(view),
        placing=sites.next_moment(state) if ask and kind_of(ask) in _PLACING else "",
        sites=sites.sites_of(view),
        edits=_edits(view, look),
        backdrop=sites.backdrop(view),
        history=history_of(view),
    )


def _just_placed(view: View) -> str:
    """The key of the place that the last step made, if any. A world that was dealt asks for no drawing."""
    if not view.state.founded and view.state.options.founding == "quick":
        return ""
    made = (event.piece for event in reversed(view.steps[-1].events) if isinstance(event, ev.Added))
    return next((piece.key for piece in made if isinstance(piece, Item) and sites.is_sited(piece)), "")


def at_waiting_drawing(view: View, look: Look) -> Look:
    """Starts the form's marker where this step had put its place before an Undo, so a drawing stays put."""
    ask = next(iter(look.waiting), None)
    if ask is None or kind_of(ask) not in _PLACING:
        return look
    undone = (event for step in view.undone[-1:] for event in step.events)
    placed = (e.piece.spot for e in undone if isinstance(e, ev.Added) and e.cause != "edit")
    if (spot := view.map.drawing_of(sites.next_moment(view.state)) or next(placed, None)) is None:
        return look
    fields = tuple(
        replace(field, default=spot, roams=False) if isinstance(field, Place) else field
        for field in ask.fields
    )
    return replace(look, asks=tuple(replace(a, fields=fields) if a is ask else a for a in look.asks))


def beside(spot: Spot) -> Spot:
    """Near enough to belong to what is there, without hiding it."""
    return Spot(min(WIDTH, spot.x + _BESIDE), max(0, spot.y - _BESIDE))


def _hand(state: State, seat: int | None, turn: int, about: str) -> Hand:
    name = "" if seat is None else state.names[seat]
    return Hand(None if seat is None else seat % SEAT_COLOURS, name, state.year_of(turn), about)


def _offers(state: State) -> tuple[tuple[Offer, ...], frozenset[str]]:
    """An offer for every place, and their keys. The map drops each offer once it is drawn."""
    wording = state.names, spoken()
    if _cache.items is not state.items or _cache.wording != wording:
        _cache.offers = tuple(_offer(state, item) for item in state.items if sites.is_sited(item))
        _cache.keys = frozenset(offer.hand.about for offer in _cache.offers)
        _cache.items, _cache.wording = state.items, wording
    return _cache.offers, _cache.keys


def _offer(state: State, item: Item) -> Offer:
    hand = _hand(state, item.seat, item.turn, item.key)
    label = pgettext("on the map", "Draw {name}", name=mid_sentence(name_of(state, item)))
    spot = item.spot and (beside(item.spot) if item.kind == "extraction" else item.spot)
    return Offer(hand, label, "", spot, large=item.kind == "capital", name=item.name)


def _edits(view: View, look: Look) -> SiteEdits | None:
    move, rename, remove = (look.find(kind) for kind in ("move", "edit-item", "remove"))
    if not (move and rename and remove):
        return None
    latest = _edits_a_site(view.steps[-1], view.states[-2])
    undone = bool(view.undone) and _edits_a_site(view.undone[-1], view.state)
    return SiteEdits(move.id, rename.id, remove.id, latest, undone)


def _edits_a_site(step: Step[ev.Event], before: State) -> bool:
    """Whether the step is the table's own move, renaming or removal of a place."""
    first = next(iter(step.events), None)
    if not isinstance(first, ev.Changed | ev.Removed) or first.cause != "edit":
        return False
    piece = first.piece if isinstance(first, ev.Changed) else before.piece(first.id)
    return isinstance(piece, Item) and sites.is_sited(piece)


def _tokens(state: State, look: Look) -> Iterator[Token]:
    move = look.find("move")
    # The die of a project that is extracting a resource stands for both.
    under_dice = {project.extracts for project in state.projects}
    for item in state.items:
        if item.untapped and item.spot and item.id not in under_dice:
            yield Token(item.key, "untapped", item.spot, name_of(state, item), tap=_story(item.key))
    for project in state.projects:
        face, colour = project.left, project.seat % SEAT_COLOURS
        name, tap = name_of(state, project), _story(project.key)
        yield Token(project.key, "die", project.spot, name, face, colour, tap, _drag(move, project))
    for army in state.armies_in_play:
        yield Token(
            army.key,
            "army" if army.own else "hostile",
            army.spot,
            name_of(state, army),
            army.strength,
            tap=_story(army.key),
            drop=_drag(move, army),
            meet=Tap("panel", (("name", "fight"), ("key", army.key))),
        )


@lru_cache(maxsize=256)
def _story(key: str) -> Tap:
    return Tap("panel", (("name", "place"), ("key", key)))


def _drag(move: Ask | None, piece: Piece) -> Tap | None:
    return Tap("move", (("ask", move.id), ("piece", str(piece.id)))) if move else None
