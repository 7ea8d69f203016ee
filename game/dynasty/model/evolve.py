"""Applies an event to the state. It holds no rule, and raises only on events that no game could write."""

from typing import Any, TypeVar, assert_never

from game.atlas.stamping.stamps import CRESTS, crests_for
from game.dynasty.model import events as e
from game.dynasty.model import moments
from game.dynasty.model.coherence import check_wants, require
from game.dynasty.model.conflict import Conflict
from game.dynasty.model.court import Court, Wording
from game.dynasty.model.empire import MOST_FACTS, Fact
from game.dynasty.model.house import Fall, House
from game.dynasty.model.state import Secrets, State
from game.dynasty.model.wants import ROUND_OVER
from game.dynasty.schemes.cards import SCHEME_IDS, Deck
from game.table.seats import name_key
from game.table.values import replace

T = TypeVar("T")
W = TypeVar("W", e.Reworded, Wording)
# The corrections that have an entry of their own in the book.
_COUNTED = (e.ScoreCorrected, e.FateCorrected, e.ResultCorrected, e.PoolsCorrected, e.HiddenDiceCorrected)


def begin(deck: Deck) -> State:
    require({scheme.id for scheme in deck.schemes} == set(SCHEME_IDS))
    return State(deck)


def evolve(state: State, event: e.Event) -> State:
    if isinstance(event, e.Secret):
        secrets = _put(state.secrets, event.seat, _apply_secret(state.secrets[event.seat], event))
        return replace(state, secrets=secrets, seat_given_up=_seat_given_up(state, event))
    if isinstance(event, e.Awaiting):
        court = replace(state.court, wants=event.wants)
        check_wants(court, state.secrets)
        return replace(state, court=court)
    if isinstance(event, e.Founding):
        court = _apply_founding(state.court, event)
    elif isinstance(event, e.ConflictEvent):
        court = _apply_to_conflict(state.court, event)
    elif isinstance(event, e.Correction):
        court = _apply_correction(state.court, event)
        if isinstance(event, _COUNTED):
            court = replace(court, corrections=court.corrections + 1)
    else:
        court = _apply_to_round(state.court, event)
    return State(
        state.deck, court, _secrets_after(state, event), _returned(state, event), _seat_given_up(state, event)
    )


def _seat_given_up(state: State, event: e.Event) -> bool:
    if isinstance(event, e.DeckPicked | e.SchemePicked | e.BidPlaced):
        return state.seat_given_up and state.court.houses[event.seat].rival
    return state.seat_given_up or (isinstance(event, e.SeatHanded) and event.rival)


def _put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    require(index < len(items))
    return (*items[:index], item, *items[index + 1 :])


def _with_house(court: Court, seat: int, **changes: Any) -> Court:
    return replace(court, houses=_put(court.houses, seat, replace(court.houses[seat], **changes)))


def _with_conflict(court: Court, index: int | None, **changes: Any) -> Court:
    require(index is not None)
    changed = replace(court.conflicts[index or 0], **changes)
    return replace(court, conflicts=_put(court.conflicts, index or 0, changed))


def _require_seats(court: Court, *seats: int) -> None:
    require(all(seat < len(court.houses) for seat in seats))


def _without(reworded: tuple[W, ...], scheme: str) -> tuple[W, ...]:
    return tuple(words for words in reworded if words.scheme != scheme)


def _apply_secret(mine: Secrets, event: e.Secret) -> Secrets:
    match event:
        case e.DiceHidden():
            return replace(mine, dice=event.dice, supplied=True)
        case e.DiceRecounted():
            return replace(mine, dice=event.dice, dice_by_hand=event.by_hand)
        case e.DeckPicked():
            return replace(mine, mix=(*mine.mix, event.suit))
        case e.Dealt():
            return replace(mine, hand=event.schemes, mix=())
        case e.SheetDealt():
            return replace(mine, grid=event.sheet)
        case e.RowRolled():
            return replace(mine, row=event.row)
        case e.SchemePicked():
            return replace(mine, picked=event.scheme)
        case e.BidPlaced():
            return replace(mine, bid=event.dice)
        case e.RewordedInHand():
            return replace(mine, reworded=(*_without(mine.reworded, event.words.scheme), event.words))


