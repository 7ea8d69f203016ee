"""The two sides of a conflict, face to face: their schemes, leaders and dice."""

from htpy import Element, Node, bdi, div, li, p, small, span, ul

from game.dynasty.model.conflict import SUCCESS
from game.dynasty.model.house import House
from game.dynasty.screens import cards
from game.dynasty.screens.heraldry import crest, named
from game.dynasty.screens.step import points, successes
from game.dynasty.view import View
from game.language import _, ngettext, pgettext
from game.widgets.dice import die
from game.widgets.icon import icon
from game.widgets.teaching import term


def duel(view: View, compact: bool = False) -> Element:
    return div(class_=["duel", {"compact": compact}])[_side(view, 0), _side(view, 1)]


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
    if court.stage in ("scene", "flip"):
        return _in_the_scene(view, side)
    if conflict.schemes:
        card = span(".flipped")[
            cards.face(view.scheme(conflict.schemes[side])), span(aria_hidden="true")[cards.back(house)]
        ]
    else:
        card = cards.back(house)
    verdict = {"won": conflict.winner == house.seat, "lost": conflict.loser == house.seat}
    return div(class_=["side", verdict], data_seat=house.seat)[
        div(".party")[
            p(".party-name")[crest(house), named(house)],
            _player(view, house),
            _dice(view, side) if conflict.schemes else _present(house, conflict.present[side]),
        ],
        card,
    ]


def _in_the_scene(view: View, side: int) -> Element:
    """One side before the flip: its leaders, its claim and belief, and its face-down card."""
    conflict = view.court.conflict
    house = view.court.houses[conflict.sides[side]]
    creed = {pgettext("dynasty", "Claim"): house.dynasty.motive, _("Belief"): house.dynasty.belief}
    laid = not side or view.court.stage == "flip"
    return div(".side.in-scene", data_seat=house.seat)[
        div(".party")[
            p(".party-name")[named(house), small[bdi[_("A rival") if house.rival else house.player]]],
            _present(house, conflict.present[side]),
            [p(".creed")[small[what], " ", bdi[words]] for what, words in creed.items() if words],
        ],
        cards.back(house) if laid else span(".scheme-space")[_("Yet to answer")],
    ]


def _player(view: View, house: House) -> Element:
    """Who plays a side. A private screen has no standings, so there it adds the score."""
    who = _("You") if house.seat == view.seat else _("A rival") if house.rival else house.player
    return p(".played-by")[bdi[who], view.seat is not None and f": {points(house.points)}"]


def _present(house: House, numbers: tuple[int, ...]) -> Node:
    leaders = [house.dynasty.leaders[number] for number in numbers]
    return (
        bool(leaders)
        and ul(".present", aria_label=_("Leaders present"))[
            (
                li[
                    bdi(".name")[leader.name],
                    bdi[", ".join(filter(None, (leader.role, leader.status)))],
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
    sources: list[Node] = [_unbroken(words) for words in counts]
    sources += [term("free-die", _unbroken(_("1 free die")))] if free else []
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
        bool(sources) and p(".sources")[[[n > 0 and " + ", source] for n, source in enumerate(sources)]],
    ]
