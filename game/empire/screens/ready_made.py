"""Quick founding's one screen: the world as it was dealt, with every name open to change."""

import htpy as h

from game.atlas.model.photos import own_map_since
from game.box.screen import Look
from game.empire.model.state import State
from game.empire.screens.step import StepContext, answering, going_on
from game.language import _
from game.table.fields import Choice, Text
from game.widgets.desk import StepScreen
from game.widgets.forms import control
from game.widgets.icon import icon
from game.widgets.own_map import own_map_button


def _lines(at: StepContext, heading: str, kind: str) -> h.Node:
    """The boxes for one kind of thing. A shared list gives each the setting's other ideas."""
    boxes = [f for f in at.ask.fields if isinstance(f, Text) and f.name.partition("-")[0] == kind]
    if not boxes:
        return None
    return h.fieldset(".field.dealt")[
        h.legend[heading],
        h.div[
            (
                h.input(
                    type="text",
                    name=box.name,
                    value=box.value,
                    placeholder=box.placeholder,
                    list=f"ideas-{kind}",
                    dir="auto",
                    aria_label=f"{box.label} {number}" if len(boxes) > 1 else box.label,
                )
                for number, box in enumerate(boxes, 1)
            )
        ],
        h.datalist(id=f"ideas-{kind}")[(h.option(value=idea) for idea in boxes[0].suggestions)],
    ]


def _another_land(state: State, look: Look) -> h.Node:
    """A button that sketches the setting's next land."""
    ask = look.find("resketch")
    if ask is None or not isinstance(field := ask.field("land"), Choice):
        return None
    lands = [option.value for option in field.options]
    following = lands[(lands.index(state.sketch) + 1) % len(lands)] if state.sketch in lands else lands[0]
    return h.button(".quiet", answering(ask, land=following), data_repeats=True)[
        icon("i-wand-sparkles"), _("Another map")
    ]


def other_starts(state: State, look: Look) -> h.Node:
    """For the desk's foot. The last sends the form without going on to draw a card."""
    return [
        own_map_since(look.told) is None and _another_land(state, look),
        own_map_button(),
        h.button(".quiet", type="submit", name="then", value="")[icon("i-layers"), _("We use real cards")],
    ]


def ready_made_screen(at: StepContext) -> StepScreen:
    more = h.details(".fold")[
        h.summary[_("Capital, resources and first turn")],
        _lines(at, _("Its capital"), "capital"),
        _lines(at, _("It is rich in"), "resource"),
        len(at.state.seats) > 1 and h.div(".tags")[control(at.ask.field("first"))],
    ]
    form = at.form(
        _lines(at, _("Its people hold dear"), "value"),
        _lines(at, _("Its trouble"), "conflict"),
        more,
        going_on("draw"),
        then=at.go(_("Let history begin")),
        narrated=False,
    )
    lead = [h.p[_("Read it aloud. Tap any line to change it.")], _lines(at, _("It is called"), "name")]
    return StepScreen(_("Here is your empire"), form, lead=lead)
