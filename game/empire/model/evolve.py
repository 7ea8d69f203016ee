"""Records an event in the state. No rule lives here; an event that cannot be true of the game is an error."""

from typing import TypeVar

from game.empire.model import events as ev
from game.empire.model.pieces import MOST_SEATS_EVER, Army, Item, Piece, Project
from game.empire.model.state import Decision, State, Turn
from game.empire.oracle.cards import SIDES
from game.table.codec import Malformed
from game.table.values import replace

P = TypeVar("P", bound=Piece)

# Far above any real game. They keep a replay's time and memory in step with its length.
MOST_PIECES = 1_000
MOST_QUEUED = 200


def evolve(state: State, event: ev.Event) -> State:
    match event:
        case ev.Awaited(settled, wants):
            _check(bool(state.seats) and len(state.wants) < MOST_QUEUED)
            _known(state, *(want.seat for want in wants))
            return replace(state, wants=wants + state.wants[settled:])
        case ev.StatChanged("wealth", by):
            return replace(state, wealth=state.wealth + by)
        case ev.StatChanged(_, by):
            return replace(state, happiness=state.happiness + by)
        case ev.Added() | ev.Changed() | ev.Removed() | ev.ProjectEnded() | ev.CountedDown():
            return _pieces(state, event)
        case ev.Depicted(place, depiction):
            if not isinstance(item := state.piece(place), Item):
                raise Malformed("shows no place")
            return _put(state, replace(item, depiction=depiction))
        case ev.CardDrawn() | ev.PromptChosen() | ev.Reworded() | ev.ActionTaken() | ev.Objected():
            return _within_turn(state, event)
        case ev.Featured() | ev.ThreadTaken() | ev.Housed() | ev.Tied() | ev.Untied():
            return _index_cards(state, event)
        case ev.Seated() | ev.SeatJoined() | ev.SeatLeft() | ev.TurnPassed():
            return _seats(state, event)
        case ev.TurnBegan(seat):
            _check(state.founded and state.turn is None and seat in state.seats)
            return replace(state, seat=seat, turns=state.turns + 1, turn=Turn())
        case ev.TurnEnded(golden_age, uprising):
            if state.turn is None:
                raise Malformed("belongs to no turn")
            if state.turn.about:
                heard = dict(state.heard) | dict.fromkeys(state.turn.about, state.turns)
                state = replace(state, heard=tuple(heard.items())[-MOST_PIECES:])
            return replace(state, turn=None, golden_age=golden_age, uprising=uprising)
        case ev.LastDaysAsked(prompt):
            if state.turn is None or state.turn.card or state.turn.last_days or prompt in state.last_days:
                raise Malformed("does not fit the game so far")
            turn = replace(state.turn, last_days=prompt)
            return replace(state, turn=turn, last_days=(*state.last_days[-MOST_QUEUED:], prompt))
        case ev.EraBegan(suit):
            return replace(state, era=suit)
        case ev.CardsDiscarded(suits):
            _check(len(state.discarded) < len(state.oracle.cards))
            return replace(state, discarded=state.discarded + suits)
        case ev.Rolled(by_hand=by_hand):
            dice = state.founding_dice if state.founded else (*state.founding_dice, event)
            return replace(state, real_dice=by_hand, founding_dice=dice)
        case ev.Inherited():
            return replace(state, inherited=event)
        case ev.AgeBegan():
            _check(state.inherited is not None and not state.seats)
            return replace(state, age=event)
        case ev.ThroneWon():
            _check(bool(state.seats))
            return state
        case ev.GeographyChosen(name, flavour, sketch):
            return replace(state, geography=name, flavour=flavour, sketch=sketch)
        case ev.SymbolChosen(stamp):
            return replace(state, symbol=stamp)
        case ev.Named(name):
            return replace(state, name=name)
        case ev.Founded():
            _check(bool(state.seats))
            return replace(state, founded=True, founded_with=state.upkeep_counts)
        case ev.PlayedOn(past):
            return replace(state, played_past=state.played_past | {past})
        case ev.Ended(ending):
            _check(state.founded)
            return replace(state, ending=ending, turn=None)
        case ev.LegacyTold(keeper=keeper):
            _check(state.ending is not None)
            _known(state, keeper)
            return replace(state, legacy=event)
        case ev.Narrated(seat=seat):
            _known(state, seat)
            return state
        case ev.UpkeepCounted() | ev.EffectSkipped() | ev.Fought():
            return state


def _check(possible: bool) -> None:
    if not possible:
        raise Malformed("does not fit the game so far")


def _known(state: State, *seats: int | None) -> None:
    _check(all(seat is None or seat < len(state.given_names) for seat in seats))


def _seats(state: State, event: ev.Seated | ev.SeatJoined | ev.SeatLeft | ev.TurnPassed) -> State:
    match event:
        case ev.Seated(names, options):
            _check(not state.seats)
            return replace(state, given_names=names, seats=tuple(range(len(names))), options=options)
        case ev.SeatJoined(name, after):
            _check(after in state.seats and len(state.given_names) < MOST_SEATS_EVER)
            at = state.seats.index(after) + 1
            seats = (*state.seats[:at], len(state.given_names), *state.seats[at:])
            return replace(state, given_names=(*state.given_names, name), seats=seats)
        case ev.SeatLeft(seat):
            _check(seat in state.seats and seat != state.seat)
            return replace(state, seats=tuple(other for other in state.seats if other != seat))
        case ev.TurnPassed(to):
            _check(to in state.seats)
            return replace(state, seat=to)


