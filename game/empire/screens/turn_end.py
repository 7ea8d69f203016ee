"""A turn's last step. The tap that ends the turn also draws the next card, which saves the table a screen."""

from collections import Counter
from dataclasses import replace

import htpy as h

from game.empire.looking_back import recall
from game.empire.model import queries
from game.empire.model.state import State
from game.empire.screens.actions import taken_up
from game.empire.screens.cast import cast_row
from game.empire.screens.oracle import coming_years, pile
from game.empire.screens.step import StepContext, going_on
from game.language import _, capitalised, filled
from game.widgets.desk import StepScreen
from game.widgets.forms import go, text_field
from game.widgets.icon import icon
from game.widgets.teaching import hint


def draws_next(state: State) -> bool:
    """Whether the tablet draws the next card as the turn ends."""
    return queries.card_comes_next(state) and not state.real_cards


def _summing_up(at: StepContext) -> h.Node:
    headline = h.div(".headline")[text_field(replace(at.ask.boxes[1], long=False))]
    return [headline, cast_row(at.state, at.look)]


def _end_button(at: StepContext) -> h.Node:
    state, following = at.state, at.state.seat_after(at.state.seat)
    whose = _("{player} draws") if draws_next(state) else _("{player} is next")
    small = following != state.seat and h.small[filled(whose, player=h.bdi[state.names[following]])]
    button = go(at.ask, [_("End the turn"), small], "primary stacked")
    return [button, (draws_next(state) or not state.top_suit) and going_on("draw", "prompt")]


def event_screen(at: StepContext) -> StepScreen:
    fold = _("Sum up the turn") if at.alone else _("Write it down, or sum up the turn")
    return StepScreen(
        _("Tell the event"),
        at.telling(then=_end_button(at), folded=_summing_up(at), fold=fold),
        at.hint("event"),
        icon("i-scroll-text"),
        taken_up(at),
        h.p(".passage", data_prompt=True)[_("What happens, and how does the empire meet it?")],
        telling=True,
    )


def _this_turn(at: StepContext) -> h.Node:
    began = recall.start_of_turn(at.view)
    news = Counter([] if began is None else recall.news_since(at.view, began))
    lines = [line if times == 1 else f"{line} (×{times})" for line, times in news.items()]
    return (
        bool(lines)
        and h.section(".decade")[
            h.h2[capitalised(at.state.date())], h.ul[(h.li(dir="auto")[line] for line in lines)]
        ]
    )


def end_screen(at: StepContext) -> StepScreen:
    """After a project or a discovery, which were told as they were made."""
    fold = h.details(".fold", open=bool(at.ask.boxes[1].value))[
        h.summary[_("Sum up the turn")], _summing_up(at)
    ]
    if not draws_next(at.state):
        form = at.form(_this_turn(at), fold, then=_end_button(at), narrated=False)
        return StepScreen(_("End the turn"), form, _last_chances(at))
    deck = h.div(".onward")[pile(at), going_on("draw", "prompt")]
    form = at.form(deck, fold, _this_turn(at), then=None, narrated=False)
    return StepScreen(_("Draw a card"), form, _last_chances(at), over=coming_years(at.state))


def _last_chances(at: StepContext) -> h.Element:
    match bool(at.state.armies_in_play), bool(at.look.find("object")):
        case True, True:
            return hint(_("Last chance to move an army, or to object that the action went against a value."))
        case True, False:
            return hint(_("This is the last chance to move an army."))
        case False, True:
            return hint(_("Did the action go against a value? Anyone may object before the turn ends."))
        case _:
            return hint(_("Your next tap ends this turn."))
