"""Records what happened. It holds no rule, and raises only on events that no game could have written."""

from typing import Any, TypeVar

from game.dynasty import events as e
from game.dynasty.cards import SCHEME_IDS, Deck
from game.dynasty.coherence import check_wants, require
from game.dynasty.state import MOST_FACTS, Conflict, Court, Fall, House, Secrets, State
from game.table.values import replace

T = TypeVar("T")


def begin(deck: Deck) -> State:
    require({scheme.id for scheme in deck.schemes} == set(SCHEME_IDS))
    return State(deck)


def evolve(state: State, event: e.Event) -> State:
    if isinstance(event, e.Secret):
        return replace(
            state, secrets=_put(state.secrets, event.seat, _learn(state.secrets[event.seat], event))
        )
    if isinstance(event, e.Awaiting):
        court = replace(state.court, wants=event.wants)
        check_wants(court, state.secrets)
        return replace(state, court=court)
    if isinstance(event, e.Founding):
        court = _found(state.court, event)
    elif isinstance(event, e.Clash):
        court = _clash(state.court, event)
    else:
        court = _fortune(state.court, event)
    return State(state.deck, court, _spend(state, event))


def _put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    require(index < len(items))
    return (*items[:index], item, *items[index + 1 :])


def _house(court: Court, seat: int, **changes: Any) -> Court:
    return replace(court, houses=_put(court.houses, seat, replace(court.houses[seat], **changes)))


def _seated(court: Court, *seats: int) -> None:
    require(all(seat < len(court.houses) for seat in seats))


def _without(reworded: tuple[e.Reworded, ...], scheme: str) -> tuple[e.Reworded, ...]:
    return tuple(words for words in reworded if words.scheme != scheme)


def _learn(mine: Secrets, event: e.Secret) -> Secrets:
    match event:
        case e.DiceHidden():
            return replace(mine, dice=event.dice, supplied=True)
        case e.DeckPicked():
            return replace(mine, mix=(*mine.mix, event.suit))
        case e.Dealt():
            return replace(mine, hand=event.schemes, mix=())
        case e.SheetDealt():
            return replace(mine, sheet=event.sheet)
        case e.RowRolled():
            return replace(mine, row=event.row)
        case e.SchemePicked():
            return replace(mine, picked=event.scheme)
        case e.BidPlaced():
            return replace(mine, bid=event.dice)
        case e.RewordedInHand():
            return replace(mine, reworded=(*_without(mine.reworded, event.words.scheme), event.words))


def _spend(state: State, event: e.Event) -> tuple[Secrets, ...]:
    """What a public event takes out of hiding."""
    secrets = state.secrets
    match event:
        case e.Seated():
            return (Secrets(),) * len(event.players)
        case e.RoundBegan():
            return tuple(
                Secrets(dice=mine.dice, sheet=mine.sheet, reworded=mine.reworded) for mine in secrets
            )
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
                secrets = _put(
                    secrets, seat, replace(secrets[seat], dice=secrets[seat].dice - dice, bid=None)
                )
    return secrets


def _dice_shown(court: Court, event: e.Supported | e.BidsRevealed) -> list[tuple[int, int]]:
    if isinstance(event, e.Supported):
        return [(event.seat, event.extra)]
    return list(zip(court.conflict.sides, event.bids, strict=True))


def _found(court: Court, event: e.Founding) -> Court:
    empire = court.empire
    match event:
        case e.Seated():
            houses = tuple(House(n, name, n in event.rivals) for n, name in enumerate(event.players))
            require(not court.houses and not all(house.rival for house in houses))
            return replace(court, houses=houses, shuffle=event.shuffle)
        case e.OptionsSet():
            return replace(court, options=event.options)
        case e.SeatHanded():
            court = _house(court, event.seat, rival=event.rival, player=event.player)
            require(bool(court.people))
            return court
        case e.PlayerRenamed():
            return _house(court, event.seat, player=event.player)
        case e.KindChosen():
            return replace(court, empire=replace(empire, kinds=event.kinds, own_kind=event.own))
        case e.Described():
            changes: dict[str, Any] = {event.topic: event.text}
            return replace(court, empire=replace(empire, **changes))
        case e.FactAdded():
            require(len(empire.facts) < 2 * MOST_FACTS)
            _seated(court, *([] if event.seat is None else [event.seat]))
            return replace(court, empire=replace(empire, facts=(*empire.facts, event)))
        case e.Inherited():
            return replace(court, inherited=event)
        case e.Offered():
            return replace(court, offered=event)
        case e.Founded() | e.Amended():
            return _house(court, event.seat, dynasty=event.dynasty)
        case e.FirstChosen():
            _seated(court, event.seat)
            return replace(court, turn=event.seat)


