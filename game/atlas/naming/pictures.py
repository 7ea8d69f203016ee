"""Chooses the stamp or the brush that shows a thing, and the ground that it belongs on."""

from game.atlas.model.depictions import PLAIN_MARK
from game.atlas.naming.kinds import KINDS
from game.atlas.naming.vocabulary import Sense
from game.atlas.stamping.stamps import CATALOGUE

AFLOAT = frozenset((
    "galleon", "caravel", "drakkar", "sailboat", "cargo-ship", "ship-wreck", "sperm-whale", "octopus",
    "sea-serpent", "kraken-tentacle", "big-wave", "island",
))  # fmt: skip
# The categories of stamp that look out of place on a paper, where a kind has its own for that paper.
_OLD_FASHIONED = {
    "streets": ("Settlements",),
    "stars": ("Settlements", "Industry"),
    "blueprint": ("Settlements", "Industry"),
}
_CITIES = {
    "parchment": ("village", "town", "city", "town"),
    "streets": ("apartments", "row-houses"),
    "stars": ("red-planet", "gas-giant", "planet", "ringed-planet", "domed-city"),
    "blueprint": ("quarters",),
}
_IN_SPACE = (
    "spaceship",
    "scout-ship",
    "ufo",
    "planet",
    "red-planet",
    "gas-giant",
    "ringed-planet",
    "moon",
    "bright-star",
    "asteroid",
)
_BUILDINGS = ("city-hall", "hotel", "offices", "apartments", "warehouse", "church", "clock-tower", "factory")
_STAMPED = ("resource", "city", "capital")  # roles that are never drawn with a brush


def brush_for(sense: Sense, role: str, paper: str) -> str:
    """The brush that draws it, or a blank if a stamp shows it."""
    brushes = KINDS[sense.kind].brushes(paper)
    if not brushes or role in _STAMPED or (sense.kind == "valley" and role != "terrain"):
        return ""
    if sense.picture in brushes and sense.picture != "hills":
        return sense.picture
    # One hill or one barn is a stamp, but on board a greenhouse is a room of planters.
    is_one_thing = sense.picture in CATALOGUE and not (paper == "blueprint" and sense.picture == "greenhouse")
    return "" if is_one_thing else brushes[0]


def stamp_for(sense: Sense, role: str, paper: str, nth: int = 0) -> str:
    """`nth` counts the cities so far, so that neighbours differ."""
    if (kind := KINDS.get(sense.kind)) is None:
        return PLAIN_MARK
    own, picture = kind.stamps(paper)[0], CATALOGUE.get(sense.picture)
    if role == "city" and sense == Sense("settlement"):
        return _CITIES[paper][nth % len(_CITIES[paper])]
    if picture is None or (own != kind.stamps("")[0] and picture.category in _OLD_FASHIONED.get(paper, ())):
        return own
    return picture.id


def capital_stamp(sense: Sense, paper: str, capitals: tuple[str, ...]) -> str:
    """One of `capitals`, by what the name names. In a city's streets, the capital is one building."""
    kind = KINDS.get(sense.kind)
    named = [sense.picture, *kind.stamps(paper)] if kind else []
    if paper == "streets" and capitals[0] in _BUILDINGS:
        own = stamp_for(sense, "landmark", paper)
        return own if own in _BUILDINGS else "premises"
    return next((stamp for stamp in capitals if stamp in named), capitals[0])


def ground_for(sense: Sense, stamp: str, role: str, paper: str) -> str:
    """One of the kinds' grounds, "outside" a ship's hull, or a "quay", where a port's boat is afloat."""
    kind = KINDS.get(sense.kind)
    if paper == "stars" or kind is None:
        return "open"
    if paper == "blueprint":
        is_housed = kind.group == "built" and role != "resource" and kind.id not in ("gate", "ruin", "road")
        return "outside" if stamp in _IN_SPACE else "indoors" if is_housed else "open"
    if stamp in AFLOAT:
        return "water"
    if stamp == "port":
        return "quay"
    special = {"reed": "wetland", "water-mill": "river", "spiral-shell": "shore", "sheep": "heights"}
    return special.get(stamp) or ("open" if kind.ground == "indoors" else kind.ground)
