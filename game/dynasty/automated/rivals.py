"""Automated rivals. Each decides from its own Sight, as a person in that seat would have to."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any

from game.dynasty.automated.odds import odds
from game.dynasty.model.court import Court
from game.dynasty.model.house import House
from game.dynasty.model.state import HIDDEN_DICE, Sight
from game.dynasty.schemes.cards import suit_of
from game.table.asks import Ask, Move
from game.table.fields import Choice

Decision = Callable[[Sight, House, Ask, Random], dict[str, Any]]

_USUAL_SUPPORT = ((0, 2), (1, 1), (1, 1), (2, 0), (1, 3), (3, 1))


def move(sight: Sight, ask: Ask, luck: Random) -> Move:
    return ask.move(**DECISIONS[ask.kind](sight, sight.court.houses[ask.seat or 0], ask, luck))


def counted_dice(court: Court, house: House) -> int:
    """What anyone who has watched the bids can work out that a dynasty still holds."""
    rounds = house.spent if court.options.spare_dice == "keep" else house.spent[-1:]
    return 0 if house.out else max(0, HIDDEN_DICE * len(rounds) - sum(rounds))


def _threat(house: House) -> float:
    """The score it is heading for."""
    return -10 if house.out else house.points + house.conflicts_left


def _draw(sight: Sight, me: House, ask: Ask, luck: Random) -> dict[str, Any]:
    """A spread of suits, so that it has an answer to anything."""
    decks = ask.field("suit")
    assert isinstance(decks, Choice)
    held = Counter(map(str, sight.mine.mix))
    return {"suit": min((deck.value for deck in decks.options), key=lambda suit: held[suit] + luck.random())}


def _scheme(sight: Sight, me: House, foe: House, luck: Random) -> str:
    """Counters the foe's habits, and turns deadly only when it can afford to."""
    court = sight.court
    habits = Counter(
        suit_of(past.schemes[past.sides.index(foe.seat)])
        for past in court.conflicts
        if past.schemes and foe.seat in past.sides
    )
    favoured = sight.mine.dice >= counted_dice(court, foe) and len(me.standing) > 1

    def worth(scheme_id: str) -> float:
        scheme = sight.scheme(scheme_id)
        prey = court.options.prey(scheme.suit)
        edge = habits[prey] - habits[court.options.prey(prey)]
        risk = 0.5 if favoured or court.options.deadly == "winner" else -2
        return 0.3 * edge + risk * scheme.deadly + luck.random()

    return max(sight.mine.playable, key=worth)


def _is_owed_a_move(court: Court, house: House) -> bool:
    """A lone player yet to start a conflict this round. In round two, only once they have been attacked."""
    started = any(past.round == court.round and past.sides[0] == house.seat for past in court.conflicts)
    return court.alone and not house.rival and not started and (court.round == 1 or house.played > 0)


def _plot(sight: Sight, me: House, ask: Ask, luck: Random) -> dict[str, Any]:
    """Goes for whoever is ahead and short of dice. Its open choices owe nothing to its hand."""
    court = sight.court
    foes = [house for house in court.able if house.seat != me.seat]
    foes = [house for house in foes if not _is_owed_a_move(court, house)] or foes
    foe = max(foes, key=lambda house: _threat(house) - 0.6 * counted_dice(court, house) + luck.random())
    return {"target": foe.seat, "leaders": luck.choice(me.standing), "scheme": _scheme(sight, me, foe, luck)}


def _answer(sight: Sight, me: House, ask: Ask, luck: Random) -> dict[str, Any]:
    foe = sight.court.houses[sight.court.conflict.other(me.seat)]
    return {"leaders": luck.choice(me.standing), "scheme": _scheme(sight, me, foe, luck)}


def _likely_bids(court: Court, foe: House) -> dict[int, float]:
    """Any bid is possible, but most fall near an even share of the dice that must last the round."""
    held = counted_dice(court, foe)
    share = held / (foe.conflicts_left + 1)
    weights = {bid: 1 + 3 * (abs(bid - share) <= 1) for bid in range(held + 1)}
    return {bid: weight / sum(weights.values()) for bid, weight in weights.items()}


def _generosity(court: Court, house: House) -> float:
    """How often a dynasty has been seen to add hidden dice to its support."""
    gifts = [
        given.extra > 0 for past in court.conflicts for given in past.support if given.seat == house.seat
    ]
    return (sum(gifts) + 0.25) / (len(gifts) + 1)


