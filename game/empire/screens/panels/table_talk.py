"""What the players say to one another rather than to the empire: objecting, coming and going, stopping."""

import htpy as h

from game.box.screen import Look
from game.empire.asks.kinds import kind_of
from game.empire.looking_back.names import name_of
from game.empire.screens.step import answering
from game.empire.view import View
from game.table.asks import Ask
from game.widgets.controls import closes
from game.widgets.forms import ask_form, control, go
from game.widgets.modal import modal
from game.widgets.teaching import hint, term


def objection(view: View, look: Look) -> h.Node:
    state, turn = view.state, view.state.turn
    asks = [ask for ask in look.asks if kind_of(ask) == "object"]
    if turn is None or not asks:
        return None

    def grounds(ask: Ask) -> h.Element:
        kind = turn.decisions[int(ask.about)].kind
        return h.section(".orders")[
            h.h3[f"The {'answer to the prompt' if kind == 'prompt' else kind} goes against…"],
            h.div(".options")[
                (
                    h.button(".option", answering(ask, value=value.id), dir="auto")[name_of(state, value)]
                    for value in state.listed("value")
                )
            ],
        ]

    return modal(
        "Raise an objection",
        h.p["The decision stands, and the empire loses 1 Happiness. There is no vote."],
        map(grounds, reversed(asks)),
        hint(
            ("Anyone may raise an ", term("objection"), ", once for each decision."),
            "“We say we value Mercy, and you hanged them all.”",
        ),
    )


def seats(view: View, look: Look) -> h.Node:
    state, join, leave = view.state, look.find("join"), look.find("leave")
    if not (join or leave):
        return None

    def player(seat: int) -> h.Element:
        name = state.names[seat]
        leaving = (
            h.button(answering(leave, seat=seat), aria_label=f"{name} leaves")["Leaves"] if leave else None
        )
        return h.li[h.bdi[name], leaving]

    return modal(
        "Who is at the table",
        h.ul(".players")[map(player, state.seats)],
        hint("Whoever is playing tells the outcome of a project whose owner has left."),
        ask_form(join, map(control, join.fields), go(join, "Take a seat"))
        if join
        else h.p["The table is full."],
    )


def conclude(view: View, look: Look) -> h.Node:
    if (ask := look.find("conclude")) is None:
        return None
    return modal(
        "Conclude the history here?",
        h.p[f"The empire’s story ends in {view.state.date()}, and you tell its legacy."],
        h.p["To stop for tonight, just close the page. The game is saved as it stands."],
        h.div(".actions")[
            h.button(".primary", answering(ask))["Conclude"], h.button(closes())["Keep playing"]
        ],
    )
