"""The offer to play on, the legacy, and the finished game."""

from collections.abc import Mapping
from dataclasses import dataclass

import htpy as h

from game.empire.looking_back.names import empire_name
from game.empire.looking_back.stats_chart import stats_chart
from game.empire.model import moments
from game.empire.oracle.cards import SUITS
from game.empire.screens.oracle import last_headline
from game.empire.screens.step import StepContext
from game.empire.view import View
from game.language import N_, _, capitalised, filled, ngettext
from game.widgets.controls import opens
from game.widgets.desk import StepScreen
from game.widgets.ending import epilogue, keepsakes
from game.widgets.forms import go
from game.widgets.icon import icon

CHART_WIDTH = 440


@dataclass(frozen=True, slots=True)
class _EndingText:
    title: str
    symbol: str
    passage: str = ""
    conclude: str = ""
    play_on: str = ""


_ENDING_TEXTS = {
    "golden-age": _EndingText(
        N_("A golden age"),
        "i-sun",
        N_(
            "Ten turns of glory, unbroken. No power in the world is your equal: you have won. "
            "A historian could lay down the pen here, at high noon. But what does the afternoon hold?"
        ),
        N_("End in glory"),
        N_("See what comes after"),
    ),
    "revolt": _EndingText(
        N_("The empire falls"),
        "i-flame",
        N_(
            "The anger has gone on too long, and tonight the guards open the doors. The old order is "
            "finished. This can be the last page. Or someone can climb onto the rubble and start giving "
            "orders."
        ),
        N_("Let it fall"),
        N_("Rise from the ashes"),
    ),
    "deck": _EndingText(
        N_("The oracle is silent"),
        "i-moon-star",
        N_(
            "The last card has been turned, and the greatest work of all still stands in its scaffolding. "
            "You may leave it so, for ever almost finished. Or stay a little longer, and see the world "
            "change."
        ),
        N_("Leave it unfinished"),
        N_("See it through"),
    ),
    "breakthrough": _EndingText(N_("The world is changed"), "i-sparkles"),
    "concluded": _EndingText(N_("The pen is laid down"), "i-feather"),
}


def play_on_screen(at: StepContext) -> StepScreen:
    def way(words: str, detail: str, choice: str) -> h.Element:
        return go(at.ask, h.span(".words")[h.strong[words], h.small[detail]], "option", choice=choice)

    close, cards = _ENDING_TEXTS[at.ask.about], sum(map(at.state.cards_left, SUITS))
    ahead = ngettext(
        "Play on, with {count} card left. This ending will not come again.",
        "Play on, with {count} cards left. This ending will not come again.",
        cards,
    )
    ways = h.div(".ways")[
        way(close.play_on, ahead if cards else _("Play on, without cards."), "play-on"),
        way(close.conclude, _("Conclude, and tell the empire’s legacy."), "conclude"),
    ]
    return StepScreen(
        close.title,
        [at.choosing(ways), stats_chart(at.view.states, CHART_WIDTH)],
        at.hint("play-on"),
        icon(close.symbol),
        capitalised(at.state.date()),
        h.p(".passage")[close.passage],
        grand=True,
    )


def legacy_screen(at: StepContext) -> StepScreen:
    close = _ENDING_TEXTS[at.state.ending or "concluded"]
    headline = last_headline(at)
    if at.alone:
        keeper, fold = None, _("Sum up the turn") if headline else ""
    else:
        keeper, fold = h.div(".tags")[at.controls("keeper")], _("Write it down, or say who keeps the map")
    return StepScreen(
        _("The empire’s legacy"),
        at.telling(then=at.go(_("Close the book")), folded=[keeper, headline], fold=fold),
        at.hint("legacy"),
        icon(close.symbol),
        f"{capitalised(at.state.date())}: {close.title}",
        h.p(".passage", data_prompt=True)[_("What did it leave behind?")],
        telling=True,
    )


def finished(view: View, told: Mapping[str, str]) -> StepScreen:
    state = view.state
    assert state.ending and state.legacy
    close, legacy = _ENDING_TEXTS[state.ending], told.get(moments.legacy(state), "")
    onward = h.div(".afterwards")[
        keepsakes(),
        h.button(opens("saga"))[icon("i-landmark"), _("Fight to rule it, in Dynasty")],
        h.button(opens("again"))[icon("i-sunrise"), _("Begin a new age on this map")],
        epilogue(),
    ]
    lead = [
        legacy and h.p(".passage", dir="auto")[legacy],
        h.p[filled(_("{player} keeps the map, for good."), player=h.bdi[state.names[state.legacy.keeper]])],
    ]
    over = _("{ending}, after {span}", ending=close.title, span=state.setting.turn.span(state.turns))
    content = [onward, stats_chart(view.states, CHART_WIDTH)]
    return StepScreen(empire_name(state), content, None, icon(close.symbol), over, lead, grand=True)
