"""A conflict as the reading edition tells it: who wanted what, what each planned, and what came of it."""

from collections.abc import Iterator

from game.chronicle.book import Bridge
from game.chronicle.sentences import Line, Name, Phrasebook, joined, listed, opened, phrased, run_in, say
from game.dynasty import unnamed
from game.dynasty.model import moments
from game.dynasty.model.conflict import Conflict
from game.dynasty.model.court import Court
from game.dynasty.model.house import House
from game.dynasty.model.state import Sight
from game.dynasty.prose.facts import house_name, present
from game.language import _


def _side(house: House, leaders: tuple[int, ...]) -> Line:
    dynasty = run_in(house.name)
    if named := present(house, leaders):
        # Translators: A side in a scene. Its last comma goes if a full stop follows.
        return say(_("{leaders}, of {dynasty},"), leaders=named, dynasty=dynasty)
    return (dynasty,)


def _wants(court: Court, conflict: Conflict, phrases: Phrasebook) -> Line:
    active, opposing = (court.houses[seat] for seat in conflict.sides)
    sides = map(_side, (active, opposing), conflict.present)
    meeting = phrases.say("meeting", active=next(sides), opposing=next(sides))
    # A claim is quoted when its dynasty first moves in a round.
    earlier = (past for past in court.conflicts[: conflict.number - 1] if past.round == conflict.round)
    if not active.dynasty.motive or any(past.sides[0] == active.seat for past in earlier):
        return meeting
    claim = phrases.say("claim", dynasty=run_in(active.name), claim=Name(active.dynasty.motive))
    return joined([meeting, claim])


def _plans(sight: Sight, conflict: Conflict) -> Iterator[Bridge]:
    """Empty until the schemes are flipped."""
    retold = {words.scheme for words in conflict.rewordings}  # these are among the scene's passages
    own = {words.scheme for words in sight.court.reworded}
    for seat, scheme in zip(conflict.sides, map(sight.scheme, conflict.schemes), strict=False):
        titled = scheme.id in own and scheme.title != str(unnamed.SCHEME)
        text = "" if scheme.id in retold else scheme.text
        words = joined(map(Name, filter(None, (scheme.title if titled or not text else "", text))), " · ")
        caption = phrased(_("The plan of {dynasty}"), dynasty=house_name(sight.court, seat))
        yield Bridge(words, after=moments.opening(conflict), caption=caption)


def _result(court: Court, conflict: Conflict, phrases: Phrasebook) -> Line:
    if conflict.result is None:
        return (_("The matter is not yet decided."),)
    if conflict.winner is None:
        return phrases.say("both won")
    winner = house_name(court, conflict.winner)
    if allies := listed(house_name(court, seat) for seat in conflict.deciders):
        return phrases.say("won with help", winner=winner, allies=allies)
    fewer, more = sorted(conflict.result.successes)
    kind = "barely won" if more - fewer == 1 else "won" if more - fewer < 4 else "easily won"
    return phrases.say(kind, winner=winner)


def news(court: Court, conflict: Conflict) -> Line:
    """The result in a sentence that names both sides, and so can stand alone."""
    if conflict.result is None:
        return ()
    if conflict.winner is None:
        both = listed(house_name(court, seat) for seat in conflict.sides)
        return opened(say(_("{dynasties} both had their way."), dynasties=both))
    winner, loser = (house_name(court, seat) for seat in (conflict.winner, conflict.other(conflict.winner)))
    return opened(say(_("{winner} got the better of {loser}."), winner=winner, loser=loser))


def bridges(sight: Sight, conflict: Conflict, phrases: Phrasebook) -> list[Bridge]:
    """The result comes last, so that a leader's fall can be added to it."""
    outcome = moments.outcome(conflict) if conflict.result else moments.flip(conflict)
    return [
        Bridge(_wants(sight.court, conflict, phrases)),
        *_plans(sight, conflict),
        Bridge(_result(sight.court, conflict, phrases), after=outcome),
    ]
