"""Builds the JSON that tells the page's script about marks, tokens, offers and tools."""

from operator import attrgetter
from typing import Any

from game.atlas.model.brushes import Brush
from game.atlas.model.marks import LONGEST_BRUSHED, MOST_POINTS, Label, Stamp, Terrain, Wash
from game.atlas.model.sites import SITE, Caption, Site
from game.atlas.model.view import Offer, Tap, Token
from game.atlas.places.captions import box_of
from game.atlas.places.stand_ins import stamps_for
from game.atlas.rendering.brushes import BRUSHES, RADII
from game.atlas.rendering.drawing import WASH_WIDTHS
from game.atlas.rendering.ink import WIDTHS
from game.atlas.rendering.paints import INK, INKS, PAPER, WASHES
from game.atlas.rendering.papers import paper_of
from game.atlas.rendering.papers.paper import Paper
from game.atlas.stamping import stamps
from game.table.setting import Setting
from game.table.values import replace

Json = dict[str, Any]
STAMPS_OFFERED = 4


def _first_brushes(setting: Setting) -> list[Brush]:
    wanted = dict.fromkeys((*setting.brushes, *paper_of(setting.paper).brushes))
    return [brush for name in wanted for brush in BRUSHES if brush == name]


def brushes(setting: Setting) -> list[Brush]:
    """Every terrain brush, with those of the setting and its paper first."""
    return list(dict.fromkeys((*_first_brushes(setting), *BRUSHES)))


def kit(setting: Setting) -> Json:
    """The colours, widths and limits that the page's tools need on this setting's paper."""
    paper = paper_of(setting.paper)
    return {
        "inks": {name: paper.colour(colour) for name, colour in INKS.items()},
        "inkNames": {ink: str(name) for ink, name in paper.names.items()},
        "washes": {name: paper.colour(colour) for name, colour in WASHES.items()},
        "trails": {name: [paper.colour(brush.colour), brush.line] for name, brush in BRUSHES.items()},
        "brushes": _first_brushes(setting),
        "stamp": paper.stamps[0],
        "army": paper.army,
        "paper": paper.colour(PAPER),
        "ink": paper.colour(INK),
        "face": paper.faces.bold.family,
        "date": setting.turn.date(1).replace("1", "{number}"),  # the page fills in the number
        "widths": {"ink": WIDTHS, "wash": WASH_WIDTHS, "terrain": [2 * radius for radius in RADII]},
        "mostPoints": MOST_POINTS,
        # Leaves room for the way round the paper that closes a sea.
        "longest": LONGEST_BRUSHED - 5_000,
    }


# A crowded map is mostly pen strokes, so they travel as bare rows. svg.js knows this order.
stroke = attrgetter("id", "x", "y", "by", "year", "about", "line", "breadth", "colour")


def facts(mark: Wash | Terrain | Stamp | Label) -> Json:
    """Describes a mark well enough for the page to find it under a finger and to say what it is."""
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
        left, top, right, bottom = box_of(replace(mark, turn=0))
        number = mark.number if isinstance(mark, Caption) else 0
        known |= {"width": right - left, "height": bottom - top, "caption": mark.caption, "number": number}
        return known | {"kind": "label", "what": mark.lettering}
    kind, what = ("wash", mark.colour) if isinstance(mark, Wash) else ("terrain", mark.brush)
    return known | {
        "kind": kind,
        "what": what,
        "line": mark.line,
        "breadth": mark.breadth,
        "filled": mark.filled,
        "motif": mark.motif,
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
    return {"id": stamp, "name": stamps.name_of(stamp), "category": str(stamps.CATALOGUE[stamp].category)}


def found(words: str, setting: Setting) -> list[Json]:
    """The stamps that match a search. With no words, the setting's come first and then its paper's."""
    matches, categories = stamps.search(words), paper_of(setting.paper).categories
    own = [] if words.strip() else [stamp for stamp in setting.stamps if stamp in stamps.CATALOGUE]
    rank = {category: 0 if words.strip() else place for place, category in enumerate(categories)}
    ranked = sorted(matches, key=lambda stamp: rank.get(stamps.CATALOGUE[stamp].category, len(categories)))
    return [*(choice(stamp) | {"category": setting.name} for stamp in own), *map(choice, ranked)]


def offer(offer: Offer, site: Site | None, paper: Paper) -> Json:
    site = site or Site(f"{SITE}0", "", 0, None, kind="capital" * offer.large, words=offer.words)
    fitting = stamps_for(site, paper, STAMPS_OFFERED)
    return {
        "about": offer.hand.about,
        "label": offer.label,
        "by": offer.hand.name,
        "spot": offer.spot and [offer.spot.x, offer.spot.y],
        "stamps": [choice(stamp) for stamp in fitting],
    }