def _secrets_after(state: State, event: e.Event) -> tuple[Secrets, ...]:
    """Each seat's secrets after a public event, without the schemes and dice that it revealed."""
    secrets = state.secrets
    match event:
        case e.Seated():
            return (Secrets(),) * len(event.players)
        case e.RoundBegan():
            return tuple(Secrets(dice=mine.dice, grid=mine.grid) for mine in secrets)
        case e.Flipped():
            for seat, scheme in zip(state.court.conflict.sides, event.schemes, strict=True):
                mine = secrets[seat]
                hand = tuple(held for held in mine.hand if held != scheme)
                mine = replace(
                    mine, hand=hand, picked=None, row=None, reworded=_without(mine.reworded, scheme)
                )
                secrets = _put(secrets, seat, mine)
        case e.Supported() | e.BidsRevealed():
            for seat, dice in _dice_shown(state.court, event):
                require(dice <= secrets[seat].dice)
                mine = replace(secrets[seat], dice=secrets[seat].dice - dice, dice_by_hand=0, bid=None)
                secrets = _put(secrets, seat, mine)
    return secrets


def _returned(state: State, event: e.Event) -> tuple[e.Reworded, ...]:
    """The new value of `State.returned`."""
    match event:
        case e.RoundBegan():
            return tuple({words.scheme: words for mine in state.secrets for words in mine.reworded}.values())
        case e.Reworded() | e.RewordedInPlay():
            return _without(state.returned, event.scheme)
    return state.returned


def _dice_shown(court: Court, event: e.Supported | e.BidsRevealed) -> list[tuple[int, int]]:
    if isinstance(event, e.Supported):
        return [(event.seat, event.extra)]
    return list(zip(court.conflict.sides, event.bids, strict=True))


def _mark_namesakes(court: Court) -> Court:
    """Marks players who share a name. The rules refuse that, but a save may hold it."""
    keys = [name_key(house.player_name) for house in court.houses]
    houses = tuple(
        replace(house, has_namesake=bool(key) and keys.count(key) > 1)
        for house, key in zip(court.houses, keys, strict=True)
    )
    return replace(court, houses=houses)


def _apply_founding(court: Court, event: e.Founding) -> Court:
    empire = court.empire
    match event:
        case e.Seated():
            rivals = {seat: number for number, seat in enumerate(event.rivals, 1)}
            crests = crests_for(court.chosen) if court.chosen else CRESTS
            houses = tuple(
                House(n, name, n in rivals, rivals.get(n, 0), crests[n])
                for n, name in enumerate(event.players)
            )
            require(not court.houses and not all(house.rival for house in houses))
            return _mark_namesakes(replace(court, houses=houses, shuffle=event.shuffle, dealt=event.dealt))
        case e.OptionsSet():
            return replace(court, options=event.options)
        case e.SeatHanded():
            court = _with_house(court, event.seat, rival=event.rival, player_name=event.player)
            require(bool(court.people))
            return _mark_namesakes(court)
        case e.PlayerRenamed():
            return _mark_namesakes(_with_house(court, event.seat, player_name=event.player))
        case e.KindChosen():
            return replace(court, empire=replace(empire, kinds=event.kinds, own_kind=event.own))
        case e.Described():
            changes: dict[str, Any] = {event.topic: event.text}
            return replace(court, empire=replace(empire, **changes))
        case e.FactAdded():
            require(len(empire.facts) < 2 * MOST_FACTS)
            _require_seats(court, *([] if event.seat is None else [event.seat]))
            number, question = (None, event.question) if event.own else (empire.questions_asked, "")
            fact = Fact(moments.fact(court, event), number, question, event.topic, event.given)
            return replace(court, empire=replace(empire, facts=(*empire.facts, fact)))
        case e.QuestionSkipped():
            return replace(court, empire=replace(empire, questions_skipped=empire.questions_skipped + 1))
        case e.Inherited():
            return replace(court, inherited=event)
        case e.Offered():
            return replace(court, offered=event)
        case e.Founded() | e.Amended():
            return _with_house(court, event.seat, dynasty=event.dynasty)
        case e.FirstChosen():
            _require_seats(court, event.seat)
            return replace(court, turn=event.seat)


