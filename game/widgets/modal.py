"""A modal laid over the screen. The page makes the rest inert; Escape or a tap outside closes it."""

from htpy import Element, Node, dialog, div, h2

from game.language import _
from game.widgets.controls import closes, icon_button

LONG_TITLE = 40


def modal(title: str, *content: Node, wide: bool = False, class_: str = "") -> Element:
    # The dialog itself is the backdrop, and its one child the modal.
    return dialog("#modal", class_=class_, open=True, aria_modal="true", aria_labelledby="modal-title")[
        div(class_=["modal", {"wide": wide}])[
            div(".modal-head")[
                h2("#modal-title", class_={"long": len(str(title)) > LONG_TITLE}, tabindex="-1", dir="auto")[
                    title
                ],
                icon_button("i-x", _("Close"), closes()),
            ],
            div(".modal-body", tabindex="0", role="group", aria_labelledby="modal-title")[content],
        ]
    ]
