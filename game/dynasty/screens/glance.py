"""The court at a glance: standings, leaders, victory piles, conflicts left and the triangle."""

from functools import lru_cache

from htpy import Element, Node, aside, bdi, button, div, h2, li, span, ul
from markupsafe import Markup

from game.dynasty.asks.play import FATES
from game.dynasty.model.court import Court
from game.dynasty.model.house import CONFLICTS, House
from game.dynasty.model.wants import IN_CONFLICT
from game.dynasty.schemes.cards import suit_name, suit_of
from game.dynasty.screens.heraldry import crest, suit_shape, symbols
from game.dynasty.screens.step import points
from game.language import N_, Language, _, ngettext, pgettext, spoken
from game.widgets.controls import does, opens
from game.widgets.icon import icon

_RANKS = {"successor": N_("Successor"), "crowned": N_("In power"), "ruler": N_("Ruler")}


def glance(court: Court) -> Element:
    houses = court.houses
    if court.ruler is not None:
        houses = tuple(
            sorted(houses, key=lambda house: (house.seat != court.ruler, house.out, -house.points))
        )
    peek = does("peek", seat=court.people[0].seat) if court.alone else opens("hands")
    return aside(".board", aria_label=_("The standings"))[
        h2[_("Round {number} of 2", number=court.round) if court.ruler is None else _("The final standings")],
        ul(class_=["houses", {"crowded": len(court.houses) > 4}])[(li[_tile(court, h)] for h in houses)],
        div(".board-foot")[
            court.ruler is None and symbols(court.options),
            div(".board-tools")[
                button(opens("empire"))[icon("i-landmark"), _("The empire")],
                court.ruler is None and button(peek)[icon("i-eye"), _("My hand")],
                button(opens("mend"))[icon("i-wrench"), _("Fix")],
            ],
        ],
    ]


def _leader(house: House, number: int) -> Element:
    name, fall = house.dynasty.leaders[number].name, house.falls[number]
    if fall is None:
        return bdi(".leader")[name]
    fate = pgettext("leader", "fallen") if fall.fate == "other" else str(FATES[fall.fate]).lower()
    return span(".leader.fallen")[bdi[name], f" ({fate})"]


def _conflicts_left(house: House) -> Node:
    if house.out:
        return span(".left")[pgettext("dynasty", "Out")]
    left = house.conflicts_left
    said = ngettext(
        "{count} of {total} conflicts left", "{count} of {total} conflicts left", left, total=CONFLICTS
    )
    # Translators: conflicts that a dynasty has yet to fight.
    short = ngettext("{count} left", "{count} left", left)
    return span(".left", role="img", aria_label=said)[icon("i-swords"), short]


def _tile(court: Court, house: House) -> Markup:
    fighting = court.stage in IN_CONFLICT and house.seat in court.conflict.sides
    rank = _RANKS[court.named[-1].rank] if court.named and court.named[-1].seat == house.seat else ""
    return _drawn_tile(house, fighting, rank, court.ruler is None, spoken())


@lru_cache(maxsize=24)  # Most taps change no house.
def _drawn_tile(house: House, fighting: bool, rank: str, playing: bool, language: Language) -> Markup:
    pile = ", ".join(suit_name(suit_of(scheme)).lower() for scheme in house.pile)
    won = _("Victory pile: {suits}", suits=pile) if pile else _("Victory pile: empty")
    tile = button(
        opens("dynasty", seat=house.seat),
        class_=["tile", {"fighting": fighting, "out": house.out}],
        data_seat=house.seat,
    )[
        crest(house),
        span(".names")[
            bdi(".name")[house.name],
            bdi(".player")[
                rank and [icon("i-star"), f"{rank}, "], _("Rival") if house.rival else house.player
            ],
        ],
        span(".points", role="img", aria_label=points(house.points))[house.points],
        span(".leaders")[(_leader(house, number) for number in range(len(house.falls)))],
        span(".tally")[
            span(".pile", role="img", aria_label=won)[(suit_shape(suit_of(scheme)) for scheme in house.pile)],
            (playing or house.out) and _conflicts_left(house),
        ],
    ]
    return Markup(tile)
