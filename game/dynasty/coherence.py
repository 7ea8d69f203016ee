"""Catches a damaged save whose events are each well formed but do not add up to a game."""

from game.dynasty.state import HAND, Court, Secrets
from game.dynasty.wants import CEREMONY, IN_CONFLICT, PRIVATE, SET_UP, Want

_OF_A_SEAT = PRIVATE | CEREMONY | {"question", "dynasty", "support", "fall"}


def require(fits: bool) -> None:
    if not fits:
        raise ValueError("the event does not fit the game so far")


def check_wants(court: Court, secrets: tuple[Secrets, ...]) -> None:
    require(bool(court.houses) and (bool(court.wants) or court.ruler is not None))
    for want in court.wants:
        require(want.kind != "seats" and (want.seat is not None) == (want.kind in _OF_A_SEAT))
        require(want.seat is None or want.seat < len(court.houses))
    for want in court.open_wants:
        require(_can_be_asked(court, want, secrets))


def _can_be_asked(court: Court, want: Want, secrets: tuple[Secrets, ...]) -> bool:
    kind, mine = want.kind, secrets[want.seat or 0]
    if kind in SET_UP or not court.round:
        return kind in SET_UP and not court.round
    if kind in IN_CONFLICT:
        return bool(court.conflicts) and _fits_conflict(court, want, secrets)
    if kind in CEREMONY:
        return bool(court.named)
    if kind == "plot":
        return bool(mine.playable) and len(court.able) > 1 and court.able[0].seat == want.seat
    if kind == "draw":
        return len(mine.mix) < HAND
    if kind == "hand":
        return bool(mine.hand)
    return kind != "showdown" or bool(court.showdown)


def _fits_conflict(court: Court, want: Want, secrets: tuple[Secrets, ...]) -> bool:
    conflict = court.conflict
    active, opposing = (secrets[seat] for seat in conflict.sides)
    match want.kind:
        case "scene":
            return bool(active.picked)
        case "flip":
            return bool(active.picked and opposing.picked)
        case "answer":
            return want.seat == conflict.sides[1] and bool(active.picked and opposing.playable)
        case "bid":
            return want.seat in conflict.sides and bool(conflict.schemes)
        case "tally":
            return bool(conflict.bids)
        case "outcome":
            return conflict.result is not None
        case "fall":
            return want.seat == conflict.loser and not court.houses[want.seat or 0].out
        case "fallen":
            return conflict.result is not None and conflict.fell is not None
    return bool(conflict.schemes)
