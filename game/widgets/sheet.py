"""A sheet laid over the screen. The page opens it as a modal dialog; Escape or a tap outside closes it."""

from htpy import Element, Node, dialog, div, h2, header

from game.widgets.controls import closes, icon_button


def sheet(title: str, *content: Node, wide: bool = False) -> Element:
    return dialog("#sheet.sheet", class_={"wide": wide}, aria_labelledby="sheet-title")[
        header[h2("#sheet-title", tabindex="-1", dir="auto")[title], icon_button("i-x", "Close", closes())],
        div(".sheet-body", tabindex="0")[content],
    ]
