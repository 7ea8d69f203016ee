"""Finds the steps that play left without doing what they proposed. Their words are not part of the story."""

from collections.abc import Sequence

from game.empire.model import events as ev
from game.empire.model.state import State
from game.empire.model.wants import Due

_ACTIONS = ("project", "army", "bolster", "discovery")


def is_abandoned(before: State, events: Sequence[ev.Event]) -> bool:
    """Whether these events, if they are the last to leave the step open in `before`, leave it undone.

    That happens through Back, through an edit or a fight that removes its subject, and by concluding.
    """
    match next(iter(before.wants), None):
        case None:
            return False
        case Due():
            return any(map(_interrupts, events))
        case stage if stage.kind in _ACTIONS:
            return not any(isinstance(event, ev.ActionTaken) for event in events)
        case stage:
            return stage.kind in ("draw", "outcomes", "heirs") and any(map(_interrupts, events))


def _interrupts(event: ev.Event) -> bool:
    if isinstance(event, ev.Added | ev.Changed | ev.Removed | ev.ProjectEnded):
        return event.cause in ("edit", "combat", "saga")
    return event == ev.Ended("concluded")
