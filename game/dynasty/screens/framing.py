"""What helps a table to set a scene, and stays in view while it is played."""

from htpy import Element, Node, bdi, button, div, fieldset, input, legend, li, p, small, span, ul

from game.dynasty.model.house import House
from game.dynasty.screens.heraldry import named
from game.dynasty.screens.step import speaker_name, written
from game.dynasty.suggestions import frames
from game.dynasty.view import View
from game.language import _, filled, pgettext
from game.table.asks import Ask
from game.table.themes import ticked
from game.widgets.icon import icon


def ideas(view: View) -> Element:
    """A place, an occasion and a complication. Of each, only the one that is ticked shows."""

    def line(part: str, offered: tuple[str, ...]) -> Element:
        quoting = ((idea, frames.with_quote(idea, view.court, view.told)) for idea in offered)
        options = [*quoting, ("", f"{frames.PARTS[part]!s}…")]
        return p(".idea", data_any_value=True)[
            (
                span[
                    input(type="radio", name=part, value=value, checked=not n, hidden=True),
                    bdi(class_={"own": not value})[words],
                ]
                for n, (value, words) in enumerate(options)
            )
        ]

    offers = frames.ideas(view.court, view.told, ticked(view.told), view.mapped)
    return div(".scene", data_prompt=True, aria_live="polite")[(line(*each) for each in offers.items())]


def turners() -> Element:
    """For each line of `ideas`, a button that brings the next and one that drops it: see page/fields.js."""

    def turner(part: str, to: str, words: str) -> Element:
        return button(type="button", data_ideas=part, data_turn_to=to, aria_label=words, title=words)

    return div(".turners")[
        (
            div[
                turner(part, "next", _("Another idea: {part}", part=name))[icon("i-refresh-cw"), name],
                turner(part, "last", _("We have our own: {part}", part=name))[icon("i-x")],
            ]
            for part, name in frames.PARTS.items()
        )
    ]


def frame(view: View) -> Node:
    words = frames.in_words(view.court.conflict.frame, view.court, view.told)
    return words and p(".frame", dir="auto")[words]


def walk_ons(view: View) -> Node:
    court = view.court
    speaking = {speaker_name(court, court.houses[seat]) for seat in court.conflict.sides}
    cast = frames.walk_ons(court, ticked(view.told))
    parts = [(player, part) for player, part in cast if player not in speaking]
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


def creeds(view: View) -> Element:
    """What each side wants and believes."""

    def creed(house: House) -> Element:
        lines = {pgettext("dynasty", "Claim"): house.dynasty.motive, _("Belief"): house.dynasty.belief}
        return div[named(house), [p[small[what], " ", bdi[words]] for what, words in lines.items() if words]]

    return div(".creeds")[(creed(view.court.houses[seat]) for seat in view.court.conflict.sides)]


def introductions(view: View, ask: Ask, side: int) -> Node:
    """Lines for each new leader's details. They are in the step's own form, so moving on keeps them."""
    court = view.court
    leaders = court.houses[court.conflict.sides[side]].dynasty.leaders
    return [
        fieldset(".field")[
            legend[filled(_("Introduce {leader}"), leader=bdi[leaders[n].name])],
            div(".side-by-side")[written(ask, f"role-{n}"), written(ask, f"description-{n}")],
        ]
        for n in court.newcomers(side)
    ]
