"""Worldbuilding's one screen of numbers: the two dice, and each player's point."""

import htpy as h

from game.chronicle.sentences import figure
from game.empire.model.queries import starting_stat
from game.empire.oracle.effect_words import STAT_LABELS
from game.empire.oracle.effects import STATS, Stat
from game.empire.screens.step import StepContext, dice_taps
from game.language import N_, _
from game.table.fields import Choice
from game.widgets.desk import StepScreen
from game.widgets.dice import die

_MEANINGS = {"wealth": N_("What you can afford"), "happiness": N_("How people feel")}


def _tile(at: StepContext, stat: Stat, points: list[Choice]) -> h.Element:
    """A stat's die, and its total for every number of points. The page shows the total for those ticked."""
    ticked = sum(point.default == stat for point in points)

    def total(given: int) -> h.Element:
        now = at.state.stat(stat) + given
        start = starting_stat(at.state, now)
        return h.span(hidden=given != ticked)[
            h.strong[figure(now)],
            " ",
            start != now and h.small[_("{number} with Rise and fall", number=start)],
        ]

    face = at.state.founding_die(stat)
    return h.div(".starting-stat")[
        h.p[h.strong[STAT_LABELS[stat]], " ", h.small[_MEANINGS[stat]]],
        die(face) if face else None,
        h.p(".total", data_count_ticked=stat, aria_live="polite")[map(total, range(len(points) + 1))],
    ]


def _point(point: Choice) -> h.Element:
    return h.div(".point", role="radiogroup", aria_label=point.label)[
        h.bdi(aria_hidden="true")[point.label],
        (
            h.label(".option")[
                h.input(type="radio", name=point.name, value=stat.value, checked=stat.value == point.default),
                stat.label,
            ]
            for stat in point.options
        ),
    ]


def _real_dice(at: StepContext) -> h.Node:
    real = at.look.find("own-die")
    return (
        real is not None
        and h.details(".fold", open=at.state.real_dice)[
            h.summary[_("We rolled real dice")],
            (
                h.div(".field")[
                    h.span(".label")[STAT_LABELS[stat]], dice_taps(real, "face", STAT_LABELS[stat], stat=stat)
                ]
                for stat in STATS
            ),
        ]
    )


def starting_stats_screen(at: StepContext) -> StepScreen:
    points = [field for field in at.ask.fields if isinstance(field, Choice)]
    form = at.form(
        h.div(".points")[map(_point, points)],
        _real_dice(at),
        then=at.go(_("That is our start")),
        narrated=False,
    )
    arc = at.state.options.balance == "arc"
    title = _("Add 1 to a die") if at.alone else _("Each of you adds 1 to a die")
    dice = h.div(".starting-stats")[(_tile(at, stat, points) for stat in STATS)]
    return StepScreen(
        title, form, lead=dice, hint=at.hint("boost-arc" if arc else "boost", with_example=False)
    )
