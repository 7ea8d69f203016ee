"""Every starting sketch, by the id that saves and settings hold."""

from collections.abc import Callable
from dataclasses import replace

from game.atlas.model.marks import SKETCH, Mark
from game.atlas.sketching import cities, lands, ships, skies
from game.atlas.sketching.sketcher import Sketcher

BLANK = "blank"  # takes a sketch away
_SKETCHES: dict[str, tuple[str, Callable[[Sketcher], None]]] = {
    "valley": ("Valley", lands.valley),
    "desert": ("Desert", lands.desert),
    "mountains": ("Mountains", lands.mountains),
    "island": ("Island", lands.island),
    "coast": ("Coast", lands.coast),
    "archipelago": ("Archipelago", lands.archipelago),
    "forest": ("Forest", lands.forest),
    "delta": ("River delta", lands.delta),
    "lakes": ("Lakeland", lands.lakes),
    "plains": ("Plains", lands.plains),
    "stars": ("Star field", skies.stars),
    "system": ("Star system", skies.system),
    "ark": ("Great ship", ships.ark),
    "station": ("Space station", ships.station),
    "offices": ("One building", ships.offices),
    "harbour-city": ("Harbour city", cities.harbour_city),
    "river-city": ("River city", cities.river_city),
    "downtown": ("Downtown", cities.downtown),
    "suburbs": ("Suburbs", cities.suburbs),
}
GEOGRAPHIES = {key: name for key, (name, _) in _SKETCHES.items()}


def sketch(geography: str, seed: int, year: int = 0) -> list[Mark]:
    """Marks that still need ids of their own."""
    sketcher = Sketcher(seed)
    _SKETCHES[geography][1](sketcher)
    return [replace(mark, year=year, about=SKETCH) for mark in sketcher.marks]
