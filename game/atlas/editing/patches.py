"""What the page's script is told about marks, and about the pieces that lie on the map."""

from operator import attrgetter
from typing import Any

from game.atlas.model.marks import LONGEST_BRUSHED, MOST_POINTS, Label, Stamp, Terrain, Wash
from game.atlas.model.view import Offer, Tap, Token
from game.atlas.rendering.drawing import WASH_WIDTHS
from game.atlas.rendering.ink import WIDTHS
from game.atlas.rendering.paints import INKS, WASHES
from game.atlas.rendering.terrain import RADII
from game.atlas.stamping import stamps

Json = dict[str, Any]
CAPITALS = ("capital", "palace", "skyline", "domed-city")

KIT: Json = {
    "inks": INKS,
    "washes": WASHES,
    "widths": {"ink": WIDTHS, "wash": WASH_WIDTHS, "terrain": [2 * radius for radius in RADII]},
    "mostPoints": MOST_POINTS,
    # Leaves room for the way round the paper that closes a sea.
    "longest": LONGEST_BRUSHED - 5_000,
}


# A crowded map is mostly pen strokes, so they travel as bare rows. svg.js knows this order.
stroke = attrgetter("id", "x", "y", "by", "year", "about", "line", "breadth", "colour")


def facts(mark: Wash | Terrain | Stamp | Label) -> Json:
    """Enough to find a mark under a finger, and to say what it is."""
    known: Json = {
        "id": mark.id,
        "x": mark.x,
        "y": mark.y,
        "by": mark.by,
        "year": mark.year,
        "about": mark.about,
    }
    if isinstance(mark, Stamp | Label):
        known |= {"name": mark.name, "size": mark.size, "turn": mark.turn}
        if isinstance(mark, Stamp):
            return known | {"kind": "stamp", "what": stamps.name_of(mark.stamp)}
        return known | {"kind": "label", "what": mark.lettering}
    kind, what = ("wash", mark.colour) if isinstance(mark, Wash) else ("terrain", mark.brush)
    return known | {
        "kind": kind,
        "what": what,
        "line": mark.line,
        "breadth": mark.breadth,
        "filled": mark.filled,
    }


def _tap(tap: Tap | None) -> Json | None:
    if tap is None:
        return None
    fields: dict[str, list[str]] = {}
    for name, value in tap.fields:
        fields.setdefault(name, []).append(value)
    return {"do": tap.do, "fields": fields}


def token(token: Token) -> Json:
    look = {"shape": token.shape, "label": token.label, "value": token.value, "colour": token.colour}
    return {
        "id": token.id,
        "x": token.spot.x,
        "y": token.spot.y,
        "tap": _tap(token.tap),
        "drop": _tap(token.drop),
        "meet": _tap(token.meet),
    } | look


def choice(stamp: str) -> Json:
    return {"id": stamp, "name": stamps.name_of(stamp), "shelf": stamps.CATALOGUE[stamp].shelf}


def offer(offer: Offer) -> Json:
    fitting = CAPITALS if offer.large else stamps.fitting(offer.words, len(CAPITALS))
    return {
        "about": offer.hand.about,
        "label": offer.label,
        "by": offer.hand.name,
        "spot": offer.spot and [offer.spot.x, offer.spot.y],
        "stamps": [choice(stamp) for stamp in fitting],
    }
