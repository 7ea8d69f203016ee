"""One line of what happened in a turn, for the reading edition."""

from collections.abc import Sequence
from typing import NamedTuple

from game.chronicle.sentences import Line, Name, joined, plain
from game.empire.model import events as ev
from game.empire.model.pieces import Army, Project

LONGEST = 120  # characters, beyond which the second sentence is left out


class News(NamedTuple):
    line: Line
    weight: int

    @property
    def has_name(self) -> bool:
        return any(isinstance(part, Name) for part in self.line)


def weight_of(event: ev.Event) -> int:
    """How much an event matters to the story, from 0, which is never told, to 3."""
    match event:
        case ev.Fought() | ev.TurnEnded() | ev.PlayedOn():
            return 3
        case ev.Added(Project()):
            return 1
        case ev.Added() | ev.Removed() | ev.ProjectEnded():
            return 2
        case ev.Changed(Army()) | ev.CountedDown():
            return 0
    return 1


def summary(news: Sequence[News], prompted: bool) -> Line:
    """The one or two sentences that matter most, in the order that they happened.

    Small news of something unnamed is worth telling only as the answer to a prompt.
    """
    told = [each for each in news if each.line and each.weight]
    ranked = sorted(told, key=lambda each: -each.weight - 1.5 * each.has_name)
    best = [each for each in ranked if each.has_name or each.weight == 3][:2] or ranked[: int(prompted)]
    if sum(len(plain(each.line)) for each in best) > LONGEST:
        best = best[:1]
    return joined(each.line for each in dict.fromkeys(told) if each in best)
