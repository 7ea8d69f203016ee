"""The court at a glance: standings, leaders, victory piles, conflicts left and the triangle."""

from functools import lru_cache

from htpy import Element, Node, aside, bdi, button, div, h2, li, span, ul
from markupsafe import Markup

from game.dynasty.asks.play import FATES
from game.dynasty.model.state import CONFLICTS, Court, House
from game.dynasty.model.wants import IN_CONFLICT
from game.dynasty.schemes.cards import suit_of
from game.dynasty.screens.heraldry import crest, suit_shape, symbols
from game.table.counting import counted
from game.widgets.controls import does, opens
from game.widgets.icon import icon

_RANKS = {"successor": "Successor", "crowned": "In power", "ruler": "Ruler"}


def glance(court: Court) -> Element:
    houses = court.houses
    if court.ruler is not None:
        houses = tuple(
            sorted(houses, key=lambda house: (house.seat != court.ruler, house.out, -house.points))
        )
    peek = does("peek", seat=court.people[0].seat) if court.alone else opens("hands")
    return aside(".board", aria_label="The court")[
        h2[f"Round {court.round} of 2" if court.ruler is None else "The final standings"],
        ul(class_=["houses", {"crowded": len(court.houses) > 4}])[(li[_tile(court, h)] for h in houses)],
        div(".board-foot")[
            court.ruler is None and symbols(court.options),
            div(".board-tools")[
                button(opens("empire"))[icon("i-landmark"), "The empire"],
                court.ruler is None and button(peek)[icon("i-eye"), "My hand"],
                button(opens("mend"))[icon("i-wrench"), "Fix"],
            ],
        ],
    ]


def _leader(house: House, number: int) -> Element:
    name, fall = house.dynasty.leaders[number].name, house.falls[number]
    if fall is None:
        return bdi(".leader")[name]
    fate = "fallen" if fall.fate == "other" else FATES[fall.fate].lower()
    return span(".leader.fallen")[bdi[name], f" ({fate})"]


def _conflicts_left(house: House) -> Node:
    if house.out:
        return span(".left")["Out"]
    said = f"{house.conflicts_left} of {CONFLICTS} conflicts left"
    return span(".left", role="img", aria_label=said)[icon("i-swords"), f"{house.conflicts_left} left"]


def _tile(court: Court, house: House) -> Markup:
    fighting = court.stage in IN_CONFLICT and house.seat in court.conflict.sides
    rank = _RANKS[court.named[-1].rank] if court.named and court.named[-1].seat == house.seat else ""
    return _drawn_tile(house, fighting, rank, court.ruler is None)


@lru_cache(maxsize=24)  # Most taps change no house.
def _drawn_tile(house: House, fighting: bool, rank: str, playing: bool) -> Markup:
    pile = ", ".join(suit_of(scheme) for scheme in house.pile) or "empty"
    tile = button(
        opens("dynasty", seat=house.seat),
        class_=["tile", {"fighting": fighting, "out": house.out}],
        data_seat=house.seat,
    )[
        crest(house),
        span(".names")[
            bdi(".name")[house.name],
            bdi(".player")[rank and [icon("i-crown"), f"{rank}, "], "Rival" if house.rival else house.player],
        ],
        span(".points", role="img", aria_label=counted(house.points, "point"))[house.points],
        span(".leaders")[(_leader(house, number) for number in range(len(house.falls)))],
        span(".tally")[
            span(".pile", role="img", aria_label=f"Victory pile: {pile}")[
                (suit_shape(suit_of(scheme)) for scheme in house.pile)
            ],
            (playing or house.out) and _conflicts_left(house),
        ],
    ]
    return Markup(tile)
