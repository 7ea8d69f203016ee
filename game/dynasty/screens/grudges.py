"""What has passed between the two sides of a conflict."""

from htpy import Node, bdi, h2, li, q, section, ul

from game.dynasty.model import moments
from game.dynasty.model.state import Conflict, House
from game.dynasty.screens.heraldry import named
from game.dynasty.view import View


def _times(number: int) -> str:
    return {1: " once", 2: " twice"}.get(number, f" {number} times")


def between(view: View) -> Node:
    court = view.court
    one, other = (court.houses[seat] for seat in court.conflict.sides)
    past = [conflict for conflict in court.conflicts[:-1] if conflict.result]
    lines = [_fight(view, conflict) for conflict in past if set(conflict.sides) == {one.seat, other.seat}]
    for giver, taker in ((one, other), (other, one)):
        lines += _oaths(view, giver, taker) + _backing(past, giver, taker) + _debts(past, giver, taker)
    return (
        bool(lines)
        and section(".between", aria_labelledby="between")[
            h2("#between")["What has passed between them"],
            ul[(li[line] for line in lines)],
        ]
    )


def _fight(view: View, conflict: Conflict) -> Node:
    houses, when = view.court.houses, f"In round {conflict.round}, "
    if conflict.winner is None or conflict.loser is None:
        return [when, "they fought to a tie."]
    scheme = view.scheme(conflict.schemes[conflict.sides.index(conflict.winner)])
    fell = conflict.toll
    return [
        [
            when,
            named(houses[conflict.winner]),
            " beat ",
            named(houses[conflict.loser]),
            " with ",
            q[bdi[scheme.title]],
        ],
        [", and ", bdi[houses[fell.seat].dynasty.leaders[fell.leader].name], " fell"] if fell else None,
        ".",
    ]


def _oaths(view: View, giver: House, taker: House) -> list[Node]:
    court = view.court
    if not court.named or court.named[0].seat != taker.seat:
        return []
    if not any(oath.occasion == "oath" and oath.seat == giver.seat for oath in court.speeches):
        return []
    words = view.told.get(moments.words(moments.speech(court, "oath", giver.seat)))
    return [[named(giver), " swore loyalty to ", named(taker), [": ", q[bdi[words]]] if words else "."]]


def _debts(past: list[Conflict], giver: House, other: House) -> list[Node]:
    decided = [conflict for conflict in past if giver.seat in conflict.deciders]
    return [
        ["The dice of ", named(giver), deed, named(other), f" scene {conflict.number}."]
        for conflict in decided
        for seat, deed in ((conflict.winner, " won "), (conflict.loser, " cost "))
        if seat == other.seat
    ]


def _backing(past: list[Conflict], giver: House, taker: House) -> list[Node]:
    sides = [
        given.to
        for conflict in past
        if taker.seat in conflict.sides
        for given in conflict.support
        if given.seat == giver.seat
    ]
    backed = sides.count(taker.seat)
    against = len(sides) - backed
    if backed and against:
        turned = f"{_times(backed)}, and sided against them{_times(against)}."
        return [[named(giver), " backed ", named(taker), turned]]
    deed = " backed " if backed else " sided against "
    return [[named(giver), deed, named(taker), f"{_times(len(sides))}."]] if sides else []
