"""The names of the story's moments. Saves keep words under them, so a released name never changes.

A name is made of public facts alone. It holds whatever would make the words untrue if it changed:
who fought, who won, who fell, who was sworn to.
"""

import re
from collections.abc import Callable

from game.dynasty.model.conflict import Conflict
from game.dynasty.model.court import Court
from game.dynasty.model.events import FactAdded, LeaderFell, Occasion
from game.dynasty.model.wants import IN_CONFLICT, Want

EMPIRE = "empire"
DEATH = "ruler/death"


def words(entry: str) -> str:
    """The moment of an entry's box, where it has only one."""
    return f"{entry}/words"


def question(number: int) -> str:
    return f"{EMPIRE}/question-{number + 1}"


def own_fact(court: Court) -> str:
    return f"{EMPIRE}/fact-{sum(fact.own and not fact.topic for fact in court.empire.facts) + 1}"


def fact(court: Court, added: FactAdded) -> str:
    """The moment of a fact that is about to be added."""
    if added.own:
        return f"{EMPIRE}/inherited/{added.topic}" if added.topic else own_fact(court)
    asked = question(court.empire.questions_asked)
    return asked if added.seat is not None else f"{asked}/ready-made"


def scene(conflict: Conflict) -> str:
    return f"round-{conflict.round}/scene-{conflict.number}/{conflict.sides[0]}v{conflict.sides[1]}"


def opening(conflict: Conflict) -> str:
    return f"{scene(conflict)}/opening"


def flip(conflict: Conflict) -> str:
    return f"{scene(conflict)}/flip"


def rewording(conflict: Conflict, number: int) -> str:
    return f"{scene(conflict)}/rewording-{number + 1}"


def support(conflict: Conflict, seat: int) -> str:
    return f"{scene(conflict)}/support/{seat}"


def outcome(conflict: Conflict) -> str:
    return f"{scene(conflict)}/outcome/{'tie' if conflict.winner is None else conflict.winner}"


def headline_entry(conflict: Conflict, has_headline: Callable[[str], bool]) -> str:
    """The entry under which the scene's headline is kept.

    That is its outcome, so that the headline leaves with a corrected winner. One that was written under
    the scene itself, as before the roll, stays for as long as the first result does.
    """
    if conflict.result is None:
        return scene(conflict)
    stays = conflict.winner == conflict.first_winner and has_headline(scene(conflict))
    return scene(conflict) if stays and not has_headline(outcome(conflict)) else outcome(conflict)


def fall(conflict: Conflict, fell: LeaderFell) -> str:
    loser = f"{scene(conflict)}/fall/{fell.seat}"
    return loser if fell.shared_moment else f"{loser}/{fell.leader}"


def crowning(court: Court, round_: int) -> str:
    named = court.named[round_ - 1]
    return f"round-{round_}/{'throne' if named.rank == 'ruler' else 'successor'}/{named.seat}"


def speech(court: Court, occasion: Occasion, seat: int) -> str:
    """The entry that a speech is part of."""
    crown = crowning(court, 1 if occasion == "oath" else court.round)
    return crown if occasion == "proclaim" else f"{crown}/{occasion}/{seat}"


def correction(court: Court, of: str, seat: int | None = None) -> str:
    """The entry of the next correction."""
    name = f"round-{court.round}/after-{len(court.conflicts)}/mend-{court.corrections + 1}/{of}"
    return name if seat is None else f"{name}/{seat}"


def asked(court: Court, want: Want) -> str:
    """The moment of the box that an open want offers. Blank if it has none."""
    match want.kind:
        case "question":
            return question(court.empire.questions_asked)
        case "scene":
            return opening(court.conflict)
        case "flip":
            return flip(court.conflict)
        case "support":
            return support(court.conflict, want.seat or 0)
        case "outcome":
            return outcome(court.conflict)
        case "fallen" if fell := court.decided.toll:
            return fall(court.decided, fell)
        case "proclaim" | "oath" | "display" | "epilogue":
            return words(speech(court, want.kind, want.seat or 0))
    return ""


def being_played(court: Court) -> str:
    """Where play is, whoever the target: a scene lasts from its plotting to its end."""
    if not court.round:
        return "founding"
    if court.stage == "plot" or court.stage in IN_CONFLICT:
        return f"round-{court.round}/scene-{len(court.conflicts) + (court.stage == 'plot')}"
    return f"round-{court.round}"


def place_of(moment: str) -> tuple[int, int]:
    """A moment's round and scene. Each is 0 if the moment has none."""
    found = re.match(r"round-(\d{1,3})(?:/scene-(\d{1,3}))?", moment)
    return (int(found[1]), int(found[2] or 0)) if found else (0, 0)
