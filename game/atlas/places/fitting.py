"""Fits a place to the map: what shows it, and where. The result is recorded, so this runs once for each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from game.atlas.model.centreline import points_of
from game.atlas.model.curves import Points, spaced
from game.atlas.model.curves import on_paper as is_on_paper
from game.atlas.model.depictions import IDEA, MOST_PARTS, PLAIN_MARK, Depiction
from game.atlas.model.marks import Breadth
from game.atlas.naming.kinds import KINDS, WAYS, Kind
from game.atlas.naming.pictures import AFLOAT, brush_for, ground_for, stamp_for
from game.atlas.naming.vocabulary import Sense, folded
from game.atlas.places import shapes
from game.atlas.places.belonging import on_paper
from game.atlas.places.extents import extent_of
from game.atlas.places.routes import onward, route
from game.atlas.places.sharing import A_CORNER, HALF_A_ROOM, least_crowded, shared_spot
from game.atlas.places.survey import (
    FITTINGS,
    Feature,
    Survey,
    brush_of,
    cell_of,
    centre_of,
    covered,
    is_a_quay,
    is_sea,
    point_of,
)
from game.table.spot import HEIGHT, WIDTH, Spot

_MIDDLE = complex(WIDTH, HEIGHT) / 2
_RIDGES = ("mountains", "asteroids")
_DISTRICTS = ("blocks", "houses", "towers", "warehouses")
# What is drawn beside a place of these kinds, on a map that has no ground for it.
_BRINGS = {"harbour": "water", "bridge": "river", "mine": "hills"}
_NEXT_BEST = {"shore": "river", "quay": "shore", "water": "shore", "wetland": "river"}
_MANY_ROOMS = 8  # With more than these, every stamp is in one.
_SHARED_ROOMS = 12  # The last of a ship's empty rooms are shared.
_OPEN_PLAN = 4  # With so many rooms of desks, a plan is an office, where nobody has a cabin.
_TUNNEL = 460  # how far one runs that has nowhere to go
_SMALLEST, _LARGEST = 28, 92  # of the stamps that are fitted


@dataclass(frozen=True, slots=True)
class Wish:
    """A place that is to be fitted."""

    name: str
    role: str  # the game's own word for it: "terrain", "city", "project", "resource" and so on
    sense: Sense
    spot: Spot
    fixed: bool = False  # it must stay at `spot`, which is otherwise only a wish
    chosen: bool = False  # a player put it there, so even an idea gets a mark


@dataclass(frozen=True, slots=True)
class Neighbour:
    """A place that is on the map already."""

    name: str
    role: str
    at: complex
    size: float


def _spot(at: complex) -> Spot:
    return on_paper(at.real, at.imag)


def _mentioned(name: str, neighbours: Sequence[Neighbour]) -> list[Neighbour]:
    """The places whose names are in this one, in its order. A short first word may be an article."""
    text, found = folded(name), {}
    for place in sorted(neighbours, key=lambda place: -len(place.name)):
        first, _space, rest = folded(place.name).partition(" ")
        core = rest if rest and len(first) <= 3 else folded(place.name)
        if len(core) > 1 and (match := re.search(rf"(?<!\w){re.escape(core)}(?!\w)", text)):
            found[match.start()] = place
            text = text.replace(core, "#" * len(core))
    return [found[start] for start in sorted(found)]


class Fitter:
    """Fits one place. `unnamed` are the features of the land that no other has taken."""

    def __init__(
        self,
        wish: Wish,
        survey: Survey,
        unnamed: Sequence[Feature],
        neighbours: Sequence[Neighbour],
        paper: str,
    ) -> None:
        self.wish, self.survey, self.unnamed = wish, survey, unnamed
        self.scene, self.luck = survey.scene(paper), Random(wish.name)
        self.towns = [place for place in neighbours if place.role in ("capital", "city")]
        self.capital = next((place.at for place in self.towns if place.role == "capital"), _MIDDLE)
        self.neighbours, self.mentioned = neighbours, _mentioned(wish.name, neighbours)
        self.near = complex(wish.spot.x, wish.spot.y)
        if self.mentioned and not wish.fixed:
            self.near = self.mentioned[0].at

    def depiction(self) -> Depiction:
        wish, kind = self.wish, KINDS.get(self.wish.sense.kind)
        if wish.sense.kind == IDEA and not wish.chosen:
            return self._shown(self._open_spot())
        if kind and (brush := brush_for(wish.sense, wish.role, self.scene)):
            return self._taken(kind, brush) or self._drawn(kind, brush)
        if kind and kind.id == "coast" and wish.role == "terrain" and self.survey.has("shore"):
            return self._shown(self._spot_on("shore") or self._open_spot())
        return self._stamped()

    def _shown(
        self, at: complex, *strokes: Feature, stamp: str = "", features: Sequence[Feature] = (), size: int = 0
    ) -> Depiction:
        spot = self.wish.spot if self.wish.fixed else _spot(at)
        ids = tuple(mark.id for mark in features)
        return Depiction(spot, self.wish.sense.kind, stamp, strokes, ids, largest=size)

    def _open_spot(self) -> complex:
        return self.near if self.wish.fixed else self.survey.open_spot(self.near)

    def _spot_on(self, ground: str, tight: bool = False) -> complex | None:
        return self.near if self.wish.fixed else self.survey.spot_on(ground, self.near, tight)

    def _stamped(self) -> Depiction:
        wish, survey = self.wish, self.survey
        stamp = stamp_for(wish.sense, wish.role, self.scene, len(self.towns))
        if stamp == "quarters" and len(survey.of("desks")) >= _OPEN_PLAN:
            stamp = "workstation"
        ground = ground_for(wish.sense, stamp, wish.role, self.scene)
        brush = _BRINGS.get(wish.sense.kind) if wish.role not in ("city", "resource") else None
        may_bring = self.scene == "parchment" or (
            self.scene == "streets" and not survey.has("river") and brush != "hills"
        )
        is_lacking = brush and may_bring and not survey.has(KINDS[wish.sense.kind].ground)
        if brush and is_lacking and (shown := self._with_its_ground(stamp, brush)):
            return shown
        at = None
        if ground not in ("open", "indoors"):
            at = self._spot_on(ground) or self._spot_on(_NEXT_BEST.get(ground, ""))
            at = at or self._spot_on(ground, tight=True)
        is_housed = ground == "indoors" or len(survey.of("room")) > _MANY_ROOMS
        if at is None and is_housed and not wish.fixed and (shown := self._in_a_room(stamp)):
            return shown
        at = at or self._open_spot()
        if stamp in AFLOAT and self.scene != "stars" and not survey.is_afloat(cell_of(at), 0):
            stamp = "anchor" if wish.sense.kind in ("ship", "wreck") else PLAIN_MARK
        if ground == "quay" and not is_a_quay(cell_of(at), survey.wet):
            stamp = "town" if wish.role == "city" else "anchor"
        if ground == "indoors" and cell_of(at) not in survey.cells("room") and self._has_room_for_walls(at):
            return self._in_a_new_room(at, stamp)
        if wish.role != "capital" and cell_of(at) in survey.cells(*FITTINGS):
            return self._on_the_floor(at, HALF_A_ROOM[0][0], stamp)
        size = _LARGEST if wish.fixed else max(_SMALLEST, int(survey.largest_stamp(at)))
        return self._shown(at, stamp=stamp, size=size if size < _LARGEST else 0)

    def _in_a_room(self, stamp: str) -> Depiction | None:
        """A room of its own while there are plenty, then half of one, then a new one, and then a corner."""
        survey, near = self.survey, self.near
        stamp = PLAIN_MARK if stamp in AFLOAT else stamp
        kept = _SHARED_ROOMS // 2 if self.wish.role == "city" else _SHARED_ROOMS
        has_its_own = len(survey.rooms()) > kept or len(survey.of("room")) <= _MANY_ROOMS
        if has_its_own and (at := survey.spot_on("indoors", near)):
            return self._shown(at, stamp=stamp)
        names = {place.at: place.name for place in self.neighbours}
        if (found := shared_spot(survey, near, HALF_A_ROOM, self.wish.name, names)) is None:
            if (at := self._bare_deck()) is not None:
                return self._in_a_new_room(at, stamp)
            found = shared_spot(survey, near, A_CORNER, self.wish.name, names) or least_crowded(survey)
        return found and self._on_the_floor(*found, stamp)

    def _on_the_floor(self, at: complex, size: int, stamp: str) -> Depiction:
        """Among a room's fittings, a booth is cleared for it."""
        booth = replace(
            shapes.stroke("room", shapes.box(at, size * (0.5 + 0.5j)), filled=True), motif="booth"
        )
        is_cluttered = cell_of(at) in self.survey.cells(*FITTINGS)
        return self._shown(at, *[booth] * is_cluttered, stamp=stamp, size=size)

    def _bare_deck(self) -> complex | None:
        """The nearest spot where a new room could be built."""
        spots = sorted(self.survey.bare_deck(), key=lambda at: abs(at - self.near))
        return next(
            (at for at in spots if self.survey.is_clear(at, 100) and self._has_room_for_walls(at)), None
        )

    def _in_a_new_room(self, at: complex, stamp: str) -> Depiction:
        return self._shown(at, shapes.stroke("room", shapes.box(at, 52 + 44j), filled=True), stamp=stamp)

    def _has_room_for_walls(self, at: complex, half: complex = 50 + 42j) -> bool:
        built = self.survey.cells("room", "corridor", "conduit", *FITTINGS)
        return all(self.survey.is_land(c) and c not in built for c in map(cell_of, shapes.box(at, half)))

    def _with_its_ground(self, stamp: str, brush: str) -> Depiction | None:
        if brush == "river":
            course = shapes.watercourse(self.survey, self._open_spot(), self.luck)
            at = min(course, key=lambda point: abs(point - self._open_spot()))
            return self._shown(at, shapes.stroke(brush, course), stamp=stamp)
        half = 110 + 62j
        middle, half = (self.near + 80j, half) if self.wish.fixed else self.survey.clearing(self.near, half)
        ground = shapes.stroke(brush, shapes.blob(middle, half, self.luck), filled=True)
        at = middle - (half.imag + 18) * 1j
        if stamp == "port":
            lake = covered(ground)
            quays = (point_of((x - 1, y - 1)) for x, y in sorted(lake) if is_a_quay((x - 1, y - 1), lake))
            at = self.near if self.wish.fixed else min(quays, key=lambda quay: abs(quay - at), default=at)
            stamp = stamp if is_a_quay(cell_of(at), lake) else "anchor"
        if not self.wish.fixed and not (self.survey.can_take(ground) and self.survey.is_dry(cell_of(at), 0)):
            return None
        return self._shown(at, ground, stamp=stamp)

    def _taken(self, kind: Kind, brush: str, even_if_built: bool = False) -> Depiction | None:
        """The nearest unnamed feature that matches. A project builds something new, and takes only a room."""
        wish, survey = self.wish, self.survey
        if kind.id == "sea":
            return self._lettered_on_the_sea()
        is_new = kind.id in ("canal", "dyke") or (wish.role == "project" and not even_if_built)
        matching = [] if is_new else kind.brushes(self.scene)
        if brush in _DISTRICTS and wish.sense.picture:
            matching = [brush]
        empty = survey.rooms() if brush in (*FITTINGS, "room") else []
        options = [
            mark
            for mark in self.unnamed
            if (mark in empty or (brush_of(mark) in matching and brush_of(mark) != "room"))
            and not is_sea(mark)
            and not brush_of(mark).endswith("-wash")
            and (not wish.fixed or cell_of(self.near) in covered(mark))
            and is_on_paper(self._middle_of(mark), 40)
        ]
        if not options:
            return None
        mark = min(options, key=lambda mark: self._unfitness(mark, brush))
        outline = mark.x, mark.y, mark.line
        parts = [mark, *(m for m in self.unnamed if m is not mark and (m.x, m.y, m.line) == outline)]
        fitting = (
            [shapes.stroke(brush, points_of(mark), filled=True)] if mark in empty and brush != "room" else []
        )
        return self._shown(self._middle_of(mark), *fitting, features=parts[:MOST_PARTS])

    def _middle_of(self, mark: Feature) -> complex:
        if mark.filled:
            return centre_of(mark)
        line = spaced(points_of(mark), 20)
        seen = [at for at in line if is_on_paper(at, 60) and self.survey.is_land(cell_of(at))] or line
        return min(
            seen, key=lambda at: abs(at - seen[len(seen) // 2]) + 400 * (not self.survey.is_clear(at, 80))
        )

    def _unfitness(self, mark: Feature, brush: str) -> float:
        """The right brush comes first, and then what is large, near, and not already built on."""
        middle, size = self._middle_of(mark), min(900, extent_of([mark]).longer_side)
        built_on = mark.filled and cell_of(self.capital) in covered(mark)
        nearness = abs(middle - self.near) * (2 if self.mentioned else 0.3)
        crowded = 400 * (not self.survey.is_clear(middle, 90))
        crowded += 900 * (brush != "water" and cell_of(middle) in self.survey.wet)
        return 2000 * (brush_of(mark) != brush) + 1500 * built_on + crowded + nearness - size

    def _lettered_on_the_sea(self) -> Depiction | None:
        survey = self.survey
        if self.wish.fixed:
            return self._shown(self.near) if cell_of(self.near) in survey.wet else None
        wide = Survey(
            [mark for mark in survey.features if is_sea(mark) or brush_of(mark) == "coast"], survey.taken
        )
        return self._shown(wide.clearing(self.near, 130 + 40j, afloat=True)[0]) if survey.sea else None

    def _drawn(self, kind: Kind, brush: str) -> Depiction:
        if kind.id in WAYS:
            return self._line(brush, self._way(kind), 2 if brush == "road" else 1)
        if kind.id in ("wall", "dyke", "border"):
            return self._line(brush, self._barrier(kind), 0 if kind.id == "dyke" else 1)
        if kind.id == "river":
            return self._line(brush, shapes.watercourse(self.survey, self._open_spot(), self.luck), 1)
        is_room = brush in (*FITTINGS, "room")
        half = 78 + 52j if is_room else 200 + 70j if brush in _RIDGES else 130 + 80j
        half *= (
            1.4
            if kind.id in ("sea", "nebula", "desert")
            else 0.7
            if kind.group == "built" and not is_room
            else 1
        )
        if self.wish.fixed:
            middle, half = self.near, half * 0.75
        else:
            middle, half = self.survey.clearing(
                self.near, half, afloat=brush == "coast" and bool(self.survey.sea)
            )
        if is_room and not self.wish.fixed and not self._has_room_for_walls(middle, half):
            return self._taken(kind, brush, even_if_built=True) or self._stamped()
        shown = self._area(kind, brush, middle, half)
        fits = is_room or self.wish.fixed or all(map(self.survey.can_take, shown.strokes))
        return shown if fits else self._stamped()

    def _area(self, kind: Kind, brush: str, middle: complex, half: complex) -> Depiction:
        is_room = brush in (*FITTINGS, "room")
        if kind.id == "valley":
            sides = (shapes.ridge(middle + side * half.imag * 0.8, half, self.luck) for side in (-1j, 1j))
            return self._shown(middle, *(shapes.stroke(brush, side, 0) for side in sides))
        if brush == "constellation":
            stars = (
                middle + complex(n * half.real / 3, self.luck.uniform(-0.6, 0.6) * half.imag)
                for n in range(-2, 3)
            )
            return self._shown(middle, shapes.stroke(brush, list(stars), 0))
        if brush in _RIDGES:
            return self._shown(middle, shapes.stroke(brush, shapes.ridge(middle, half, self.luck)))
        is_square = is_room or brush in _DISTRICTS
        outline = shapes.box(middle, half) if is_square else shapes.blob(middle, half, self.luck)
        brushes = dict.fromkeys((brush, "room") if is_room else (brush,))
        return self._shown(middle, *(shapes.stroke(each, outline, filled=True) for each in brushes))

    def _line(self, brush: str, course: Points, breadth: Breadth) -> Depiction:
        mark = shapes.stroke(brush, course, breadth)
        if brush == "river" and self.scene == "streets":
            mark = replace(mark, breadth=0, motif="waterway")
        if brush == "wall" and self.wish.sense.kind == "dyke":
            mark = replace(mark, motif="dyke")
        return self._shown(self._middle_of(mark), mark)

    def _way(self, kind: Kind) -> Points:
        """Between the places that it names. With fewer, it runs from the capital and past its own spot."""
        survey, ends, via = self.survey, [place.at for place in self.mentioned], self._open_spot()
        if len(ends) == 1:
            others = [town.at for town in self.towns if town.at != ends[0]]
            ends = (
                [self.capital if self.capital in others else min(others, key=lambda at: abs(at - via)), *ends]
                if others
                else []
            )

        def detour(start: complex, end: complex) -> float:
            return (abs(via - start) + abs(end - via)) / (abs(end - start) or 1)

        if not ends:
            start = self.mentioned[0].at if self.mentioned else self.capital
            towns = [] if kind.id == "canal" else [t.at for t in self.towns if detour(start, t.at) < 1.2]
            end = max(towns, key=lambda at: abs(at - start), default=None)
            if end is None:
                end = onward(survey, start, via, stops_at_rivers=kind.id == "canal")
            if kind.id == "tunnel" and self.scene == "streets" and not is_on_paper(end, 40):
                onwards = (at for at in spaced([end, via], 20) if abs(at - start) < _TUNNEL)
                end = next((at for at in onwards if is_on_paper(at, 80)), via)
            ends = [start, via] if end == via else [start, via, end]
        elif self.wish.fixed:
            ends = (
                [ends[0], via, *ends[1:]]
                if len(self.mentioned) > 1 or detour(*ends) < 1.8
                else [ends[1], via]
            )
            if len(ends) > 3:
                ends = [ends[0], *sorted(ends[1:-1], key=lambda at: abs(at - ends[0])), ends[-1]]
        return route(survey, ends, self.scene)

    def _barrier(self, kind: Kind) -> Points:
        wish, survey = self.wish, self.survey
        if len(self.mentioned) > 1:
            return self._way(kind)
        if kind.id == "dyke" and (bank := shapes.bank(survey, self.near, 90 if wish.fixed else WIDTH)):
            return bank
        if kind.id == "wall" and self.scene != "blueprint" and (town := self._town_to_wall()):
            return shapes.ring(survey, town.at, town.size * 0.58 + 22, self.luck)
        length = 170 if self.scene == "blueprint" else 620 if kind.id == "border" else 400
        return shapes.barrier(survey, self._open_spot(), self.capital, length)

    def _town_to_wall(self) -> Neighbour | None:
        walls = [extent_of([mark]) for mark in self.survey.of("wall")]
        bare = [town for town in self.towns if all(abs(wall.middle - town.at) > 70 for wall in walls)]
        if self.wish.fixed:
            return next((town for town in bare if abs(town.at - self.near) < town.size * 0.58 + 70), None)
        if self.wish.sense.picture:  # a wall that the vocabulary knows to be a frontier
            return None
        named = [place for place in self.mentioned if place in self.towns]
        return next((town for town in (named or bare) if town in bare), None)
