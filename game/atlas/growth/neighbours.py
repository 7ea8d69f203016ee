"""The neighbours' lands, at the edge of the paper."""

from cmath import phase, rect
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from math import sin, sqrt, tau

from game.atlas.growth.districts import round_districts
from game.atlas.growth.land import Addition, Land, Place
from game.atlas.growth.strokes import Line, washed
from game.atlas.model.brushes import Motif, WashColour
from game.atlas.model.curves import on_paper
from game.atlas.model.history import Neighbour
from game.atlas.model.marks import HISTORY, Label
from game.atlas.places.survey import Survey, cell_of
from game.atlas.rendering.lettering import width_of
from game.table import limits
from game.table.spot import HEIGHT, WIDTH

_COLOURS: tuple[WashColour, ...] = ("violet", "teal", "gold", "grey")
_MOTIFS: dict[str, Motif] = {
    "parchment": "march",
    "stars": "sphere",
    "blueprint": "vessel",
    "streets": "hatched",
}
_LONGEST_NAME = 36
_CEDED = 125  # round a settlement


@dataclass(frozen=True, slots=True)
class March:
    """A part of the paper's edge that a neighbour may hold: a rounded box about a point on the edge."""

    middle: complex
    half: complex
    is_ruled: bool = False  # its sides are straight, as on a plan
    lost: tuple[complex, ...] = ()  # the realm's settlements in it, round which it has given way

    def reach(self, angle: float) -> float:
        way = rect(1, angle)
        x, y = abs(way.real) / self.half.real, abs(way.imag) / self.half.imag
        if self.is_ruled:
            return 1 / max(x, y, (x + y) / 1.7)
        wobble = 0.07 * sin(7 * angle + self.middle.real) + 0.04 * sin(15 * angle + self.middle.imag)
        reach = (1 + wobble) * float((x**2.4 + y**2.4) ** (-1 / 2.4))
        for town in ((at - self.middle) / way for at in self.lost):
            if abs(town.imag) < _CEDED and town.real > 0:
                reach = min(reach, max(town.real - sqrt(_CEDED**2 - town.imag**2), 110))
        return reach

    def holds(self, point: complex, margin: float = 0) -> bool:
        out = point - self.middle
        if abs(out.real) > self.half.real * 1.12 + abs(margin) or abs(out.imag) > self.half.imag * 1.12 + abs(
            margin
        ):
            return False
        return abs(out) < self.reach(phase(out)) + margin


_MARCHES = (
    *(March(complex(x, y), 430 + 340j) for x in (0, WIDTH) for y in (0, HEIGHT)),
    *(March(complex(WIDTH / 2, y), 300 + 175j) for y in (0, HEIGHT)),
    *(March(complex(x, HEIGHT / 2), 230 + 225j) for x in (0, WIDTH)),
)

# On a blueprint a neighbour is another hull, in a corner that the ship leaves free.
_BERTHS = tuple(March(corner.middle, 315 + 140j, is_ruled=True) for corner in _MARCHES[:4])


@lru_cache(maxsize=16)
def _outline(march: March) -> Line:
    return tuple(march.middle + rect(march.reach(tau * n / 120), tau * n / 120) for n in range(120))


