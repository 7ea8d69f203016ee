"""A conflict as sentences. It reads the court alone, which holds no secret."""

from game.chronicle.book import Card
from game.chronicle.sentences import Line, Name, Phrasebook, listed, number, run_in
from game.dynasty.model.conflict import Conflict
from game.dynasty.model.court import Court
from game.dynasty.model.house import House
from game.dynasty.model.state import Sight
from game.dynasty.schemes.cards import Scheme
from game.language import _, pgettext


def house_name(court: Court, seat: int) -> Name:
    """A dynasty's name as it stands within a sentence."""
    return run_in(court.houses[seat].name)


def score(count: int) -> str:
    return number(count) if count else pgettext("score", "none")


def present(house: House, leaders: tuple[int, ...]) -> Line:
    return listed(run_in(house.dynasty.leaders[n].name, personal=True) for n in leaders)


def _kind(scheme: Scheme) -> str:
    suit = {
        "strength": pgettext("suit", "Strength"),
        "sway": pgettext("suit", "Sway"),
        "subterfuge": pgettext("suit", "Subterfuge"),
    }[scheme.suit]
    return _("{suit}, deadly", suit=suit) if scheme.deadly else suit


def cards(sight: Sight, conflict: Conflict) -> tuple[Card, ...]:
    """The two schemes, or none until they are flipped."""
    played = zip(conflict.sides, map(sight.scheme, conflict.schemes), strict=False)
    # What the table wrote for a card during the scene is one of the scene's passages.
    quoted = {words.scheme for words in conflict.rewordings}
    return tuple(
        Card(
            sight.court.houses[seat].name,
            scheme.title,
            "" if scheme.id in quoted else scheme.text,
            _kind(scheme),
            won=conflict.winner == seat,
        )
        for seat, scheme in played
    )


def scene(court: Court, conflict: Conflict, phrases: Phrasebook) -> list[Line]:
    active, opposing = (court.houses[seat] for seat in conflict.sides)
    leading = present(active, conflict.present[0]) or (_("their leaders"),)
    lines = [
        phrases.say("opening", active=run_in(active.name), opposing=run_in(opposing.name), leaders=leading)
    ]
    if answering := present(opposing, conflict.present[1]):
        lines.append(phrases.say("answered", leaders=answering))
    if active.dynasty.motive:
        lines.append(phrases.say("stake", dynasty=run_in(active.name), claim=Name(active.dynasty.motive)))
    if conflict.free_die is not None:
        lines.append(phrases.say("edge", dynasty=house_name(court, conflict.free_die)))
    for seat in conflict.sides:
        if allies := listed(house_name(court, given.seat) for given in conflict.support if given.to == seat):
            lines.append(phrases.say("allies", dynasty=house_name(court, seat), allies=allies))
        elif conflict.result:
            lines.append(phrases.say("alone", dynasty=house_name(court, seat)))
    deciders = listed(house_name(court, seat) for seat in conflict.deciders)
    return [
        *lines,
        _outcome(court, conflict, phrases),
        deciders and phrases.say("difference", allies=deciders),
    ]


def _outcome(court: Court, conflict: Conflict, phrases: Phrasebook) -> Line:
    if conflict.result is None:
        return (_("The matter is not yet decided."),)
    if conflict.winner is None or conflict.loser is None:
        return phrases.say("tie")
    fewer, more = sorted(conflict.result.successes)
    kind = "narrow" if more - fewer == 1 else "clear" if more - fewer < 4 else "rout"
    winner, loser = house_name(court, conflict.winner), house_name(court, conflict.loser)
    return phrases.say(kind, winner=winner, loser=loser, more=number(more), fewer=score(fewer))


def dice(conflict: Conflict) -> Line:
    """The bids and pools as small print. Empty until the bids are revealed."""
    if not conflict.bids:
        return ()
    bids = _("Bids: {active} and {opposing}", active=conflict.bids[0], opposing=conflict.bids[1])
    pools = _("Dice: {active} against {opposing}", active=conflict.pools[0], opposing=conflict.pools[1])
    return (f"{bids} · {pools}",)
