"""Turns the empire's places into the map's sites."""

from binascii import crc32
from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass, replace

from game.atlas.model.sites import SITE, Backdrop, Naming, Site, Stop
from game.empire.model import events as ev
from game.empire.model.moments import open_box
from game.empire.model.pieces import PLACES, Item
from game.empire.model.state import State
from game.empire.model.wants import Stage
from game.empire.view import View

# For each kind, words that find its stamps, and the size of the one that stands in.
_LOOKS = {
    "capital": ("capital", 170),
    "city": ("city town settlement", 92),
    "terrain": ("terrain mountain hills forest", 96),
    "landmark": ("landmark wonder monument", 72),
    "work": ("work infrastructure project", 70),
    "discovery": ("discovery", 60),
    "resource": ("resource", 56),
    "extraction": ("mine forge crane work", 0),
}


@dataclass(slots=True)
class _Cache:
    """The sites that were last worked out, and the items and the symbol that they came from."""

    items: object = None
    symbol: str = ""
    sites: tuple[Site, ...] = ()


_cache = _Cache()


def is_sited(item: Item) -> bool:
    """Whether the item is on the map."""
    if item.kind in PLACES:
        return True
    return item.kind in ("resource", "extraction") and bool(item.spot or item.name)


def _moment(box: str, nth: int) -> str:
    """Names the nth place that one step of the story makes. Marks store this, so it never changes."""
    return f"{crc32(f'{box}/{nth}'.encode()):08x}"


def next_moment(state: State) -> str:
    """The moment of the place that the step which play waits for would make."""
    return _moment(open_box(state), 1)


def _number_of(view: View, state_index: int) -> int:
    """The number of the step that led to that state."""
    return view.steps[state_index - 1].number if state_index else 0


def _id_came_up(view: View, piece_id: int) -> int:
    """The number of the step after which this was the next id. Terrain is drawn from then on."""
    return _number_of(view, bisect_left(view.states, piece_id, key=lambda state: state.next_id))


class _Record:
    """What has happened to one item, gathered step by step."""

    def __init__(self, item: Item, moment: str, number: int) -> None:
        self.item, self.moment = item, moment
        self.trail = [Stop(number, item.spot)]
        self.namings = [Naming(item.name, item.spot)]
        self.gone: int | None = None
        self.lost = False

    def change(self, item: Item, number: int, with_labels: bool) -> None:
        was, self.item = self.item, item
        if item.spot != was.spot:
            self.trail.append(Stop(number, item.spot))
        if not with_labels and (item.name, item.spot) != (was.name, was.spot):
            self.namings = [Naming(item.name, item.spot)]
        elif item.name != was.name:
            self.namings[-1:] = replace(self.namings[-1], until=number), Naming(item.name, item.spot)

    def remove(self, number: int, year: int, by_a_rule: bool) -> None:
        self.namings[-1] = replace(self.namings[-1], until=number)
        self.gone, self.lost = year, by_a_rule

    def site(self, view: View) -> Site:
        item, state = self.item, view.state
        words, size = _LOOKS[item.kind]
        return Site(
            item.key,
            item.name,
            _id_came_up(view, item.id) if item.kind == "terrain" else self.trail[0].number,
            item.spot,
            state.year_of(item.turn),
            self.gone,
            item.kind,
            item.stamps or words,
            size,
            state.symbol if item.kind == "capital" else "",
            item.ruined,
            (("piece", str(item.id)), ("state", "untapped" if item.untapped else "extracted")),
            self.moment,
            self.lost,
            tuple(self.trail),
            tuple(self.namings),
            item.depiction,
            card_text="" if item.depiction else view.states[0].oracle.eras[0].text,
        )


def _records(view: View) -> dict[int, _Record]:
    """Every item of a kind that can be on the map, by id, whether or not it is still in the story."""
    records, made = dict[int, _Record](), Counter[str]()
    for step, before, after in zip(view.steps, view.states, view.states[1:], strict=False):
        if after.items is before.items:
            continue
        for event in step.events:
            if isinstance(event, ev.Removed) and event.id in records:
                records[event.id].remove(step.number, after.year, by_a_rule=event.cause != "edit")
            elif isinstance(event, ev.Depicted) and event.id in records:
                records[event.id].item = replace(records[event.id].item, depiction=event.depiction)
            elif isinstance(event, ev.Added | ev.Changed) and isinstance(told := event.piece, Item):
                if told.kind not in _LOOKS:
                    continue
                item = next((each for each in reversed(after.items) if each.id == told.id), told)
                if isinstance(event, ev.Added):
                    box = open_box(before) + (f"/by-hand/{item.kind}" if event.cause == "edit" else "")
                    made[box] += 1
                    records[item.id] = _Record(item, _moment(box, made[box]), step.number)
                elif item.id in records:
                    records[item.id].change(item, step.number, event.with_labels)
    return records


def sites_of(view: View) -> tuple[Site, ...]:
    """Every place that the story has had, and the feature of the land that a player is drawing now.

    It is the same tuple until an item changes, so that most taps cost the map nothing.
    """
    state = view.state
    if _cache.items is not state.items or _cache.symbol != state.symbol:
        _cache.sites = tuple(each.site(view) for each in _records(view).values() if is_sited(each.item))
        _cache.items, _cache.symbol = state.items, state.symbol
    return (*_cache.sites, feature) if (feature := feature_to_come(view)) else _cache.sites


def feature_to_come(view: View) -> Site | None:
    """The feature of the land that a player is asked for. It is drawn first, and named afterwards."""
    state = view.state
    if not (state.wants and isinstance(want := state.wants[0], Stage) and want.kind == "terrain"):
        return None
    since, words = _id_came_up(view, state.next_id), _LOOKS["terrain"][0]
    return Site(f"{SITE}{state.next_id}", "", since, None, words=words, moment=next_moment(state))


def _is_laid_out(state: State) -> bool:
    """Whether everyone has had their turn at the terrain. The capital then needs some land to stand on."""
    return state.founded or (
        bool(state.seats)
        and not any(isinstance(want, Stage) and want.kind in ("geography", "terrain") for want in state.wants)
    )


def seating(view: View) -> ev.Seated | None:
    step = view.steps[bisect_left(view.states, True, key=lambda state: bool(state.seats)) - 1]
    return next((event for event in step.events if isinstance(event, ev.Seated)), None)


def backdrop(view: View) -> Backdrop | None:
    """The sketch that stands in for the land if nobody draws any."""
    if not _is_laid_out(view.state):
        return None
    if (seated := seating(view)) is None or seated.bare_paper:
        return None
    since = _number_of(view, bisect_left(view.states, True, key=_is_laid_out))
    return Backdrop(view.state.sketch, since, seated.sketches)
