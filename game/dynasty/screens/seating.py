"""Taking seats, in the whole set-up and in Play now."""

from collections.abc import Sequence

from htpy import Node, button, details, div, p, summary

from game.chronicle.sentences import Name
from game.dynasty.lid import LID
from game.dynasty.model.court import Court
from game.dynasty.screens.heraldry import with_names
from game.dynasty.screens.step import StepScreen
from game.dynasty.screens.terms import with_terms
from game.language import _
from game.table.asks import Ask
from game.table.fields import Choices
from game.table.words import Words
from game.widgets.forms import control
from game.widgets.seating import Way, seating_form, ticking, ticks, usual_ways


def seating_help(ask: Ask) -> Node:
    """The tip for five, which the styles show when it applies, and the seats for rivals."""
    rivals = ask.field("rivals")
    assert isinstance(rivals, Choices)
    five = div(".for-five")[
        p[_("With five, someone always misses a conflict.")],
        button(".chip", ticks({"missed": "always"}))[_("Give them a point for it")],
    ]
    return [
        five,
        details(".fold.rival-seats", open=bool(rivals.default))[
            summary[_("Fewer of you than seats?")],
            p[with_terms(_("A {rival} picks and bids for itself, and one of you gives it a voice."))],
            control(rivals),
        ],
    ]


def seats(court: Court, asks: Sequence[Ask], told: Words) -> StepScreen:
    ask = ticking(asks[0], dict(LID.recommended))
    ways = usual_ways(
        Way(_("One round, ready made. About an hour."), LID.recommended + LID.quick),
        Way(_("Two rounds, 2 to 3 hours. A missed conflict earns a point."), LID.recommended),
        _("Two rounds. A missed conflict earns nothing."),
    )
    return StepScreen(
        with_names(_("Who would rule {empire}?"), empire=Name(court.empire.name))
        if court.empire.name
        else _("Who is playing?"),
        _("Choose the seats."),
        seating_form(ask, seating_help(ask), told=told, ways=ways),
    )
