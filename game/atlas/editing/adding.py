"""Adds a new mark to the map, as part of a site's drawing if it is meant for one.

A site is a place that the game records, and an offer is the game's request for a drawing of one. A hand says
who draws, in which year and of which site. `Shown` is the map as displayed, and `MapView` the game's part.
"""

from collections.abc import Sequence
from dataclasses import replace

from game.atlas.editing.aiming import is_small, site_under
from game.atlas.editing.gestures import understood
from game.atlas.editing.reading import NUMBERS, Fields, read_mark
from game.atlas.editing.settling import settled
from game.atlas.editing.shown import Shown
from game.atlas.editing.site_edits import can_edit, edit_site
from game.atlas.model.depictions import PLAIN_MARK, PLAIN_SIZE
from game.atlas.model.map_state import add, map_state_of
from game.atlas.model.marks import (
    Change,
    Ink,
    Label,
    Mark,
    MovedItsSite,
    OverBackdrop,
    Stamp,
    Stroke,
    Terrain,
    Wash,
    mark_id,
)
from game.atlas.model.sites import AHEAD, Site
from game.atlas.model.view import MapView, Offer
from game.atlas.places.belonging import on_paper
from game.atlas.places.extents import extent_of
from game.atlas.rendering.cost import check_room
from game.atlas.rendering.lettering import centre_inside
from game.atlas.stamping import stamps
from game.language import _
from game.table import limits
from game.table.fields import sent
from game.table.refusal import Refusal

CAPITAL_SIZE, PLACE_SIZE = 190, 90  # of a stamp that answers an offer
_MOVES_SITE = 110  # map units: a drawing begun this far from its site moves the site there
_KINDS: dict[str, type[Mark]] = {"ink": Ink, "wash": Wash, "terrain": Terrain, "stamp": Stamp, "label": Label}
_MARK_FIELDS = (*NUMBERS, "line", "colour", "brush", "stamp", "name", "lettering")


def draw(shown: Shown, view: MapView, fields: Fields, offer: Offer | None) -> str:
    """Adds a mark and returns its id. `offer` is the one that the player chose to answer, if any."""
    table, map_state = shown.table, map_state_of(shown.table)
    mark, hand = _new_mark(shown, fields), offer.hand if offer else view.hand
    site = shown.sites.get(hand.about)
    if offer is None and site is None:
        offers = _active_offers(shown, view, fields)
        if site := site_under(mark, shown, view, offers):
            offer = offers.get(site.key)
            hand = offer.hand if offer else replace(hand, about=site.key)
            spot = (offer and offer.spot) or shown.layout.spots[site.key]
            mark = replace(mark, x=spot.x, y=spot.y) if isinstance(mark, Stamp) else mark
    mark = replace(mark, by=hand.name[: limits.NAME], year=hand.year, about=hand.about)
    if isinstance(mark, Stamp) and offer and not shown.is_drawn(hand.about):
        default_size = CAPITAL_SIZE if offer.large else PLACE_SIZE
        size = mark.size if "size" in fields else PLAIN_SIZE if mark.stamp == PLAIN_MARK else default_size
        # A site's stamp is shown with the site's name.
        name = "" if site else mark.name or offer.name[: limits.NAME]
        mark = replace(mark, name=name, emblem=offer.symbol, size=size)
    check_room(map_state.marks.values(), [mark])
    # The first stroke on a sketched land keeps that sketch for good.
    extra_changes = (
        [OverBackdrop()] if shown.backdrop and not map_state.first_stroke and isinstance(mark, Stroke) else []
    )
    if site:
        return _draw_for(shown, view, site, mark, offer, extra_changes)
    if isinstance(mark, Label):
        mark = shown.anchored_by_name(replace(mark, id=mark_id(table.next_number)))
    elif view.placing and offer is None and isinstance(mark, Ink) and is_small(mark, CAPITAL_SIZE):
        # A small sketch, made while a form asks where a new site goes, waits to become that site.
        mark = replace(mark, about=AHEAD, moment=view.placing)
    return add(table, [mark], *extra_changes)


