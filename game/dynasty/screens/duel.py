"""The two sides of a conflict, face to face: their schemes, leaders and dice."""

from htpy import Element, Node, bdi, div, li, p, span, ul

from game.dynasty.model.conflict import SUCCESS
from game.dynasty.model.house import House
from game.dynasty.screens import cards
from game.dynasty.screens.heraldry import crest, named
from game.dynasty.screens.step import played_by, points, successes
from game.dynasty.view import View
from game.language import _, ngettext
from game.widgets.dice import die
from game.widgets.icon import icon


def duel(view: View, brief: bool = False) -> Element:
    """Both sides after the flip. With `brief`, the cards go without their text."""
    return div(class_=["duel", {"brief": brief}])[_side(view, 0), _side(view, 1)]


def cast(view: View) -> Element:
    """The leaders who are being played, side against side."""
    return div(".cast")[_in_the_scene(view, 0), icon("i-swords"), _in_the_scene(view, 1)]


def cut_bids(view: View) -> list[str]:
    """A sentence for each bid that was more than its dynasty held."""
    conflict = view.court.conflict
    return [
        _(
            "{player} bid more dice than they held, so that bid counts as {number}.",
            player=view.court.houses[seat].player,
            number=bid,
        )
        for seat, bid in zip(conflict.sides, conflict.bids, strict=False)
        if seat in conflict.cut
    ]


def cut_notices(view: View) -> Node:
    return [p(".cut-bid")[icon("i-hand-fist"), " ", bdi[words]] for words in cut_bids(view)]


def _side(view: View, side: int) -> Element:
    court, conflict = view.court, view.court.conflict
    house = court.houses[conflict.sides[side]]
    card = span(".flipped")[
        cards.face(view.scheme(conflict.schemes[side])), span(aria_hidden="true")[cards.back(house)]
    ]
    verdict = {"won": conflict.winner == house.seat, "lost": conflict.loser == house.seat}
    return div(class_=["side", verdict], data_seat=house.seat)[
        div(".party")[
            p(".party-name")[crest(house), named(house)],
            _player(view, house),
            _dice(view, side),
        ],
        card,
    ]


def _in_the_scene(view: View, side: int) -> Element:
    conflict = view.court.conflict
    house = view.court.houses[conflict.sides[side]]
    return div(".troupe", data_seat=house.seat)[
        crest(house),
        div[_present(house, conflict.present[side]), p(".of")[named(house), " · ", bdi[played_by(house)]]],
    ]


def _player(view: View, house: House) -> Element:
    """Who plays a side. A private screen has no standings, so there it adds the score."""
    who = _("You") if house.seat == view.seat else played_by(house)
    return p(".played-by")[bdi[who], view.seat is not None and f": {points(house.points)}"]


def _present(house: House, numbers: tuple[int, ...]) -> Node:
    leaders = [house.dynasty.leaders[number] for number in numbers]
    return (
        bool(leaders)
        and ul(".present", aria_label=_("Leaders present"))[
            (
                li[
                    bdi(".name")[leader.name],
                    bdi(".role")[", ".join(filter(None, (leader.role, leader.status)))],
                    len(leaders) == 1 and bdi(".look")[leader.description],
                ]
                for leader in leaders
            )
        ]
    )


def rolled(faces: tuple[int, ...]) -> Element:
    return div(".tray.rolled")[(die(face, "hit" if face >= SUCCESS else "miss") for face in faces)]


def blanks(number: int, seat: int | None = None) -> Node:
    """Dice that have not been rolled."""
    return [span(".blank-die", data_seat=seat) for _ in range(number)]


def _unbroken(words: str) -> str:
    return words.replace(" ", "\N{NBSP}")


def _dice(view: View, side: int) -> Node:
    conflict = view.court.conflict
    seat, result = conflict.sides[side], conflict.result
    free = conflict.free_die == seat
    gifts = [given for given in conflict.support if given.to == seat]
    counts = [_("{number} bid", number=conflict.bids[side])] if conflict.bids else []
    counts += [_("{number} support", number=conflict.open_dice(seat) - free)] if gifts else []
    sources = [_unbroken(words) for words in counts]
    sources += [_unbroken(_("1 free die"))] if free else []
    if result:
        tray: Node = p(".successes")[successes(result.successes[side])]
    else:
        tray = div(".tray", aria_hidden="true")[
            blanks(conflict.bids[side], seat) if conflict.bids else None,
            [blanks(1 + given.extra, given.seat) for given in gifts],
            blanks(free),
            not conflict.bids
            and view.court.stage in ("court", "support", "roll")
            and span(".sealed-bid")[
                _("In the fist") if view.court.options.bids == "fists" else _("Secret bid")
            ],
        ]
    return [
        tray,
        bool(conflict.bids)
        and not result
        and p(".successes")[ngettext("Roll {count} die", "Roll {count} dice", conflict.pools[side])],
        bool(sources) and p(".sources")[" + ".join(sources)],
    ]
