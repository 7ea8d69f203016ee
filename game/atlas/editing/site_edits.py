"""Asks the game to move, rename or remove a site. The game holds the one record of each."""

from typing import Literal

from game.atlas.model.map_state import AnyTable
from game.atlas.model.sites import Site
from game.atlas.model.view import MapView
from game.language import _
from game.table.asks import Move
from game.table.fields import cleaned
from game.table.refusal import Refusal


def can_edit(view: MapView, site: Site) -> bool:
    return site.fields is not None and view.edits is not None


def edit_site(
    table: AnyTable, view: MapView, site: Site, what: Literal["move", "rename", "remove"], **answers: str
) -> None:
    if not can_edit(view, site):
        raise Refusal(_("That place cannot be changed just now."))
    if what == "rename" and not cleaned(answers["name"]):
        raise Refusal(_("A place keeps its name until it is given another."))
    form = {name: [value] for name, value in (*(site.fields or ()), *answers.items())}
    table.move(Move(getattr(view.edits, what), form))
