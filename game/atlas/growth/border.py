"""The realm's border, which takes in its settlements and works, and moves with its fortunes."""

from bisect import bisect_left
from cmath import phase, rect
from collections.abc import Iterator
from functools import lru_cache
from math import sin, sqrt, tau

from game.atlas.growth.districts import round_districts
from game.atlas.growth.land import Addition, Land, Place
from game.atlas.growth.neighbours import March, Neighbours
from game.atlas.growth.strokes import washed
from game.atlas.model.brushes import Motif, WashColour
from game.atlas.model.centreline import points_of
from game.atlas.model.curves import encloses
from game.atlas.model.history import Turn
from game.atlas.model.marks import Wash
from game.atlas.places.survey import Survey, cell_of

_RAYS = [rect(1, tau * n / 64) for n in range(64)]
_FIRST_TURN = 2  # counted from 0
_TO_THE_SEA = range(40, 220, 40)  # a border that comes this near to the sea goes on to it

# A border is not a filled mark, so a tap finds it only on its line.
_LOOKS: dict[str, tuple[WashColour, Motif]] = {
    "parchment": ("red", "realm"),
    "stars": ("gold", "sphere"),
    "blueprint": ("gold", "perimeter"),
}

Discs = tuple[tuple[complex, float], ...]  # the middle and the radius of each; the capital's is first


def _filled(reaches: list[float], tautness: float = 0.996) -> list[float]:
    """How far an outline reaches along each ray, with its bays filled in. A tautness of 1 leaves none."""
    chord = 2 * _RAYS[1].real * tautness
    for _ in range(16 if tautness < 1 else 48):
        around = zip(reaches[-1:] + reaches[:-1], reaches, reaches[1:] + reaches[:1], strict=True)
        reaches = [max(own, chord * a * b / (a + b)) for a, own, b in around]
    return reaches


def _round_discs(discs: Discs, survey: Survey) -> list[float]:
    home, reaches = discs[0][0], []
    for n, ray in enumerate(_RAYS):
        seen = (((middle - home) / ray, radius) for middle, radius in discs)
        reach = max(at.real + sqrt(r * r - at.imag**2) for at, r in seen if abs(at.imag) < r)
        shore = next((far for far in _TO_THE_SEA if cell_of(home + ray * (reach + far)) in survey.sea), None)
        reaches.append(reach + shore + 50 if shore else reach + 14 * sin(n * tau * 9 / 64 + home.real))
    return _filled(reaches)


def _round_hull(home: complex, survey: Survey, gap: float) -> list[float]:
    reaches = [gap] * len(_RAYS)
    parts = (*survey.of("hull"), *(mark for mark in survey.features if mark.motif == "panels"))
    for out in (at - home for mark in parts for at in points_of(mark)):
        n = round(phase(out) / tau * len(_RAYS)) % len(_RAYS)
        reaches[n] = max(reaches[n], abs(out) + gap)
    return _filled(reaches, 1)


@lru_cache(maxsize=32)
def _border(scene: str, discs: Discs, marches: tuple[March, ...], survey: Survey) -> Wash:
    home, is_a_ship = discs[0][0], scene == "blueprint" and bool(survey.of("hull"))
    # A ship is all of its realm, so its border is a perimeter outside the hull.
    reaches = _round_hull(home, survey, discs[0][1] / 14) if is_a_ship else _round_discs(discs, survey)
    ring = []
    for ray, reach in zip(_RAYS, reaches, strict=True):
        at = home + ray * reach
        while abs(at - home) > 60 and not is_a_ship and any(it.holds(at, 12) for it in marches):
            at -= ray * 8
        ring.append(at)
    if scene == "streets":
        held = round_districts(
            survey, lambda at: encloses(ring, at) and not any(it.holds(at) for it in marches)
        )
        return washed(held or (*ring, ring[0]), "red", "turf", filled=False)
    return washed((*ring, ring[0]), *_LOOKS[scene], filled=False)


def _discs(land: Land, capital: Place, turn: Turn) -> Discs:
    """What the realm holds. In hard times it draws in."""
    held = (it for it in land.places if it.is_built and it is not capital and it.stands_in(turn.year))
    ease = min(max(turn.fortune, -6), 6)
    others = ((it.at, (175.0 if it.kind == "city" else 115) + 4 * ease) for it in held)
    return ((capital.at, 310 + 30 * min(turn.era, 2) + 9 * ease), *others)


def border(land: Land, neighbours: Neighbours, only_now: bool) -> Iterator[Addition]:
    """It is drawn again in each era, for each new settlement or neighbour, and every few turns."""
    if land.capital is None:
        return
    founded = sorted(it.year for it in land.places if it.kind == "city")
    moments: dict[object, Turn] = {}
    for n, turn in enumerate(land.history.turns[_FIRST_TURN:]):
        towns = bisect_left(founded, turn.year)
        moments.setdefault(
            (turn.era, towns, sum(held[1] <= turn.year for held in neighbours.held), n // 4), turn
        )
    turns = list(moments.values())[-1 if only_now else 0 :]
    for turn, until in zip(turns, [*(later.year for later in turns[1:]), None], strict=False):
        marches, survey = neighbours.marches_in(turn.year), land.survey_in(turn.year)
        mark = _border(land.scene, _discs(land, land.capital, turn), marches, survey)
        yield Addition("border", mark, turn.year, until)
