"""The map as history finds it: the ground, the places that stand on it, and the room that they leave."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from game.atlas.model.history import History, Turn
from game.atlas.model.marks import Ink, Label, Mark, Stamp, Terrain, Wash
from game.atlas.model.sites import Caption, Site
from game.atlas.places.captions import Box, box_of
from game.atlas.places.extents import named_around
from game.atlas.places.survey import Cell, Survey

SETTLEMENTS = ("capital", "city")
_MOST_PLACES = 80  # the later ones of a very long game get nothing
_WIDEST = 110  # half of the largest drawing that history treats as one spot

Ground = tuple[Wash | Terrain, ...]


@dataclass(frozen=True, slots=True)
class Place:
    """A site that is shown by a stamp or a small drawing."""

    key: str  # the same after an undo
    kind: str
    at: complex
    radius: float
    year: int
    gone: int | None = None
    ruined: bool = False
    is_built: bool = True  # people live or work there

    def stands_in(self, year: int) -> bool:
        return self.year <= year and (self.gone is None or year < self.gone)


@dataclass(frozen=True, slots=True)
class Addition:
    """A mark that history shows from one year until another. Its states over the years share a key."""

    key: str
    mark: Mark
    year: int
    until: int | None = None


def places_among(sites: Iterable[Site], drawings: Mapping[str, Sequence[Mark]]) -> tuple[Place, ...]:
    """The capital first, and then the rest as they came."""
    places = []
    for site in sorted(sites, key=lambda site: (site.kind != "capital", site.year)):
        drawing = [mark for mark in drawings.get(site.key, ()) if isinstance(mark, Stamp | Ink)]
        if drawing and site.kind != "terrain":
            at, reach = named_around(drawing)
            radius = min(max(reach.real, reach.imag, 18), _WIDEST)
            is_built = site.kind in (*SETTLEMENTS, "work") and not site.ruined
            key = site.moment or site.key
            places.append(Place(key, site.kind, at, radius, site.year, site.gone, site.ruined, is_built))
    return tuple(places[:_MOST_PLACES])


@lru_cache(maxsize=24)
def _survey(ground: Ground) -> Survey:
    return Survey(ground, ())


@lru_cache(maxsize=4)
def _cells(survey: Survey, *brushes: str) -> frozenset[Cell]:
    return survey.cells(*brushes)


class Land:
    def __init__(
        self, history: History, places: Sequence[Place], ground: Ground, pictures: Iterable[Mark], paper: str
    ) -> None:
        """`pictures` are the stamps and the names, as they are shown."""
        self.history, self.places, self._ground = history, places, ground
        self._ground_years = sorted(mark.year for mark in ground)
        self._turn_years = [turn.year for turn in history.turns]
        self._surveys: dict[int, Survey] = {}  # by how many of the ground's marks they hold
        self.survey = _survey(ground)
        self.scene = self.survey.scene(paper)
        self.woods, self.rivers = _cells(self.survey, "forest", "pines"), _cells(self.survey, "river")
        self.capital = next((place for place in places if place.kind == "capital"), None)
        self._taken: list[Box] = [
            box_of(mark)
            for mark in pictures
            if isinstance(mark, Stamp | Label) and not (isinstance(mark, Caption) and mark.in_key_only)
        ]
        for place in places:
            if place.gone is None:
                self.take(place.at, complex(place.radius, place.radius) * 0.9)

    def survey_in(self, year: int) -> Survey:
        """The ground before that year, so that a later stroke bends no road. All water counts."""
        older = bisect_left(self._ground_years, year)
        if older not in self._surveys:
            kept = (m for m in self._ground if m.year < year or isinstance(m, Wash) or m.brush == "coast")
            self._surveys[older] = _survey(tuple(kept))
        return self._surveys[older]

    def turns_after(self, year: int) -> Sequence[Turn]:
        return self.history.turns[bisect_right(self._turn_years, year) :]

    def is_free(self, at: complex, half: complex) -> bool:
        """Whether a box is clear of every stamp and name, and of all that has been taken."""
        left, top, right, bottom = (at - half).real, (at - half).imag, (at + half).real, (at + half).imag
        return not any(left < r and w < right and top < b and t < bottom for w, t, r, b in self._taken)

    def take(self, at: complex, half: complex) -> None:
        self._taken.append(((at - half).real, (at - half).imag, (at + half).real, (at + half).imag))
