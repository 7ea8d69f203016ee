"""The way to a table's own map, for the steps at which a game lays out its land."""

from htpy import Element, button

from game.language import _
from game.widgets.controls import opens
from game.widgets.icon import icon


def own_map_button() -> Element:
    return button(".quiet", opens("own-map"))[icon("i-camera"), _("Our own map")]
