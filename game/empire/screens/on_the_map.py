"""What Empire lays on the map: its places, dice and armies, and the drawings it asks for."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from game.atlas.model.sites import Site
from game.atlas.model.view import Hand, MapView, Offer, SiteEdits, Tap, Token
from game.box.screen import Look
from game.empire.asks.kinds import kind_of
from game.empire.looking_back import sites
from game.empire.looking_back.names import mid_sentence, name_of
from game.empire.looking_back.recall import Memory, turn_key
from game.empire.model import events as ev
from game.empire.model.pieces import Item, Piece
from game.empire.model.state import State
from game.empire.screens.desk import COLOURS
from game.empire.view import View
from game.language import _, pgettext, spoken
from game.table.asks import Ask
from game.table.spot import WIDTH, Spot

_BESIDE = 60
# The middle is left for the capital.
_OUTSKIRTS = (
    Spot(380, 300),
    Spot(1230, 880),
    Spot(1200, 280),
    Spot(360, 900),
    Spot(800, 180),
    Spot(800, 1020),
)
_offered: tuple[object, object, tuple[Offer, ...], frozenset[str]] = ((), (), (), frozenset())


def bare_view(view: View) -> MapView:
    return MapView(
        Hand(None, "", view.state.year), sites=sites.standing_sites(view), backdrop=sites.backdrop(view)
    )


def map_view(view: View, look: Look, memories: list[Memory]) -> MapView:
    state, ask = view.state, next(iter(look.waiting), None)
    hand = _hand(state, ask.seat if ask else None, state.turns, turn_key(state.turns))
    places = sites.standing_sites(view)
    offers, stories = _offers(state, places)
    if ask and kind_of(ask) == "terrain":
        feature = sites.feature_to_come(view)
        hand, places = replace(hand, about=feature.key), (*places, feature)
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
        sites=places,
        edits=_edits(view, look),
        backdrop=sites.backdrop(view),
    )


def beside(spot: Spot) -> Spot:
    """Near enough to belong to what is there, without hiding it."""
    return Spot(min(WIDTH, spot.x + _BESIDE), max(0, spot.y - _BESIDE))


def _hand(state: State, seat: int | None, turn: int, about: str) -> Hand:
    name = "" if seat is None else state.names[seat]
    return Hand(None if seat is None else seat % COLOURS, name, state.year_of(turn), about)


def _offers(state: State, places: tuple[Site, ...]) -> tuple[tuple[Offer, ...], frozenset[str]]:
    """One for every place, until it is drawn."""
    global _offered
    wording = state.names, spoken()
    if _offered[0] is not places or _offered[1] != wording:
        offers = tuple(_offer(state, item) for item in state.items if sites.is_sited(item))
        _offered = places, wording, offers, frozenset(site.key for site in places)
    return _offered[2:]


def _offer(state: State, item: Item) -> Offer:
    hand = _hand(state, item.seat, item.turn, item.key)
    label = pgettext("on the map", "Draw {name}", name=mid_sentence(name_of(state, item)))
    spot = item.spot and (beside(item.spot) if item.kind == "extraction" else item.spot)
    return Offer(hand, label, "", spot, large=item.kind == "capital", name=item.name)


def _edits(view: View, look: Look) -> SiteEdits | None:
    move, rename, remove = (look.find(kind) for kind in ("move", "edit-item", "remove"))
    if not (move and rename and remove):
        return None
    first = next(iter(view.steps[-1].events), None)
    piece = first.piece if isinstance(first, ev.Changed) else None
    if isinstance(first, ev.Removed):
        piece = view.states[-2].piece(first.id)
    latest = getattr(first, "cause", "") == "edit" and isinstance(piece, Item) and sites.is_sited(piece)
    return SiteEdits(move.id, rename.id, remove.id, latest)


def _tokens(state: State, look: Look) -> Iterator[Token]:
    move = look.find("move")
    # The die of a project that is extracting a resource stands for both.
    under_dice = {project.extracts for project in state.projects}
    for item in state.items:
        if item.untapped and item.spot and item.id not in under_dice:
            yield Token(item.key, "untapped", item.spot, name_of(state, item), tap=_story(item.key))
    for project in state.projects:
        face, colour = project.left, project.seat % COLOURS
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
