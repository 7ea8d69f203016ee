"""A player meets their ready-made dynasty when they first need a scheme, and goes on in one tap."""

from dataclasses import replace

from htpy import Node, bdi, button, details, div, li, p, small, summary, ul

from game.dynasty.asks.play import ANY_MIX
from game.dynasty.model.house import House
from game.dynasty.screens import private
from game.dynasty.screens.heraldry import crest, with_names
from game.dynasty.screens.step import StepScreen, onward
from game.dynasty.screens.terms import with_terms
from game.dynasty.view import View
from game.language import _, filled
from game.table.asks import Ask
from game.widgets.controls import does
from game.widgets.teaching import hint


def _introduction(house: House) -> Node:
    dynasty = house.dynasty
    return div(".meeting")[
        crest(house),
        p(".told", dir="auto")[dynasty.motive],
        p[filled(_("Bound by: {trait}"), trait=bdi[dynasty.trait])],
        ul(aria_label=_("Leaders"))[
            (li[bdi[leader.name], small(dir="auto")[leader.role]] for leader in dynasty.leaders)
        ],
    ]


def _how_to_read() -> Node:
    return hint(_("Read a scheme as loosely as you like. “They” is whoever you face."))


def hand(view: View, ask: Ask) -> StepScreen:
    """With sheets there is no hand to see, and this step is only the meeting."""
    if view.court.options.schemes == "cards":
        return private.hand(view, ask)
    house = view.court.houses[view.seat or 0]
    what = _("A {scheme} is a plot to play against another dynasty. You pick one of three each time.")
    return StepScreen(
        with_names(_("You lead {dynasty}"), dynasty=house),
        _("A private screen for {player}.", player=house.player),
        [_introduction(house), hint(with_terms(what)), _how_to_read(), onward(ask, _("Show me my schemes"))],
        house,
        grand=True,
    )


def draw(view: View, ask: Ask) -> StepScreen:
    by_deck = private.draw(view, ask)
    if not view.court.options.draws_late or view.mine.mix:
        return by_deck
    house = view.court.houses[view.seat or 0]
    first_time = view.court.round == 1
    deal = button(".primary", does("move", ask=ask.id, suit=ANY_MIX), data_move=True)[_("Deal me a hand")]
    return replace(
        by_deck,
        title=with_names(_("You lead {dynasty}"), dynasty=house) if first_time else by_deck.title,
        content=[
            first_time and _introduction(house),
            hint(with_terms(_("A {scheme} is a plot to play against another dynasty. You hold four."))),
            _how_to_read(),
            div(".actions.dealing")[deal],
            details(".fold.own-mix")[summary[_("Choose my own mix")], by_deck.content],
        ],
        grand=True,
    )
