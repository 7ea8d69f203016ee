"""The roll. The markup is the finished picture; a script lets the dice land one by one."""

from itertools import zip_longest

from htpy import Element, Node, bdi, div, p, small, span

from game.chronicle.sentences import run_in
from game.dynasty.model.conflict import SUCCESS, Conflict
from game.dynasty.screens.heraldry import crest, named
from game.dynasty.screens.step import played_by, successes
from game.dynasty.view import View
from game.language import _, filled, pgettext
from game.widgets.dice import die


def _landings(conflict: Conflict) -> dict[tuple[int, int], int]:
    """Each die's place in the order, by side and place there. The sides take turns, to end together."""
    backwards = ([(side, n) for n in reversed(range(dice))] for side, dice in enumerate(conflict.pools))
    order = [each for pair in zip_longest(*backwards) for each in pair if each]
    return {each: place for place, each in enumerate(reversed(order))}


def _side(view: View, side: int, faces: tuple[int, ...]) -> Element:
    court, conflict = view.court, view.court.conflict
    house, lands = court.houses[conflict.sides[side]], _landings(conflict)

    def thrown(n: int, face: int, giver: int | None) -> Element:
        whose = (
            pgettext("die", "Free")
            if giver is None
            else pgettext("die", "Bid")
            if giver == house.seat
            else played_by(court.houses[giver])
        )
        return span(
            class_=["thrown", "hit" if face >= SUCCESS else "miss"],
            data_seat=giver,
            data_lands=str(lands[side, n]),
        )[die(face), small[bdi[whose]]]

    dice = list(zip(faces, conflict.givers(side), strict=False))
    hits = [lands[side, n] for n, (face, _giver) in enumerate(dice) if face >= SUCCESS]
    count: Node = [
        span(aria_hidden="true")["0"],
        (span(data_counts=str(at), aria_hidden="true")[n] for n, at in enumerate(hits, 1)),
    ]
    return div(class_=["corner", {"won": conflict.winner == house.seat}], data_seat=house.seat)[
        p(".party-name")[crest(house), named(house)],
        p(".played", dir="auto")[view.scheme(conflict.schemes[side]).title],
        div(".throw")[(thrown(n, *each) for n, each in enumerate(dice)), not dice and small[_("No dice")]],
        p(".count", role="img", aria_label=successes(len(hits)))[count],
    ]


def arena(view: View, rolls: tuple[tuple[int, ...], tuple[int, ...]]) -> Element:
    most = max(map(len, rolls))
    return div(class_=["arena", {"crowded": most > 6, "packed": most > 15}])[
        _side(view, 0, rolls[0]), _side(view, 1, rolls[1])
    ]


def difference(view: View) -> Node:
    houses = (view.court.houses[seat] for seat in view.court.conflict.deciders)
    allies = [named(house, run_in(house.name).text) for house in houses]
    if not allies:
        return None
    *most, last = allies
    names: Node = last
    if most:
        names = filled(
            _("{most} and {last}"), most=[[n > 0 and ", ", ally] for n, ally in enumerate(most)], last=last
        )
    return p(".difference")[filled(_("The dice of {allies} made the difference."), allies=names)]
