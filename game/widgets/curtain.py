"""The hand-over. It is drawn from the public view, so it cannot hold a secret."""

from htpy import Element, Node, bdi, button, div, h1, p, section

from game.language import _, filled
from game.widgets.controls import does


def curtain(seat: int, name: str, emblem: Node, why: Node) -> Element:
    return section(f"#curtain-{seat}.curtain", data_seat=seat)[
        div(".emblem")[emblem],
        h1(tabindex="-1", data_focus=True)[filled(_("Pass to {name}"), name=bdi[name])],
        p[why],
        # The page holds this disabled for a moment, so that a double tap cannot lift it.
        button(".primary", does("lift", seat=seat), data_move=True, data_arm=True)[
            filled(_("Only {name} is looking"), name=bdi[name])
        ],
    ]
