"""Catches a damaged save whose events are each well formed but do not add up to a game."""

import re

from game.dynasty.model.court import Court
from game.dynasty.model.house import House
from game.dynasty.model.state import HAND, Secrets
from game.dynasty.model.wants import (
    AFTER_ROLL,
    BEFORE_FLIP,
    CEREMONY,
    FALLING,
    IN_CONFLICT,
    PRIVATE,
    SET_UP,
    Want,
)

_OF_A_SEAT = PRIVATE | CEREMONY | {"question", "dynasty", "claim", "leaders", "support", "fall"}
# The last want in a queue is the one that calls for the next, so any other queue would leave play stranded.
_QUEUES = re.compile(
    r"(tone )?(concept )?names|(dynasty )*(claim )*(leaders )*first|(hand )?(draw )*begin"
    # A corrected result may cost a leader in the middle of the next conflict.
    r"|(fall |fallen )?((bid )*(court )?(support )*roll|scene|flip|stakes|tally)"
    r"|(proclaim )?(oath )*oath|(proclaim )?(display )*(epilogue )*epilogue"
    r"|kind|question|opening|(draw |hand )?(plot|answer)|outcome|fall|fallen|showdown"
)


def require(fits: bool) -> None:
    if not fits:
        raise ValueError("the event does not fit the game so far")


def check_wants(court: Court, secrets: tuple[Secrets, ...]) -> None:
    """Raises unless every want in the queue can be asked and answered."""
    wants = court.wants
    if not wants:
        require(court.ruler is not None)
        return
    require(bool(court.houses) and len(set(wants)) == len(wants))
    require(bool(_QUEUES.fullmatch(" ".join(want.kind for want in wants))))
    for want in wants:
        require((want.seat is not None) == (want.kind in _OF_A_SEAT) and (want.seat or 0) < len(court.houses))
    if court.stage in SET_UP:
        require(not court.round and not court.named)
    elif court.stage in CEREMONY:
        crowned = court.ruler is not None
        require(len(court.named) == court.round > 0 and crowned == (wants[-1].kind == "epilogue"))
        require(crowned or court.round == 1)
    else:
        require(len(court.named) == court.round - 1 and court.ruler is None)
        require(all(_can_play_on(court, house, secrets[house.seat]) for house in court.houses))
        require(all(_can_be_asked(court, want, secrets) for want in wants))


def _can_play_on(court: Court, house: House, mine: Secrets) -> bool:
    if (mine.bid or 0) > mine.dice:
        return False
    if not mine.supplied:
        return True
    if court.options.schemes == "sheets":
        return mine.grid is not None
    yet_to_draw = Want("draw", house.seat) in court.wants or (court.options.draws_late and not mine.hand)
    return len(mine.hand) >= house.conflicts_left or yet_to_draw


def _has_a_choice(court: Court, want: Want, mine: Secrets) -> bool:
    """Whether the seat has schemes to pick from, or draws them first."""
    return bool(mine.playable) or Want("draw", want.seat) in court.wants


def _can_be_asked(court: Court, want: Want, secrets: tuple[Secrets, ...]) -> bool:
    kind, mine = want.kind, secrets[want.seat or 0]
    if kind in IN_CONFLICT:
        return bool(court.conflicts) and _fits_conflict(court, want, secrets)
    if kind == "plot":
        ready = all(secrets[house.seat].supplied for house in court.able)
        ready = ready and _has_a_choice(court, want, mine)
        return ready and len(court.able) > 1 and court.able[0].seat == want.seat
    if kind == "draw":
        return len(mine.mix) < HAND
    if kind == "hand":
        return bool(mine.hand or mine.row)
    return kind != "showdown" or bool(court.showdown)


def _fits_conflict(court: Court, want: Want, secrets: tuple[Secrets, ...]) -> bool:
    conflict = court.decided if want.kind in FALLING else court.conflict
    active, opposing = (secrets[seat] for seat in conflict.sides)
    flipped, rolled = bool(conflict.schemes), conflict.result is not None
    if flipped == (want.kind in BEFORE_FLIP) or rolled != (want.kind in AFTER_ROLL):
        return False
    match want.kind:
        case "scene":
            return bool(active.picked and (opposing.hand or opposing.grid or court.options.draws_late))
        case "flip":
            return bool(active.picked and opposing.picked)
        case "answer":
            return (
                want.seat == conflict.sides[1]
                and bool(active.picked)
                and _has_a_choice(court, want, opposing)
            )
        case "stakes":
            return not conflict.support
        case "bid":
            return want.seat in conflict.sides
        case "support":
            return want.seat not in (*conflict.sides, *(given.seat for given in conflict.support))
        case "tally":
            return bool(conflict.bids)
        case "fall":
            return want.seat == conflict.loser and not court.houses[want.seat or 0].out
        case "fallen":
            return conflict.fell is not None
    return True
