"""The modals for objecting, for joining or leaving, and for concluding early."""

import htpy as h

from game.box.screen import Look
from game.empire.asks.kinds import kind_of
from game.empire.looking_back.names import name_of
from game.empire.screens.step import answering
from game.empire.screens.terms import with_terms
from game.empire.view import View
from game.language import N_, _, pgettext
from game.table.asks import Ask
from game.widgets.controls import closes, opens
from game.widgets.forms import ask_form, control, go
from game.widgets.icon import icon
from game.widgets.modal import modal
from game.widgets.teaching import hint

_GOES_AGAINST = {
    "prompt": N_("The answer to the prompt goes against…"),
    "project": N_("The project goes against…"),
    "discovery": N_("The discovery goes against…"),
    "event": N_("The event goes against…"),
}


def objecting(class_: str = "") -> h.Element:
    return h.button(opens("object"), class_=class_)[icon("i-hand"), pgettext("verb", "Object")]


def joining(class_: str = "") -> h.Element:
    return h.button(opens("seats"), class_=class_)[icon("i-users"), _("Join or leave")]


def objection(view: View, look: Look) -> h.Node:
    state, turn = view.state, view.state.turn
    asks = [ask for ask in look.asks if kind_of(ask) == "object"]
    if turn is None or not asks:
        return None

    def grounds(ask: Ask) -> h.Element:
        kind = turn.decisions[int(ask.about)].kind
        return h.section(".orders")[
            h.h3[_GOES_AGAINST[kind]],
            h.div(".options")[
                (
                    h.button(".option", answering(ask, value=value.id), dir="auto")[name_of(state, value)]
                    for value in state.listed("value")
                )
            ],
        ]

    return modal(
        _("Raise an objection"),
        h.p[_("The decision stands, and the empire loses 1 Happiness. There is no vote.")],
        map(grounds, reversed(asks)),
        hint(
            with_terms(_("Anyone may raise an {objection}, once for each decision.")),
            _("“We say we value Mercy, and you hanged them all.”"),
        ),
    )


def seats(view: View, look: Look) -> h.Node:
    state, join, leave = view.state, look.find("join"), look.find("leave")
    if not (join or leave):
        return None

    def player(seat: int) -> h.Element:
        name = state.names[seat]
        leaving = (
            h.button(answering(leave, seat=seat), aria_label=_("{player} leaves", player=name))[
                pgettext("a player", "Leaves")
            ]
            if leave
            else None
        )
        return h.li[h.bdi[name], leaving]

    return modal(
        _("Who is at the table"),
        h.ul(".players")[map(player, state.seats)],
        hint(_("Whoever is playing tells the outcome of a project whose owner has left.")),
        ask_form(join, map(control, join.fields), go(join, _("Take a seat")))
        if join
        else h.p[_("The table is full.")],
    )


def conclude(view: View, look: Look) -> h.Node:
    if (ask := look.find("conclude")) is None:
        return None
    return modal(
        _("Conclude the history here?"),
        h.p[_("The empire’s story ends in {date}, and you tell its legacy.", date=view.state.date())],
        h.p[_("To stop for tonight, just close the page. The game is saved as it stands.")],
        h.div(".actions")[
            h.button(".primary", answering(ask))[_("Conclude")], h.button(closes())[_("Keep playing")]
        ],
    )
