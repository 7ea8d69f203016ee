"""Fits new places to a game's map, one after another."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.atlas.model.centreline import points_of, written
from game.atlas.model.depictions import Depiction
from game.atlas.model.map_state import standing
from game.atlas.model.marks import Mark, Stamp, Terrain, Wash
from game.atlas.model.sites import Site
from game.atlas.naming.meaning import meaning_of
from game.atlas.naming.pictures import capital_stamp, stamp_for
from game.atlas.naming.vocabulary import Sense
from game.atlas.places.fitting import Fitter, Neighbour, Wish
from game.atlas.places.layout import Layout
from game.atlas.places.routes import route
from game.atlas.places.stand_ins import obstacles
from game.atlas.places.survey import Survey, brush_of
from game.atlas.places.unrecorded import on_the_spiral
from game.table.spot import HEIGHT, WIDTH, Spot

_TOKEN = 80.0  # about as wide as a die, or the work that it will leave
_SPECIAL_BRUSHES = ("pines", "houses", "towers", "warehouses", "metro", "tunnel")  # for some words only
_LETTERING = 170.0  # the room that is kept for a name that is all of its place


def recorded_sense(depiction: Depiction) -> Sense:
    brush = brush_of(depiction.strokes[0]) if depiction.strokes else ""
    return Sense(depiction.kind, depiction.stamp or brush * (brush in _SPECIAL_BRUSHES))


def goes_round(wall: Terrain | Wash, spot: Spot) -> bool:
    distances = [abs(at - complex(spot.x, spot.y)) for at in points_of(wall)]
    return max(distances) < 140 and max(distances) - min(distances) < 25


class Depicter:
    """`layout` has the sites that stay as they are, and `tokens` are the spots of dice and armies."""

    def __init__(self, layout: Layout, sites: Sequence[Site], land: str, tokens: Iterable[Spot] = ()) -> None:
        self._paper, self._land = layout.paper.id, land
        self._capitals = layout.paper.capitals
        self._features = [mark for mark in layout.ground() if isinstance(mark, Wash | Terrain)]
        self._unnamed = [mark for mark in layout.unnamed() if isinstance(mark, Wash | Terrain)]
        self._taken = obstacles(standing(layout.spans)) + [(complex(at.x, at.y), _TOKEN) for at in tokens]
        self._neighbours: list[Neighbour] = []
        for site in sites:
            if site.gone is None and site.key in layout.spots and site.key not in layout.in_key_only:
                self._meet(site, layout.spots[site.key], layout.drawings[site.key])
        if all(site.kind != "capital" for site in sites):
            self._taken.append((complex(WIDTH, HEIGHT) / 2, 200))  # The middle is left for the capital.

    def _meet(self, site: Site, spot: Spot, drawing: Sequence[Mark]) -> None:
        at = complex(spot.x, spot.y)
        size = drawing[0].size if drawing and isinstance(drawing[0], Stamp) else site.size
        self._neighbours.append(Neighbour(site.name, site.kind, at, size))
        if site.size and not any(isinstance(mark, Stamp) for mark in drawing):
            self._taken.append((at, 70 if drawing else _LETTERING))  # for its name

    def fitted(self, wish: Wish) -> Depiction:
        """How it would be shown. The map is not changed."""
        survey = Survey(self._features, self._taken)
        fitter = Fitter(wish, survey, self._unnamed, self._neighbours, self._paper)
        return replace(fitter.depiction(), land=self._land)

    def capital(self, name: str) -> str:
        """The stamp for a capital with this name."""
        return capital_stamp(meaning_of(name, "project", self._paper), self._paper, self._capitals)

    def pictured(self, site: Site, sense: Sense, spot: Spot) -> Depiction:
        """Only a stamp, for a site that a player has drawn. It shows if the drawing is erased."""
        scene = Survey(self._features, ()).scene(self._paper)
        return Depiction(spot, sense.kind, stamp_for(sense, site.kind, scene), land=self._land)

    def add(self, site: Site, depiction: Depiction) -> Depiction:
        """Puts a site on the map, for the next ones to keep clear of."""
        spot = site.spot or depiction.spot
        if site.depiction and site.depiction.spot == depiction.spot:  # A new name gives it no more room.
            depiction = replace(depiction, largest=site.depiction.largest or depiction.largest)
        self._features = [*self._features, *depiction.strokes]
        self._unnamed = [mark for mark in self._unnamed if mark.id not in depiction.features]
        if depiction.stamp and site.size:
            stamp = Stamp(id="0", x=spot.x, y=spot.y, stamp=depiction.stamp, size=depiction.held(site.size))
            self._taken += obstacles([stamp])
            self._meet(site, spot, [stamp])
        elif not depiction.is_in_key_only:
            self._meet(site, spot, [*depiction.strokes, *self._features[: len(depiction.features)]])
        return depiction

    def led_on(self, way: Depiction, was: Spot, now: Spot) -> Depiction | None:
        """A road or a canal whose end has moved from `was` to `now`. None if it did not end there."""
        mark, line = way.strokes[0], points_of(way.strokes[0])
        stops = [line[0], complex(way.spot.x, way.spot.y), line[-1]]
        for end in (0, 2):
            if abs(stops[end] - complex(was.x, was.y)) < 30:
                stops[end] = complex(now.x, now.y)
                survey = Survey(self._features, self._taken)
                x, y, course = written(route(survey, stops, survey.scene(self._paper)))
                return replace(way, strokes=(replace(mark, x=x, y=y, line=course),))
        return None

    def refitted(self, site: Site) -> Depiction:
        """Fits a site to a new sketch as the kind that was recorded, whatever its name would mean today."""
        assert site.depiction
        was = site.depiction
        if site.spot and was.strokes and not was.features:
            return self.add(site, replace(was, land=self._land))
        spot = site.spot or on_the_spiral(site.number)
        now = self.fitted(Wish(site.name, site.kind, recorded_sense(was), spot, fixed=bool(site.spot)))
        now = replace(now, chosen=was.chosen or site.spot not in (None, was.spot))
        keeps_its_stamp = was.stamp and (not was.kind or site.kind == "capital" or now.is_in_key_only)
        return self.add(site, replace(now, stamp=was.stamp) if keeps_its_stamp else now)
