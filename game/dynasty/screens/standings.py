"""The modal behind the bar's button: scores, leaders, victory piles, conflicts left and the triangle."""

from htpy import Element, Node, bdi, button, div, li, span, ul

from game.dynasty.asks.play import FATES
from game.dynasty.model.court import Court
from game.dynasty.model.house import CONFLICTS, House
from game.dynasty.model.wants import IN_CONFLICT
from game.dynasty.schemes.cards import suit_name, suit_of
from game.dynasty.screens import cards
from game.dynasty.screens.framing import frame
from game.dynasty.screens.heraldry import crest, suit_shape, symbols
from game.dynasty.screens.step import played_by, points
from game.dynasty.view import View
from game.language import N_, _, ngettext, pgettext
from game.widgets.controls import does, opens
from game.widgets.icon import icon
from game.widgets.modal import modal

_RANKS = {"successor": N_("Successor"), "crowned": N_("In power"), "ruler": N_("Ruler")}


def standings(view: View) -> Element:
    court = view.court
    peek = does("peek", seat=court.people[0].seat) if court.alone else opens("hands")
    playing = court.ruler is None
    heading = _("Round {number}") if court.options.rounds == "one" else _("Round {number} of 2")
    return modal(
        heading.format(number=court.round) if playing else _("The final standings"),
        div(".board-tools")[
            button(opens("empire"))[icon("i-landmark"), _("The empire")],
            playing and button(peek)[icon("i-eye"), _("My hand")],
            button(opens("mend"))[icon("i-wrench"), _("Fix")],
        ],
        tiles(court),
        playing and div(".board-foot")[symbols(court.options), _on_the_table(view)],
        wide=True,
        class_="board",
    )


def _on_the_table(view: View) -> Node:
    """The scene and the flipped schemes in full, which the later steps of a conflict leave out."""
    court = view.court
    if court.stage not in IN_CONFLICT or not court.conflict.schemes:
        return None
    return [cards.fan(*(cards.face(view.scheme(scheme)) for scheme in court.conflict.schemes)), frame(view)]


def tiles(court: Court) -> Element:
    houses = court.houses
    if court.ruler is not None:
        houses = tuple(
            sorted(houses, key=lambda house: (house.seat != court.ruler, house.out, -house.points))
        )
    return ul(".houses", aria_label=_("The standings"))[(li[_tile(court, house)] for house in houses)]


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


def _tile(court: Court, house: House) -> Element:
    fighting = court.stage in IN_CONFLICT and house.seat in court.conflict.sides
    rank = _RANKS[court.named[-1].rank] if court.named and court.named[-1].seat == house.seat else ""
    pile = ", ".join(suit_name(suit_of(scheme)).lower() for scheme in house.pile)
    won = _("Victory pile: {suits}", suits=pile) if pile else _("Victory pile: empty")
    return button(
        opens("dynasty", seat=house.seat),
        class_=["tile", {"fighting": fighting, "out": house.out}],
        data_seat=house.seat,
    )[
        crest(house),
        span(".names")[
            bdi(".name")[house.name],
            bdi(".player")[rank and [icon("i-star"), f"{rank}, "], played_by(house)],
        ],
        span(".points", role="img", aria_label=points(house.points))[house.points],
        span(".leaders")[(_leader(house, number) for number in range(len(house.falls)))],
        span(".tally")[
            span(".pile", role="img", aria_label=won)[(suit_shape(suit_of(scheme)) for scheme in house.pile)],
            (court.ruler is None or house.out) and _conflicts_left(house),
        ],
    ]