@lru_cache(maxsize=16)
def _spots(march: March) -> Line:
    """Points all over the part of it that is on the paper."""
    across, down = (
        range(-round(side) // 20 * 20, round(side), 40) for side in (march.half.real, march.half.imag)
    )
    every = (march.middle + complex(x, y) for x in across for y in down)
    return tuple(at for at in every if on_paper(at, 58) and march.holds(at, -14))


@lru_cache(maxsize=64)
def _fitness(march: March, survey: Survey, scene: str) -> float:
    """From 0 to 1: how much of it is open land, or lies outside the hull."""
    cells = [cell_of(at) for at in _spots(march)]
    if scene == "blueprint":
        return sum(not survey.is_land(cell) for cell in cells) / len(cells)
    return sum(
        1 - min(survey.costs.get(cell, 0), 400) / 1000 for cell in cells if survey.is_land(cell)
    ) / len(cells)


def _met(land: Land) -> list[tuple[Neighbour, int]]:
    """Each neighbour, and the year in which its land first shows.

    By the second era there is always somebody beyond the border. The first to be met afterwards is that one.
    """
    met = [(neighbour, neighbour.year) for neighbour in land.history.neighbours]
    due = next((turn.year for turn in land.history.turns if turn.era), None)
    if due is not None and not (met and met[0][1] <= due):
        met[:1] = [(replace(met[0][0], spot=None) if met else Neighbour("", due), due)]
    return met[: len(_COLOURS)]


@lru_cache(maxsize=16)
def _barest(march: March, survey: Survey, scene: str) -> list[complex]:
    """Its spots, the best for a name first."""
    spots = _spots(march)
    heart = sum(spots) / (len(spots) or 1)

    def cost(at: complex) -> float:
        cells = [cell_of(at + x) for x in (-90, 0, 90)]
        astray = sum(survey.is_land(cell) == (scene == "blueprint") for cell in cells)
        return abs(at - heart) + 90 * astray + sum(survey.costs.get(cell, 0) for cell in cells) / 5

    return sorted(spots, key=cost)


@lru_cache(maxsize=16)
def _gate(march: March, survey: Survey) -> complex | None:
    """Where a way into it leaves the paper, if it has dry ground at the edge."""
    edge = [at for at in _spots(march) if not on_paper(at, 100) and survey.is_inland(cell_of(at))]
    if not edge:
        return None
    gate = min(edge, key=lambda at: abs(at - complex(WIDTH, HEIGHT) / 2) + survey.costs.get(cell_of(at), 0))
    sides = (gate.real + 0j, complex(gate.real, HEIGHT), gate.imag * 1j, complex(WIDTH, gate.imag))
    return min(sides, key=lambda side: abs(side - gate))


def _label(land: Land, march: March, name: str) -> Label | None:
    """The name, in the barest part of the march where it fits."""
    words = (
        name.upper()[: limits.NAME] if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1].upper()}…"
    )
    ranked = _barest(march, land.survey, land.scene)
    for size, spill in ((25, 0), (21, 0), (18, 10), (18, 140)):
        half = complex(width_of(words, "region", size) / 2, size * 0.7)
        for at in ranked:
            ends = (at - half.real, at + half.real)
            if all(on_paper(end, 42) and march.holds(end, spill) for end in ends) and land.is_free(
                at, half + 8 + 18j
            ):
                land.take(at, half)
                x, y = round(at.real), round(at.imag)
                return Label(id="0", x=x, y=y, about=HISTORY, name=words, lettering="region", size=size)
    return None


class Neighbours:
    """Gives each neighbour the emptiest march that was left when it came, toward where it was seen."""

    def __init__(self, land: Land) -> None:
        self._land = land
        self.held: list[tuple[Neighbour, int, March]] = []
        free = list(_BERTHS if land.scene == "blueprint" else _MARCHES)
        for neighbour, year in _met(land):
            march = min(free, key=lambda march: self._cost(march, neighbour, year))
            free.remove(march)
            self.held.append((neighbour, year, march))

    def _cost(self, march: March, neighbour: Neighbour, year: int) -> float:
        land = self._land
        ours = sum(1 + 2 * it.is_built for it in land.places if it.year < year and march.holds(it.at, 40))
        seen = abs(complex(neighbour.spot.x, neighbour.spot.y) - march.middle) if neighbour.spot else 0
        is_a_side, fitness = march.half.real < 400, _fitness(march, land.survey_in(year), land.scene)
        crowds = any(abs(march.middle - other.middle) < 900 for *_met, other in self.held)
        return ours + seen / 300 + 4 * crowds + 1.5 * is_a_side + 7 * (fitness < 0.08) - 8 * fitness

    def _as_in(self, march: March, year: int) -> March:
        towns = (it for it in self._land.places if it.kind == "city" and it.year < year and not it.ruined)
        lost = tuple(it.at for it in towns if march.holds(it.at, _CEDED / 2))
        return replace(march, lost=lost) if lost and not march.is_ruled else march

    def marches_in(self, year: int) -> tuple[March, ...]:
        return tuple(self._as_in(march, year) for _neighbour, since, march in self.held if since <= year)

    def seats(self) -> list[Place]:
        """Where a way to each one leaves the paper. A ship's neighbours are out of its conduits' reach."""
        held = self.held if self._land.scene != "blueprint" else []
        gates = ((_gate(march, self._land.survey_in(year)), year) for _neighbour, year, march in held)
        return [Place(f"neighbour/{n}", "city", at, 0, year) for n, (at, year) in enumerate(gates) if at]

    def additions(self) -> Iterator[Addition]:
        land = self._land
        for n, (neighbour, since, first) in enumerate(self.held):
            founded = {it.year for it in land.places if it.kind == "city" and it.year >= since}
            years = sorted(turn.year for year in founded for turn in land.turns_after(year)[:1])
            states = {self._as_in(first, year): year for year in reversed([since, *years])}
            until = None
            for march, year in states.items():
                ring = round_districts(land.survey_in(since), march.holds) if land.scene == "streets" else ()
                wash = washed(ring or _outline(march), _COLOURS[n], _MOTIFS[land.scene])
                yield Addition(f"march/{n}", wash, year, until)
                until = year
            if neighbour.name and (label := _label(land, next(iter(states)), neighbour.name)):
                yield Addition(f"march/{n}/name", label, neighbour.year)