def _clash(court: Court, event: e.Clash) -> Court:
    conflict = court.conflict
    match event:
        case e.Answered():
            conflict = replace(conflict, present=(conflict.present[0], event.leaders))
        case e.Narrated():
            conflict = replace(conflict, setting=event.words) if event.moment == "scene" else conflict
        case e.Pinned():
            conflict = replace(conflict, spot=event.spot)
        case e.Flipped():
            require(event.free_die in (None, *conflict.sides))
            conflict = replace(conflict, schemes=event.schemes, free_die=event.free_die)
            for seat in conflict.sides:
                court = _house(court, seat, played=court.houses[seat].played + 1)
        case e.Supported():
            require(bool(conflict.schemes) and event.to in conflict.sides)
            require(event.seat not in (*conflict.sides, *(given.seat for given in conflict.support)))
            conflict = replace(conflict, support=(*conflict.support, event))
        case e.BidsRevealed():
            require(bool(conflict.schemes))
            conflict = replace(conflict, bids=event.bids)
        case e.Rolled():
            require(bool(conflict.bids) and event.winner in (None, *conflict.sides))
            conflict = replace(conflict, result=event)
    if isinstance(event, e.Supported | e.BidsRevealed):
        for seat, dice in _dice_shown(court, event):
            *earlier, spent = court.houses[seat].spent
            court = _house(court, seat, spent=(*earlier, spent + dice))
    return replace(court, conflicts=(*court.conflicts[:-1], conflict))


def _fortune(court: Court, event: e.Fortune) -> Court:
    match event:
        case e.RoundBegan():
            _seated(court, event.first)
            require(event.round == court.round + 1)
            houses = tuple(replace(house, played=0, spent=(*house.spent, 0)) for house in court.houses)
            return replace(court, round=event.round, turn=event.first, houses=houses, last_showdown=None)
        case e.ConflictBegan():
            _seated(court, event.active, event.opposing)
            require(court.round > 0 and event.active != event.opposing and len(court.conflicts) < 100)
            conflict = Conflict(court.round, (event.active, event.opposing), (event.leaders, ()))
            # Whatever was wanted belonged to the conflict before.
            return replace(court, conflicts=(*court.conflicts, conflict), turn=event.active + 1, wants=())
        case e.Reworded():
            return replace(court, reworded=(*_without(court.reworded, event.scheme), event))
        case e.Scored():
            house = court.houses[event.seat]
            missed = house.missed + (0 if event.schemes else event.points)
            pile = house.pile + event.schemes
            require(len(pile) < 100)
            return _house(court, event.seat, points=house.points + event.points, pile=pile, missed=missed)
        case e.ScoreCorrected():
            house = court.houses[event.seat]
            corrected = house.corrected + event.points - house.points
            return _house(court, event.seat, points=event.points, corrected=corrected)
        case e.LeaderFell() | e.FateCorrected():
            if isinstance(event, e.LeaderFell):
                court = replace(court, conflicts=(*court.conflicts[:-1], replace(court.conflict, fell=event)))
            fall = None if event.fate is None else Fall(event.fate, event.words)
            return _house(court, event.seat, falls=_put(court.houses[event.seat].falls, event.leader, fall))
        case e.RulerDied():
            return replace(court, empire=replace(court.empire, ruler_dead=True))
        case e.RoundEnded():
            require(len(event.scores) == len(court.houses))
            return court
        case e.ShowdownCalled():
            _seated(court, *(contender.seat for contender in event.contenders))
            return replace(court, showdown=event.contenders)
        case e.ShowdownRolled():
            _seated(court, *event.best, *(contender.seat for contender in event.contenders))
            return replace(court, last_showdown=event, showdown_rolls=court.showdown_rolls + 1)
        case e.Named():
            _seated(court, event.seat)
            require(len(court.named) < 2)
            return replace(court, named=(*court.named, event))
        case e.Spoke():
            _seated(court, event.seat)
            require(len(court.speeches) < 100)
            return replace(court, speeches=(*court.speeches, event))
