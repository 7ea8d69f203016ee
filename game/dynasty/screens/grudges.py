"""What has passed between the two sides of a conflict."""

from htpy import Node, bdi, h2, li, q, section, ul

from game.chronicle.book import words_at
from game.dynasty.model import moments
from game.dynasty.model.conflict import Conflict
from game.dynasty.model.house import House
from game.dynasty.screens.heraldry import with_names
from game.dynasty.view import View
from game.language import _, ngettext


def _times(number: int) -> str:
    return {1: _("once"), 2: _("twice")}.get(number) or ngettext("{count} time", "{count} times", number)


def between(view: View) -> Node:
    court = view.court
    one, other = (court.houses[seat] for seat in court.conflict.sides)
    past = [conflict for conflict in court.conflicts[:-1] if conflict.result]
    lines = [_fight(view, conflict) for conflict in past if set(conflict.sides) == {one.seat, other.seat}]
    for giver, taker in ((one, other), (other, one)):
        lines += _oaths(view, giver, taker) + _backing(past, giver, taker) + _debts(past, giver, taker)
    if not lines:
        return None
    title = h2("#between")[_("What has passed between them")]
    return section(".between", aria_labelledby="between")[title, ul[(li[line] for line in lines)]]


def _fight(view: View, conflict: Conflict) -> Node:
    houses, fell = view.court.houses, conflict.toll
    if conflict.winner is None or conflict.loser is None:
        return _("In round {round}, they fought to a tie.", round=conflict.round)
    scheme = view.scheme(conflict.schemes[conflict.sides.index(conflict.winner)])
    return with_names(
        _("In round {round}, {winner} beat {loser} with {scheme}, and {leader} fell.")
        if fell
        else _("In round {round}, {winner} beat {loser} with {scheme}."),
        round=conflict.round,
        winner=houses[conflict.winner],
        loser=houses[conflict.loser],
        scheme=q[bdi[scheme.title]],
        leader=bdi[houses[fell.seat].dynasty.leaders[fell.leader].name] if fell else None,
    )


def _oaths(view: View, giver: House, taker: House) -> list[Node]:
    court = view.court
    if not court.named or court.named[0].seat != taker.seat:
        return []
    if not any(oath.occasion == "oath" and oath.seat == giver.seat for oath in court.speeches):
        return []
    words = words_at(view.told, moments.words(moments.speech(court, "oath", giver.seat)), "").said
    sworn = _("{giver} swore loyalty to {taker}: {oath}") if words else _("{giver} swore loyalty to {taker}.")
    return [with_names(sworn, giver=giver, taker=taker, oath=q[bdi[words]])]


def _debts(past: list[Conflict], giver: House, other: House) -> list[Node]:
    decided = [conflict for conflict in past if giver.seat in conflict.deciders]
    return [
        with_names(deed, giver=giver, other=other, number=conflict.number)
        for conflict in decided
        for seat, deed in (
            (conflict.winner, _("In scene {number}, {other} won thanks to the dice of {giver}.")),
            (conflict.loser, _("In scene {number}, {other} lost because of the dice of {giver}.")),
        )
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
    if not sides:
        return []
    if backed and against:
        # Translators: {backed} and {against} are "once", "twice" or "3 times".
        deed = _("{giver} backed {taker} {backed}, and sided against them {against}.")
    elif backed:
        deed = _("{giver} backed {taker} {backed}.")
    else:
        deed = _("{giver} sided against {taker} {against}.")
    return [with_names(deed, giver=giver, taker=taker, backed=_times(backed), against=_times(against))]