def _new_mark(shown: Shown, fields: Fields) -> Mark:
    if (kind := _KINDS.get(sent(fields, "kind"))) is None:
        raise Refusal(_("The map has no such tool."))
    mark = read_mark(kind, {"id": "0"}, fields, _MARK_FIELDS)
    if isinstance(mark, Stamp) and mark.stamp not in stamps.CATALOGUE:
        raise Refusal(_("There is no such stamp."))
    if isinstance(mark, Wash | Terrain):
        return understood(mark, [*shown.backdrop, *map_state_of(shown.table).ground.values()])
    if isinstance(mark, Label):
        return replace(mark, x=centre_inside(mark.x, mark.name, mark.lettering, mark.size))
    return mark


def _active_offers(shown: Shown, view: MapView, fields: Fields) -> dict[str, Offer]:
    """The recent offers, and the one that the page is showing, by key."""
    year, turn, on_screen = view.hand.year, shown.table.setting.turn.length, sent(fields, "asked")
    return {o.hand.about: o for o in view.offers if o.is_recent(year, turn) or o.hand.about == on_screen}


def _draw_for(
    shown: Shown, view: MapView, site: Site, mark: Mark, offer: Offer | None, extra_changes: Sequence[Change]
) -> str:
    """Adds a mark to a site's drawing. A drawing that is begun somewhere else takes the site there."""
    table, spot, extent = shown.table, shown.spot_of(site.key), extent_of([mark])
    middle, mark = on_paper(extent.middle.real, extent.middle.imag), replace(mark, moment=site.moment)
    expected = (offer and offer.spot) or spot
    if expected is None or isinstance(mark, Stamp):
        elsewhere = middle != expected
    else:
        elsewhere = extent.distance_to(complex(expected.x, expected.y)) > _MOVES_SITE
    if spot and (not elsewhere or shown.is_drawn(site.key)):
        # The drawing's other marks are stored again with their own anchors, so that they stay put.
        rest = settled(shown, shown.drawing_of(site.key)[:1]).values()
        return add(table, [replace(mark, anchor=spot)], *extra_changes, *rest)
    if site.spot is None or not can_edit(view, site):
        return add(table, [replace(mark, anchor=site.spot or middle)], *extra_changes)
    edit_site(table, view, site, "move", spot=str(middle))
    try:
        return add(table, [replace(mark, anchor=middle)], *extra_changes, MovedItsSite())
    except Refusal:
        table.undo()  # The mark was refused, so the site's move is taken back.
        raise


def change_picture(shown: Shown, view: MapView, fields: Fields) -> str:
    """Shows a site by another stamp, in place of its stand-in or of the one stamp that is all of it."""
    site, stamp = shown.sites.get(sent(fields, "key")), sent(fields, "stamp")
    if stamp not in stamps.CATALOGUE:
        raise Refusal(_("There is no such stamp."))
    if site is None or (spot := shown.spot_of(site.key)) is None:
        raise Refusal(_("That is no longer on the map."))
    size = PLAIN_SIZE if stamp == PLAIN_MARK else site.size or PLACE_SIZE
    size = site.depiction.held(size) if site.depiction else size
    if not shown.is_drawn(site.key):
        mark = Stamp(id="0", x=spot.x, y=spot.y, by=view.hand.name[: limits.NAME], stamp=stamp, size=size)
        return add(
            shown.table, [replace(mark, year=site.year, about=site.key, anchor=spot, moment=site.moment)]
        )
    stored = map_state_of(shown.table).marks[shown.drawing_of(site.key)[0].id]
    if not isinstance(stored, Stamp):
        raise Refusal(_("That place cannot be changed just now."))
    size = size if PLAIN_MARK in (stamp, stored.stamp) else stored.size
    shown.table.draw(replace(stored, stamp=stamp, size=size))
    return stored.id
