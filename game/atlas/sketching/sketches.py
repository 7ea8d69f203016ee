"""Every starting sketch, by the id that saves and settings hold."""

from collections.abc import Callable
from typing import Final

from game.atlas.model.marks import SKETCH, Mark
from game.atlas.sketching import cities, lands, ships, skies
from game.atlas.sketching.first_edition import cities as first_cities
from game.atlas.sketching.first_edition import lands as first_lands
from game.atlas.sketching.first_edition import ships as first_ships
from game.atlas.sketching.first_edition import skies as first_skies
from game.atlas.sketching.sketcher import Sketcher
from game.language import N_
from game.table.values import replace

BLANK = "blank"  # takes a sketch away
# The edition that a new game gets. To change a sketch that has been released, add an edition.
EDITION: Final = 2
Draw = Callable[[Sketcher], None]
# Each one's name, and how each edition draws it.
_SKETCHES: dict[str, tuple[str, Draw, Draw]] = {
    "valley": (N_("Valley"), first_lands.valley, lands.valley),
    "desert": (N_("Desert"), first_lands.desert, lands.desert),
    "mountains": (N_("Mountains"), first_lands.mountains, lands.mountains),
    "island": (N_("Island"), first_lands.island, lands.island),
    "coast": (N_("Coast"), first_lands.coast, lands.coast),
    "archipelago": (N_("Archipelago"), first_lands.archipelago, lands.archipelago),
    "forest": (N_("Forest"), first_lands.forest, lands.forest),
    "delta": (N_("River delta"), first_lands.delta, lands.delta),
    "lakes": (N_("Lakeland"), first_lands.lakes, lands.lakes),
    "plains": (N_("Plains"), first_lands.plains, lands.plains),
    "stars": (N_("Star field"), first_skies.stars, skies.stars),
    "system": (N_("Star system"), first_skies.system, skies.system),
    "ark": (N_("Great ship"), first_ships.ark, ships.ark),
    "station": (N_("Space station"), first_ships.station, ships.station),
    "offices": (N_("One building"), first_ships.offices, ships.offices),
    "harbour-city": (N_("Harbour city"), first_cities.harbour_city, cities.harbour_city),
    "river-city": (N_("River city"), first_cities.river_city, cities.river_city),
    "downtown": (N_("Downtown"), first_cities.downtown, cities.downtown),
    "suburbs": (N_("Suburbs"), first_cities.suburbs, cities.suburbs),
}
GEOGRAPHIES = {key: name for key, (name, *_editions) in _SKETCHES.items()}


def sketch(geography: str, seed: int, year: int = 0, edition: int = EDITION) -> list[Mark]:
    """Makes the marks of a starting sketch. The caller gives them their ids."""
    sketcher = Sketcher(seed)
    _name, *editions = _SKETCHES[geography]
    editions[edition - 1](sketcher)
    return [replace(mark, year=year, about=SKETCH) for mark in sketcher.marks]
