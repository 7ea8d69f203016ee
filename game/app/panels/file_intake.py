"""Taking in a file by picker, drop or paste, and saying what came of it."""

from collections.abc import Sequence

from htpy import Element, Node, b, bdi, button, form, h3, input, label, li, section, span, textarea, ul

from game.widgets.icon import icon

Placed = Sequence[tuple[str, str]]  # where, and what


def picker(words: str, action: str, limit: int, primary: bool = True) -> Element:
    """While it is in view, a file that is dropped or pasted goes to `action` too."""
    return label(class_=["button", {"primary": primary}])[
        icon("i-upload"), words, input(type="file", multiple=True, data_file=action, data_limit=limit)
    ]


def paste_field(id_: str, action: str, invitation: str, words: str) -> Element:
    """`id_` is new whenever the field should be empty again."""
    return form(".deck-paste", id=id_, data_do=action)[
        textarea(
            name="text",
            rows=1,
            required=True,
            wrap="off",
            spellcheck="false",
            aria_label=invitation,
            placeholder=invitation,
        ),
        button(type="submit")[words],
    ]


def report_of(file: str, imported: bool, *content: Node) -> Element:
    return section(".file-report")[
        h3[icon("i-circle-check" if imported else "i-life-buoy"), bdi[file]], content
    ]


def listed(found: Placed, kind: str = "") -> Node:
    return (
        bool(found)
        and ul(f".deck-problems{kind}")[(li[where and b[where], span[what]] for where, what in found)]
    )
