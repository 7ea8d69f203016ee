"""The map of an empire that came with one, with a pin for each scene that was given a place."""

from htpy import button, div

from game.atlas.model.view import Hand, MapView, Token
from game.box.screen import Look
from game.dynasty.model.state import Court
from game.dynasty.screens.step import StepScreen
from game.widgets.controls import closes
from game.widgets.forms import ask_form, control, go
from game.widgets.teaching import hint


def map_view(court: Court) -> MapView:
    pins = tuple(
        Token(
            f"scene-{number}",
            "pin",
            conflict.spot,
            " against ".join(court.houses[seat].name for seat in conflict.sides),
            number,
            conflict.sides[0],
        )
        for number, conflict in enumerate(court.conflicts, 1)
        if conflict.spot
    )
    return MapView(Hand(None, "", court.inherited.year if court.inherited else 0), pins, drawable=False)


def pinning(look: Look) -> StepScreen:
    ask, back = look.find("pin"), button(closes())["Back to the court"]
    if ask is None:
        return StepScreen("The map", "The map is on the table.", div(".actions")[back])
    return StepScreen(
        "Where does this happen?",
        "The map is on the table. Choose a place for this scene.",
        [
            hint("Move the marker to the place. The chronicle will remember it."),
            ask_form(ask, control(ask.field("spot")), div(".actions")[go(ask, "Pin it here"), back]),
        ],
    )
