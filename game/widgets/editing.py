"""The buttons at the foot of an editor whose form saves itself."""

from htpy import Element, button, div

from game.language import _
from game.widgets.icon import icon


def done_button() -> Element:
    """Submits the form, so that a refusal keeps the editor open."""
    return button(".primary", type="submit", name="done", value="yes", formnovalidate=True)[_("Done")]


def editor_actions(put_back: str, changed: bool) -> Element:
    """Until something has `changed`, the styles show "Put it back" only beside a refused text."""
    return div(".actions.editor-actions")[
        done_button(),
        button(class_={"unchanged": not changed}, type="submit", name="put-back", value="yes")[
            icon("i-undo-2"), put_back
        ],
    ]
