"""What every game's last screen offers first. game/app/story/ending.py draws the panels."""

from htpy import Node, button

from game.language import _
from game.widgets.controls import opens
from game.widgets.icon import icon


def keepsakes() -> Node:
    """The poster, and then the book."""
    return [
        button(".primary", opens("poster"))[icon("i-image"), _("See the poster")],
        button(opens("story"))[icon("i-book-open"), _("Read the chronicle")],
    ]
