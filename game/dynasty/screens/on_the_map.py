"""The map of an empire that came with one, with a pin for each scene that was given a place."""

from htpy import button, div

from game.atlas.model.view import Hand, MapView, Token
from game.box.screen import Look
from game.dynasty.model.court import Court
from game.dynasty.screens.heraldry import in_words
from game.dynasty.screens.step import StepScreen
from game.language import _
from game.widgets.controls import closes
from game.widgets.forms import ask_form, control, go
from game.widgets.teaching import hint


def map_view(court: Court) -> MapView:
    pins = tuple(
        Token(
            f"scene-{number}",
            "pin",
            conflict.spot,
            in_words(
                _("{active} against {opposing}"),
                active=court.houses[conflict.sides[0]],
                opposing=court.houses[conflict.sides[1]],
            ),
            number,
            conflict.sides[0],
        )
        for number, conflict in enumerate(court.conflicts, 1)
        if conflict.spot
    )
    return MapView(Hand(None, "", court.inherited.year if court.inherited else 0), pins, drawable=False)


def pinning(look: Look) -> StepScreen:
    ask, back = look.find("pin"), button(closes())[_("Back to the game")]
    if ask is None:
        return StepScreen(_("The map"), _("The map is on the table."), div(".actions")[back])
    return StepScreen(
        _("Where does this happen?"),
        _("The map is on the table. Choose a place for this scene."),
        [
            hint(_("Move the marker to the place. The chronicle will remember it.")),
            ask_form(ask, control(ask.field("spot")), div(".actions")[go(ask, _("Pin it here")), back]),
        ],
    )
