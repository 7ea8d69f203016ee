"""The ways that join each place to the rest: roads and ferries, lanes, conduits or metro lines."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from math import pi, sin

from game.atlas.growth.courses import Obstacles, across_country, along_passages
from game.atlas.growth.land import Addition, Land, Place
from game.atlas.growth.strokes import Line, brushed
from game.atlas.model.centreline import points_of
from game.atlas.model.curves import clear_of, length, simplified, spaced
from game.atlas.model.marks import Terrain, Wash
from game.atlas.places.survey import Cell, Survey, cell_of

_MOST_MINOR = 10  # ways to places that are no settlement
_LONGEST_MINOR = 380
_SHORTEST = 26


@dataclass
class _Network:
    """The ways so far. A new one ends where it meets them."""

    cells: set[Cell] = field(default_factory=set)
    forks: list[complex] = field(default_factory=list)  # where a road may branch off

    def add(self, line: Line, survey: Survey) -> None:
        cells, forks = _along(line, survey)
        self.cells |= cells
        self.forks += forks


@lru_cache(maxsize=128)
def _along(line: Line, survey: Survey) -> tuple[frozenset[Cell], Line]:
    cells = frozenset(cell_of(at + aside) for at in line for aside in (0, 6 + 6j, -6 - 6j))
    return cells, tuple(at for at in line[2:-2:2] if survey.is_inland(cell_of(at), 1))


@lru_cache(maxsize=128)
def _course(scene: str, survey: Survey, start: Place, end: Place, obstacles: Obstacles) -> Line:
    """The part of the course between two places that is outside both."""
    if scene == "parchment":  # A road runs to the foot of a picture.
        first, last = (place.at + 0.4j * place.radius for place in (start, end))
        line = across_country(survey, first, last, obstacles)
        return tuple(
            at for at in line if abs(at - first) > start.radius * 0.8 and abs(at - last) >= end.radius * 0.7
        )
    if scene == "stars":
        way = end.at - start.at
        steps = max(2, round(abs(way) / 8))
        line = tuple(
            start.at + way * complex(n / steps, 0.07 * sin(pi * n / steps)) for n in range(steps + 1)
        )
    else:
        toward = (start.at - end.at) / (abs(start.at - end.at) or 1)  # It comes in by the nearest side.
        line = tuple(spaced(along_passages(survey, start.at, end.at + toward * end.radius * 0.6), 7))
    near, far = (place.radius + (62 if place.kind == "capital" else 10) for place in (start, end))
    return tuple(at for at in line if abs(at - start.at) > near and abs(at - end.at) > far)


def _obstacles(land: Land, start: Place, end: Place, year: int) -> Obstacles:
    """The pictures that stood near the way in its year, and the names under them."""
    if land.scene != "parchment":
        return ()
    middle, reach = (start.at + end.at) / 2, abs(end.at - start.at) / 2 + 160
    near = [other for other in land.places if other.year < year and abs(other.at - middle) < reach]
    pictures = ((it.at, it.radius + 16) for it in near if it is not start and it is not end)
    return (*pictures, *((it.at + (it.radius + 24) * 1j + x, 34.0) for it in near for x in (-34, 34)))


@lru_cache(maxsize=128)
def _marks(scene: str, survey: Survey, line: Line, is_main: bool, goes_abroad: bool) -> tuple[Terrain, ...]:
    if scene == "stars":
        return (brushed((*line[:-1:3], line[-1]), "lane", breadth=1 if is_main else 0),)
    if scene != "parchment":
        brush = "conduit" if scene == "blueprint" else "metro"
        return (brushed(tuple(simplified(line, 2)), brush, breadth=1 if is_main and not goes_abroad else 0),)
    # Roads for the dry stretches and ferries for the wet. Only a settlement is worth a ferry.
    runs = [(dry, tuple(run)) for dry, run in groupby(line, lambda at: survey.is_inland(cell_of(at), 1))]
    crossings = [run for dry, run in runs if not dry and not all(survey.is_land(cell_of(at)) for at in run)]
    if crossings and not is_main:
        return ()
    roads = (run for dry, run in runs if dry and len(run) > 1)
    ferries = (brushed(run, "road", "ferry") for run in crossings if len(run) > 2)
    return (*(brushed(run, "road", "highway", 1 if is_main else 0) for run in roads), *ferries)


@lru_cache(maxsize=256)
def _runs_beside(line: Line, other: Wash | Terrain) -> bool:
    is_clear = clear_of(spaced(points_of(other), 24), 60)
    return sum(map(is_clear, line[::3])) < 0.35 * len(line[::3])


def _replaced(land: Land, line: Line) -> list[int]:
    """The years in which the players made ways of their own along this one."""
    theirs = land.survey.of({"parchment": "road", "stars": "lane"}.get(land.scene, "metro"))
    return [other.year for other in theirs if _runs_beside(line, other)]


def _goal(land: Land, place: Place, towns: Sequence[Place], network: _Network) -> Place:
    """The nearest town, or a point of a road if that is much nearer."""
    town = min(towns, key=lambda town: abs(town.at - place.at) - town.radius)
    if land.scene == "parchment" and network.forks:
        distances = list(map(abs, map(place.at.__sub__, network.forks)))
        if min(distances) < 0.7 * abs(town.at - place.at):
            return Place("", "", network.forks[distances.index(min(distances))], 0, 0)
    return town


def ways(land: Land, abroad: Sequence[Place]) -> Iterator[Addition]:
    """Each place is joined in the turn after it comes. `abroad` are the neighbours' seats."""
    if land.capital is None:
        return
    towns, minor = [land.capital], 0
    main_ways, all_ways = _Network(), _Network()
    # A quick game may build little, so its resources get tracks too. No city runs a metro to one.
    also = () if land.scene == "streets" else ("resource", "landmark")
    wanted = (it for it in (*land.places[1:], *abroad) if it.is_built or it.kind in also)
    for place in sorted(wanted, key=lambda place: place.year):
        is_main = place.kind == "city"
        turn = next(iter(land.turns_after(place.year)), None)
        if turn is None or not place.stands_in(turn.year) or (not is_main and minor >= _MOST_MINOR):
            continue
        survey, network = land.survey_in(turn.year), main_ways if is_main else all_ways
        goal = _goal(land, place, [towns[0], *(it for it in towns if it.stands_in(turn.year))], network)
        towns += [place] if is_main and place.radius else []
        if not is_main and abs(goal.at - place.at) > _LONGEST_MINOR:
            continue
        line = _course(land.scene, survey, place, goal, _obstacles(land, place, goal, turn.year))
        line = line[: next((n + 1 for n, at in enumerate(line) if cell_of(at) in network.cells), None)]
        if (
            len(line) < 2
            or length(line) < _SHORTEST
            or not (marks := _marks(land.scene, survey, line, is_main, not place.radius))
        ):
            continue
        until = min((*_replaced(land, line), *filter(None, [place.gone])), default=None)
        yield from (Addition(f"way/{place.key}/{n}", mark, turn.year, until) for n, mark in enumerate(marks))
        minor += not is_main
        if land.scene != "stars" and until is None:
            for each in (main_ways, all_ways)[not is_main :]:
                each.add(line, survey)
