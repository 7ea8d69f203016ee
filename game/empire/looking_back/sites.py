"""The empire's places as the map takes them."""

from bisect import bisect_left
from collections.abc import Sequence

from game.atlas.model.sites import Backdrop, Site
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
_latest: tuple[object, str, tuple[Site, ...]] = ((), "", ())


def is_sited(item: Item) -> bool:
    if item.kind in PLACES:
        return True
    return item.kind in ("resource", "extraction") and bool(item.spot or item.name)


def _number_of(view: View, state_index: int) -> int:
    """Of the step that led to that state."""
    return view.steps[state_index - 1].number if state_index else 0


def since(view: View, piece_id: int, drawn_first: bool = False) -> int:
    """A feature of the land is drawn before it is named, so it dates from when its id came up."""
    return _number_of(view, bisect_left(view.states, piece_id + (not drawn_first), key=lambda s: s.next_id))


def site_of(view: View, item: Item, gone: int | None = None) -> Site:
    state, (words, size) = view.state, _LOOKS[item.kind]
    return Site(
        item.key,
        item.name,
        since(view, item.id, drawn_first=item.kind == "terrain"),
        item.spot,
        state.year_of(item.turn),
        gone,
        item.kind,
        item.stamps or words,
        size,
        state.symbol if item.kind == "capital" else "",
        item.ruined,
        (("piece", str(item.id)), ("state", "untapped" if item.untapped else "extracted")),
    )


def feature_to_come(view: View) -> Site:
    """While a player is drawing it."""
    number = view.state.next_id
    return Site(
        f"entry-{number}", "", since(view, number, drawn_first=True), None, words=_LOOKS["terrain"][0]
    )


def standing_sites(view: View) -> tuple[Site, ...]:
    """The same tuple until an item changes, so that most taps cost the map nothing."""
    global _latest
    state = view.state
    if _latest[0] is not state.items or _latest[1] != state.symbol:
        _latest = state.items, state.symbol, sites_of(view, state.items)
    return _latest[2]


def sites_of(view: View, items: Sequence[Item]) -> tuple[Site, ...]:
    return tuple(site_of(view, item) for item in items if is_sited(item))


def _is_laid_out(state: State) -> bool:
    """Everyone has had their turn at the terrain, and the capital needs some land to stand on."""
    return state.founded or (
        bool(state.seats)
        and not any(isinstance(want, Stage) and want.kind in ("geography", "terrain") for want in state.wants)
    )


def backdrop(view: View) -> Backdrop | None:
    """A map from format 1 keeps its bare paper."""
    if not _is_laid_out(view.state) or view.from_format_one:
        return None
    return Backdrop(view.state.sketch, _number_of(view, bisect_left(view.states, True, key=_is_laid_out)))
