"""Empire's modals, by the name that opens each."""

from htpy import Node

from game.box.screen import Look
from game.empire.screens.cast import cast
from game.empire.screens.panels import lists, place, table_talk
from game.empire.view import View

_PANELS = {
    "stats": lists.stats,
    "lists": lists.lists,
    "add": lists.add,
    "place": place.place,
    "fight": place.fight,
    "cast": cast,
    "object": table_talk.objection,
    "seats": table_talk.seats,
    "conclude": table_talk.conclude,
}


def panel(view: View, look: Look) -> Node:
    draw = _PANELS.get(look.panel.get("name", ""))
    return draw(view, look) if draw else None
