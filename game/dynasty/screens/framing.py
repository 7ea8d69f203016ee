"""What helps a table to set a scene, and stays in view while it is played."""

from htpy import (
    Element,
    Node,
    bdi,
    button,
    details,
    div,
    fieldset,
    input,
    label,
    legend,
    li,
    p,
    span,
    summary,
    ul,
)

from game.dynasty.screens.step import speaker_name, written
from game.dynasty.suggestions import frames
from game.dynasty.view import View
from game.language import _, filled
from game.table.asks import Ask
from game.widgets.icon import icon


def ideas(view: View) -> Element:
    """A place, an occasion and a complication, each ticked. scripts/page/fields.js shows the next."""

    def row(part: str, offered: tuple[str, ...]) -> Element:
        options = [*((idea, idea) for idea in offered), ("", _("We have our own"))]
        return fieldset(".idea", data_any_value=True)[
            legend(".unseen")[frames.PARTS[part]],
            span(".part", aria_hidden="true")[frames.PARTS[part]],
            (
                label[
                    input(type="radio", name=part, value=value, checked=not n),
                    bdi(class_={"own": not value})[words],
                ]
                for n, (value, words) in enumerate(options)
            ),
            _turner("next", "i-refresh-cw", _("Another idea: {part}", part=frames.PARTS[part])),
            _turner("last", "i-x", _("We have our own: {part}", part=frames.PARTS[part])),
        ]

    return div(".ideas")[(row(*each) for each in frames.ideas(view.court, view.told, view.mapped).items())]


def _turner(to: str, symbol: str, words: str) -> Element:
    return button(".tool", type="button", data_turn_to=to, aria_label=words, title=words)[icon(symbol)]


def frame(view: View) -> Node:
    words = frames.in_words(view.court.conflict.frame)
    return words and p(".frame", dir="auto")[words]


def walk_ons(view: View) -> Node:
    court = view.court
    speaking = {speaker_name(court, court.houses[seat]) for seat in court.conflict.sides}
    parts = [(player, part) for player, part in frames.walk_ons(court) if player not in speaking]
    return (
        bool(parts)
        and ul(".walk-ons", aria_label=_("Walk-on parts"))[
            (
                li[
                    icon("i-drama"),
                    filled(_("{player} could play {part}"), player=bdi[player], part=bdi[part]),
                ]
                for player, part in parts
            )
        ]
    )


def introductions(view: View, ask: Ask, side: int) -> Node:
    """A fold for each new leader's details. It is in the step's own form, so moving on keeps them."""
    court = view.court
    leaders = court.houses[court.conflict.sides[side]].dynasty.leaders
    return [
        details(".note")[
            summary[icon("i-user"), span[filled(_("Introduce {leader}"), leader=bdi[leaders[n].name])]],
            div(".side-by-side")[written(ask, f"role-{n}"), written(ask, f"description-{n}")],
        ]
        for n in court.newcomers(side)
    ]