def _pools(court: Court, me: House) -> dict[tuple[int, int], float]:
    """The chances of each count of dice on its side and the foe's, before its own bid."""
    conflict = court.conflict
    foe = court.houses[conflict.other(me.seat)]
    free, theirs = conflict.open_dice(me.seat), conflict.open_dice(foe.seat)
    pools = {(free, theirs + bid): chance for bid, chance in _likely_bids(court, foe).items()}
    for house in court.houses:
        if house.seat not in conflict.sides:
            generous = _generosity(court, house)
            gifts = ((1, 1 - generous), (1 + counted_dice(court, house) // 2, generous))
            grown: dict[tuple[int, int], float] = defaultdict(float)
            for (ours, theirs), chance in pools.items():
                for gift, often in gifts:
                    grown[ours + gift, theirs] += chance * often / 2
                    grown[ours, theirs + gift] += chance * often / 2
            pools = grown
    return pools


def _points(ours: int, theirs: int) -> float:
    win, tie = odds(ours, theirs)
    return 2 * win + tie


@cache
def _prospects(dice: int, conflicts: int) -> float:
    """The points that dice kept back should bring, spread over the fights to come, against bids of 0 to 3."""
    if not conflicts:
        return 0
    bid = dice // conflicts
    usual = sum(
        _points(ours + bid, theirs + against) for ours, theirs in _USUAL_SUPPORT for against in range(4)
    )
    return usual / (4 * len(_USUAL_SUPPORT)) + _prospects(dice - bid, conflicts - 1)


def _conflicts_ahead(court: Court, me: House) -> int:
    """Those that the dice it holds now must last for."""
    foes = sum(house.conflicts_left for house in court.houses if house.seat != me.seat)
    carried_over = court.round == 1 and court.options.rounds == "two" and court.options.spare_dice == "keep"
    return min(me.conflicts_left, foes) + carried_over


def _bid(sight: Sight, me: House, ask: Ask, luck: Random) -> dict[str, Any]:
    court, dice = sight.court, sight.mine.dice
    pools, ahead = _pools(court, me), _conflicts_ahead(court, me)
    deadly = any(sight.scheme(scheme).deadly for scheme in court.conflict.schemes)
    stakes = (3 if len(me.standing) == 1 else 1.15) if deadly else 1

    def worth(bid: int) -> float:
        now = sum(chance * _points(ours + bid, theirs) for (ours, theirs), chance in pools.items())
        # A little whim, so that a table cannot learn its bids by heart.
        return stakes * now + _prospects(dice - bid, ahead) + (0.04 * luck.random() if ahead else 0)

    return {"dice": max(range(dice + 1), key=worth)}


def _support(sight: Sight, me: House, ask: Ask, luck: Random) -> dict[str, Any]:
    """Backs the lesser threat, and between equals a friend. Spends only dice it has no other use for."""
    court = sight.court

    def danger(seat: int) -> float:
        favours = sum(
            given.to == me.seat for past in court.conflicts for given in past.support if given.seat == seat
        )
        return _threat(court.houses[seat]) - 0.1 * favours + 0.05 * luck.random()

    spare = 0 if _conflicts_ahead(court, me) else sight.mine.dice
    return {"to": min(court.conflict.sides, key=danger), "extra": spare}


def _fall(sight: Sight, me: House, ask: Ask, luck: Random) -> dict[str, Any]:
    conflict = sight.court.decided
    present = [n for n in conflict.present[conflict.sides.index(me.seat)] if n in me.standing]
    return {
        "leader": luck.choice(present or me.standing),
        # No rule can know the table's lines, so anything worse is left to whoever gives the rival a voice.
        "fate": luck.choice(["fled", "turned", "other"]),
    }


def _as_suggested(sight: Sight, me: House, ask: Ask, luck: Random) -> dict[str, Any]:
    return {}


# What a rival settles for itself. Scenes, oaths and epilogues wait for a person to give it a voice.
DECISIONS: dict[str, Decision] = {
    "dynasty": _as_suggested,
    "claim": _as_suggested,
    "leaders": _as_suggested,
    "draw": _draw,
    "hand": _as_suggested,
    "plot": _plot,
    "answer": _answer,
    "bid": _bid,
    "support": _support,
    "fall": _fall,
}