def _within_turn(
    state: State, event: ev.CardDrawn | ev.PromptChosen | ev.Reworded | ev.ActionTaken | ev.Objected
) -> State:
    turn = state.turn
    if turn is None or len(turn.decisions) > MOST_QUEUED:
        raise Malformed("belongs to no turn")
    match event:
        case ev.CardDrawn(card, by_hand):
            _check(turn.card is None and card not in state.drawn)
            state = replace(state, drawn=(*state.drawn, card), real_cards=by_hand)
            turn = replace(turn, card=card)
        case ev.PromptChosen(side):
            _check(side in state.prompts)
            turn = replace(turn, side=side, decisions=(*turn.decisions, Decision("prompt")))
        case ev.Reworded(side, text):
            left, right = turn.own_words
            turn = replace(turn, own_words=(text, right) if side == SIDES[0] else (left, text))
        case ev.ActionTaken(action):
            turn = replace(turn, decisions=(*turn.decisions, Decision(action)))
        case ev.Objected(at):
            _check(at < len(turn.decisions))
            objected = replace(turn.decisions[at], objected=True)
            turn = replace(turn, decisions=(*turn.decisions[:at], objected, *turn.decisions[at + 1 :]))
    return replace(state, turn=turn)


def _index_cards(
    state: State, event: ev.Featured | ev.ThreadTaken | ev.Housed | ev.Tied | ev.Untied
) -> State:
    def on_the_table(*ids: int | None) -> None:
        _check(all(each is None or isinstance(state.piece(each), Item | Army) for each in ids))

    match event:
        case ev.Housed(piece, home):
            on_the_table(piece, home)
            homes = tuple(pair for pair in state.homes[-MOST_PIECES:] if pair[0] != piece)
            return replace(state, homes=homes if home is None else (*homes, (piece, home)))
        case ev.Tied(tie):
            on_the_table(tie.one, tie.other)
            _check(tie.one != tie.other and len(state.ties) < MOST_PIECES)
            return replace(state, ties=(*(t for t in state.ties if not t.joins(tie.one, tie.other)), tie))
        case ev.Untied(one, other):
            return replace(state, ties=tuple(tie for tie in state.ties if not tie.joins(one, other)))
    if (turn := state.turn) is None:
        raise Malformed("belongs to no turn")
    about = tuple(other for other in turn.about if other != event.id)
    if isinstance(event, ev.Featured) and not event.on:
        return replace(state, turn=replace(turn, about=about))
    on_the_table(event.id)
    thread = event.id if isinstance(event, ev.ThreadTaken) else turn.thread
    return replace(state, turn=replace(turn, about=(*about, event.id), thread=thread))


def _pieces(
    state: State, event: ev.Added | ev.Changed | ev.Removed | ev.ProjectEnded | ev.CountedDown
) -> State:
    match event:
        case ev.Added(piece):
            _check(piece.id >= state.next_id)
            if len(state.items) + len(state.projects) + len(state.armies) >= MOST_PIECES:
                raise Malformed(f"would put more than {MOST_PIECES:,} things on the table")
            arrivals = (*state.arrivals[-MOST_PIECES:], event)
            return _put(replace(state, next_id=piece.id + 1, arrivals=arrivals), piece)
        case ev.Changed(piece):
            _check(type(state.piece(piece.id)) is type(piece))
            return _put(state, piece)
        case ev.Removed(gone) | ev.ProjectEnded(gone):
            found = state.piece(gone)
            _check(isinstance(found, Project if isinstance(event, ev.ProjectEnded) else Item | Army))
            if isinstance(found, Item):
                return replace(state, items=_without(state.items, gone))
            return replace(
                state, projects=_without(state.projects, gone), armies=_without(state.armies, gone)
            )
        case ev.CountedDown(ids, by):
            counted = set(ids)
            _check(counted <= {project.id for project in state.projects})
            projects = (
                replace(p, left=max(0, p.left - by)) if p.id in counted else p for p in state.projects
            )
            return replace(state, projects=tuple(projects))


def _put(state: State, piece: Piece) -> State:
    if isinstance(piece, Army):
        return replace(state, armies=_with(state.armies, piece))
    _known(state, piece.seat)
    if isinstance(piece, Project):
        return replace(state, projects=_with(state.projects, piece))
    return replace(state, items=_with(state.items, piece))


def _with(pieces: tuple[P, ...], piece: P) -> tuple[P, ...]:
    if not pieces or pieces[-1].id < piece.id:
        return (*pieces, piece)
    return tuple(piece if other.id == piece.id else other for other in pieces)


def _without(pieces: tuple[P, ...], gone: int) -> tuple[P, ...]:
    return tuple(piece for piece in pieces if piece.id != gone)