def _apply_to_conflict(court: Court, event: e.ConflictEvent) -> Court:
    conflict = court.conflict
    match event:
        case e.Answered():
            conflict = replace(conflict, present=(conflict.present[0], event.leaders))
        case e.Framed():
            conflict = replace(conflict, frame=event)
        case e.Pinned():
            conflict = replace(conflict, spot=event.spot)
        case e.Flipped():
            require(event.free_die in (None, *conflict.sides))
            conflict = replace(conflict, schemes=event.schemes, free_die=event.free_die)
            for seat in conflict.sides:
                court = _with_house(court, seat, played=court.houses[seat].played + 1)
        case e.Supported():
            require(bool(conflict.schemes) and event.to in conflict.sides)
            require(event.seat not in (*conflict.sides, *(given.seat for given in conflict.support)))
            conflict = replace(conflict, support=(*conflict.support, event))
        case e.BidsRevealed():
            require(bool(conflict.schemes))
            conflict = replace(conflict, bids=event.bids, cut=event.cut)
        case e.Rolled():
            require(bool(conflict.bids) and event.winner in (None, *conflict.sides))
            conflict = replace(conflict, result=event, first_winner=event.winner)
        case _:
            assert_never(event)
    if isinstance(event, e.Supported | e.BidsRevealed):
        for seat, dice in _dice_shown(court, event):
            *earlier, spent = court.houses[seat].spent
            court = _with_house(court, seat, spent=(*earlier, spent + dice))
    return replace(court, conflicts=(*court.conflicts[:-1], conflict))


def _apply_to_round(court: Court, event: e.RoundEvent) -> Court:
    match event:
        case e.RoundBegan():
            _require_seats(court, event.first)
            require(event.round == court.round + 1)
            houses = tuple(
                replace(house, played=0, spent=(*house.spent, 0), missed=(*house.missed, 0))
                for house in court.houses
            )
            court = replace(court, showdowns=(), earlier_showdowns=court.showdown_rolls)
            return replace(court, round=event.round, turn=event.first, houses=houses)
        case e.ConflictBegan():
            _require_seats(court, event.active, event.opposing)
            require(court.round > 0 and event.active != event.opposing and len(court.conflicts) < 100)
            sides = event.active, event.opposing
            conflict = Conflict(court.round, len(court.conflicts) + 1, sides, (event.leaders, ()))
            # Whatever was wanted belonged to the conflict before.
            return replace(court, conflicts=(*court.conflicts, conflict), turn=event.active + 1, wants=())
        case e.Reworded():
            return _reword(court, Wording(event.scheme, event.title, event.text))
        case e.RewordedInPlay():
            earlier = court.conflict.rewordings
            moment = moments.rewording(court.conflict, len(earlier))
            court = _with_conflict(court, len(court.conflicts) - 1, rewordings=(*earlier, event))
            return _reword(court, Wording(event.scheme, event.title, moment=moment))
        case e.Scored():
            house = court.houses[event.seat]
            if not event.schemes:
                return _pay_missed(court, house, house.missed[-1] + event.points)
            require(len(house.pile) < 100)
            court = _with_conflict(court, court.last_rolled, scored=(*court.decided.scored, event))
            return _with_house(
                court, house.seat, points=house.points + event.points, pile=house.pile + event.schemes
            )
        case e.LeaderFell():
            court = _with_conflict(court, court.last_rolled, fell=event, spared=False)
            return _with_fate(
                court, event.seat, event.leader, Fall(event.fate, moments.fall(court.decided, event))
            )
        case e.RulerDied():
            return replace(court, empire=replace(court.empire, ruler_dead=True))
        case e.RoundEnded():
            require(len(event.scores) == len(court.houses))
            return court
        case e.ShowdownCalled():
            _require_seats(court, *(contender.seat for contender in event.contenders))
            return replace(court, showdown=event.contenders)
        case e.ShowdownRolled():
            _require_seats(court, *event.best, *(contender.seat for contender in event.contenders))
            require(len(court.showdowns) < 1000)
            return replace(court, showdowns=(*court.showdowns, event))
        case e.Named():
            _require_seats(court, event.seat)
            require(len(court.named) < 2)
            return replace(court, named=(*court.named, event))
        case e.SecondRoundAgreed():
            require(court.round == 1 and court.stage == "proclaim")
            return replace(court, options=replace(court.options, rounds="two"), named=())
        case e.Spoke():
            _require_seats(court, event.seat)
            require(len(court.speeches) < 100)
            return replace(court, speeches=(*court.speeches, event))


def _reword(court: Court, words: Wording) -> Court:
    return replace(court, reworded=(*_without(court.reworded, words.scheme), words))


def _with_fate(court: Court, seat: int, leader: int, fall: Fall | None) -> Court:
    return _with_house(court, seat, falls=_put(court.houses[seat].falls, leader, fall))


