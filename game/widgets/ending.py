"""What every game's last screen offers first. game/app/story/ending.py draws the panels."""

from htpy import Node, button

from game.language import _
from game.widgets.controls import does, opens
from game.widgets.icon import icon


def keepsakes() -> Node:
    """The poster, and then the book."""
    return [
        button(".primary", opens("poster"))[icon("i-image"), _("See the poster")],
        button(opens("story"))[icon("i-book-open"), _("Read the chronicle")],
    ]


def epilogue() -> Node:
    """For a game that leaves a world behind. It begins the short game that can follow any such."""
    return button(does("begin-sequel", epilogue="yes"))[icon("i-moon-star"), _("Tell its last night")]
