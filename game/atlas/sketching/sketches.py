"""Every starting sketch, by the id that saves and settings hold."""

from collections.abc import Callable
from dataclasses import replace

from game.atlas.model.marks import SKETCH, Mark
from game.atlas.sketching import cities, lands, ships, skies
from game.atlas.sketching.sketcher import Sketcher
from game.language import N_

BLANK = "blank"  # takes a sketch away
_SKETCHES: dict[str, tuple[str, Callable[[Sketcher], None]]] = {
    "valley": (N_("Valley"), lands.valley),
    "desert": (N_("Desert"), lands.desert),
    "mountains": (N_("Mountains"), lands.mountains),
    "island": (N_("Island"), lands.island),
    "coast": (N_("Coast"), lands.coast),
    "archipelago": (N_("Archipelago"), lands.archipelago),
    "forest": (N_("Forest"), lands.forest),
    "delta": (N_("River delta"), lands.delta),
    "lakes": (N_("Lakeland"), lands.lakes),
    "plains": (N_("Plains"), lands.plains),
    "stars": (N_("Star field"), skies.stars),
    "system": (N_("Star system"), skies.system),
    "ark": (N_("Great ship"), ships.ark),
    "station": (N_("Space station"), ships.station),
    "offices": (N_("One building"), ships.offices),
    "harbour-city": (N_("Harbour city"), cities.harbour_city),
    "river-city": (N_("River city"), cities.river_city),
    "downtown": (N_("Downtown"), cities.downtown),
    "suburbs": (N_("Suburbs"), cities.suburbs),
}
GEOGRAPHIES = {key: name for key, (name, _draw) in _SKETCHES.items()}


def sketch(geography: str, seed: int, year: int = 0) -> list[Mark]:
    """Makes the marks of a starting sketch. The caller gives them their ids."""
    sketcher = Sketcher(seed)
    _SKETCHES[geography][1](sketcher)
    return [replace(mark, year=year, about=SKETCH) for mark in sketcher.marks]
