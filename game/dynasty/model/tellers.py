"""Who tells each moment of the story, so that a recording is credited to that person."""

from collections.abc import Sequence

from game.dynasty.model import moments
from game.dynasty.model.court import Court
from game.dynasty.model.state import State
from game.dynasty.model.wants import Want


def everyone(state: State) -> list[str]:
    """The people who play, and those who have handed their seat to a rival."""
    return [house.player for house in state.court.houses if not (house.rival and house.rival_number)]


def teller(states: Sequence[State], moment: str) -> str:
    """Who was asked for those words, or for the entry that they head. Blank for the whole table."""
    entry = moment.removesuffix("/headline").removesuffix("/more")
    boxes = {moment, entry, moments.words(entry), f"{entry}/opening"}
    for step in reversed(range(len(states))):
        court = states[step].court
        for want in court.open_wants:
            if moments.asked(court, want) in boxes:
                return _latest_name(states[step:], court.speaker(court.houses[_seat(court, want)]).seat)
    return ""


def _seat(court: Court, want: Want) -> int:
    """Whose dynasty a step's words are for."""
    match want.kind:
        case "scene":
            return court.conflict.sides[0]
        case "flip":
            return court.conflict.sides[1]
        case "outcome":
            return court.conflict.sides[0] if court.conflict.winner is None else court.conflict.winner
        case "fallen":
            return court.decided.loser or 0
    return want.seat or 0


def _latest_name(states: Sequence[State], seat: int) -> str:
    """Follows a person's renames until they leave the seat."""
    name = ""
    for state in states:
        if state.court.houses[seat].rival:
            break
        name = state.court.houses[seat].player
    return name