def _pay_missed(court: Court, house: House, points: int) -> Court:
    *earlier, paid = house.missed
    return _with_house(
        court, house.seat, points=max(0, house.points - paid + points), missed=(*earlier, points)
    )


def _apply_correction(court: Court, event: e.Correction) -> Court:
    match event:
        case e.ScoreCorrected():
            return _add_by_hand(court, event.seat, event.points - court.houses[event.seat].points)
        case e.PointsAbsorbed():
            return _add_by_hand(court, event.seat, -event.points)
        case e.PoolsCorrected():
            return _correct_pools(court, event)
        case e.HiddenDiceCorrected():
            _require_seats(court, event.seat)
            return court
        case e.PresenceCorrected():
            return _with_conflict(court, len(court.conflicts) - 1, present=event.present)
        case e.FateCorrected():
            return _correct_fate(court, event)
        case e.ResultCorrected():
            require(event.result.winner in (None, *court.decided.sides))
            for scored in court.decided.scored:
                house = court.houses[scored.seat]
                points, pile = max(0, house.points - scored.points), house.pile[: -len(scored.schemes)]
                court = _with_house(court, house.seat, points=points, pile=pile)
            first = event.result.winner if event.keeps_headline else court.decided.first_winner
            return _with_conflict(
                court, court.last_rolled, result=event.result, first_winner=first, scored=()
            )
        case e.FallWithdrawn():
            if fell := court.decided.toll:
                court = _with_fate(court, fell.seat, fell.leader, None)
            return _with_conflict(court, court.last_rolled, fell=None, spared=False)
        case e.MissedCorrected():
            return _pay_missed(court, court.houses[event.seat], event.points)
        case e.RoundRecounted():
            require(len(event.scores) == len(court.houses))
            if event.verdict is None:
                return court
            require(court.verdict is not None and court.verdict.seat == event.verdict.seat)
            return replace(court, named=(*court.named[:-1], event.verdict))
        case e.RoundReopened():
            require(court.stage in ROUND_OVER)
            speeches = court.speeches if court.round > 1 else ()
            return replace(court, named=court.named[: court.round - 1], speeches=speeches, showdowns=())


def _add_by_hand(court: Court, seat: int, points: int) -> Court:
    house = court.houses[seat]
    court = _with_house(court, seat, points=max(0, house.points + points), corrected=house.corrected + points)
    if court.last_rolled is None:
        return court
    by_side = zip(court.decided.sides, court.decided.points_by_hand, strict=True)
    by_hand = tuple(earlier + points * (side == seat) for side, earlier in by_side)
    return _with_conflict(court, court.last_rolled, points_by_hand=by_hand)


def _correct_pools(court: Court, event: e.PoolsCorrected) -> Court:
    was = court.conflicts[event.conflict]
    require(was.round == court.round and bool(was.bids) == (event.bids is not None))
    require([given.seat for given in event.support] == [given.seat for given in was.support])
    require(all(given.to in was.sides for given in event.support))
    bids, cut = (event.bids.bids, event.bids.cut) if event.bids else ((), ())
    court = _with_conflict(court, event.conflict, support=event.support, bids=bids, cut=cut)
    for house in court.houses:
        *earlier, spent = house.spent
        more = court.conflicts[event.conflict].spent(house.seat) - was.spent(house.seat)
        court = _with_house(court, house.seat, spent=(*earlier, spent + more))
    return court


def _correct_fate(court: Court, event: e.FateCorrected) -> Court:
    """Sets a leader's fate, and corrects the conflict in which they fell to match."""
    for index, conflict in reversed(list(enumerate(court.conflicts))):
        if (fell := conflict.fell) and (fell.seat, fell.leader) == (event.seat, event.leader):
            if not conflict.spared:
                truth = replace(fell, fate=event.fate or fell.fate)
                court = _with_conflict(court, index, fell=truth, spared=event.fate is None)
            break
    if court.last_rolled is not None:
        leader, felled = (event.seat, event.leader), court.decided.felled_by_hand
        if event.fate is None:
            felled = tuple(one for one in felled if one != leader)
        elif event.leader in court.houses[event.seat].standing:
            felled += (leader,)
        court = _with_conflict(court, court.last_rolled, felled_by_hand=felled)
    moment = moments.words(moments.correction(court, "fate", event.seat))
    return _with_fate(
        court, event.seat, event.leader, None if event.fate is None else Fall(event.fate, moment)
    )
