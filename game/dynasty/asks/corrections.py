"""The asks that correct a slip which Undo can no longer reach. None of them holds up play."""

from collections.abc import Iterator
from dataclasses import replace

from game.dynasty.asks.founding import house_options
from game.dynasty.asks.play import FATE_OPTIONS, most_hidden_dice, successes
from game.dynasty.model import moments
from game.dynasty.model.conflict import Conflict
from game.dynasty.model.court import Court
from game.dynasty.model.house import House
from game.dynasty.model.pieces import MOST_DICE
from game.dynasty.model.state import Secrets, State
from game.dynasty.model.wants import PRIVATE
from game.language import _
from game.table.asks import Ask
from game.table.fields import Choice, Field, Number, Option, Text

MOST_POINTS = 99


def asks(state: State) -> Iterator[Ask]:
    court = state.court
    if not court.can_be_corrected:
        return
    # The next plotter's curtain is where a slip in the last conflict is often noticed.
    if court.stage not in PRIVATE - {"plot"}:
        yield from _result(court)
        yield from _pools(court)
    if court.stage not in PRIVATE - {"bid"}:
        for house in court.people:
            if state.secrets[house.seat].supplied and not house.out:
                yield _hidden_dice(court, house, state.secrets[house.seat])
    if court.stage not in PRIVATE:
        for house in court.houses:
            yield from (_score(court, house), _fate(court, house))


def _result(court: Court) -> Iterator[Ask]:
    if court.last_rolled is not None and court.decided.round == court.round and court.decided.counted_by_hand:
        yield Ask(
            "correct-result", None, successes(court, court.decided), str(court.last_rolled), optional=True
        )


def _pools(court: Court) -> Iterator[Ask]:
    conflict = court.open_to_correction
    if conflict is None or not (fields := (*_bids(court, conflict), *_support(court, conflict))):
        return
    if conflict.counted_by_hand:
        # The rule checks these against the corrected pools.
        fields += tuple(replace(field, high=MOST_DICE) for field in successes(court, conflict))
    yield Ask("correct-pools", None, fields, str(conflict.number - 1), optional=True)


def _bids(court: Court, conflict: Conflict) -> Iterator[Field]:
    """A field for each person's bid. A rival makes no slips, so its bid and support have none."""
    for side, bid in enumerate(conflict.bids):
        if not (house := court.houses[conflict.sides[side]]).rival:
            label = _("{player} bid", player=house.player)
            yield Number(f"bid-{side}", label, 0, max(bid, most_hidden_dice(court)), bid)


def _support(court: Court, conflict: Conflict) -> Iterator[Field]:
    for given in conflict.support:
        if not given.rival:
            player, sides = court.houses[given.seat].player, house_options(court, *conflict.sides)
            yield Choice(f"to-{given.seat}", _("{player} supported", player=player), sides, str(given.to))
            if given.extra or not court.houses[given.seat].out:
                label, most = _("Extra dice from {player}", player=player), most_hidden_dice(court)
                yield Number(f"extra-{given.seat}", label, 0, max(given.extra, most), given.extra)


def _hidden_dice(court: Court, house: House, mine: Secrets) -> Ask:
    """Asks for the true count, which must cover any bid that is waiting to be revealed."""
    most = max(mine.dice, most_hidden_dice(court))
    dice = Number("dice", _("Hidden dice that you hold"), mine.bid or 0, most, mine.dice)
    return Ask("correct-hidden-dice", house.seat, (dice,), secret=True, optional=True)


def _score(court: Court, house: House) -> Ask:
    points = Number("points", _("Points"), 0, max(MOST_POINTS, house.points), house.points)
    why = Text("why", _("Why"), moment=moments.words(moments.correction(court, "score", house.seat)))
    return Ask("correct-score", house.seat, (points, why), optional=True)


def _fate(court: Court, house: House) -> Ask:
    leaders = tuple(Option(str(n), leader.name) for n, leader in enumerate(house.dynasty.leaders))
    moment = moments.words(moments.correction(court, "fate", house.seat))
    fields = (
        Choice("leader", _("Which leader"), leaders),
        Choice("fate", _("Their true fate"), (Option("standing", _("Still standing")), *FATE_OPTIONS)),
        Text("words", _("In your own words"), long=True, moment=moment),
    )
    return Ask("correct-fate", house.seat, fields, optional=True)
