"""What a player must decide before an effect can be applied."""

from dataclasses import replace
from typing import assert_never

from game.empire.asks import questions
from game.empire.asks.kinds import step_ask
from game.empire.asks.questions import NOTHING, naming, where
from game.empire.looking_back.names import project_kind
from game.empire.model import queries
from game.empire.model.state import State
from game.empire.model.wants import Due
from game.empire.oracle import effects as fx
from game.empire.oracle.effect_words import in_words
from game.language import N_, _
from game.table.asks import Ask
from game.table.fields import Choice, Option

_NEW = {
    "resource": N_("The new resource"),
    "value": N_("The new value"),
    "conflict": N_("The new conflict"),
    "character": N_("The new character"),
    "group": N_("The new group"),
}
_CALLED = {
    "landmark": N_("What is the landmark called?"),
    "city": N_("What is the city called?"),
    "resource": N_("What is the resource called?"),
}


def effect_ask(state: State, due: Due) -> Ask | None:
    """Returns the ask for a pending effect, or None if it leaves nothing to decide."""
    effect, seat = due.effect, state.seat if due.seat is None else due.seat
    if isinstance(effect, fx.Automatic) or not queries.can_be_done(state, effect):
        return None
    match effect:
        case fx.Either(sides):
            doable = (
                Option(str(n), in_words(s)) for n, s in enumerate(sides) if queries.can_be_done(state, s)
            )
            return step_ask("either", seat, (Choice("side", _("Which will it be?"), tuple(doable)),))
        case fx.Shift(by=by):
            if queries.stats_meant(state, effect):
                return None
            return step_ask("shift", seat, (questions.which_stat(state, by),))
        case fx.Add(kind):
            return step_ask("add", seat, (naming(state, kind, _NEW[kind]),), kind)
        case fx.Reveal(kind):
            place = replace(where(state), default=due.spot) if due.spot else where(state)
            return step_ask("reveal", seat, (naming(state, kind, _CALLED[kind]), place), kind)
        case fx.StartProject(turns, then):
            ideas = project_kind(then)
            return step_ask("project", seat, questions.project_fields(state, turns, ideas), "card")
        case fx.RaiseArmy():
            return step_ask("army", seat, questions.army_fields(state), "card")
        case fx.HostileArmy() if due.rolled is None:
            return step_ask("roll", seat, about="hostile army")
        case fx.HostileArmy():
            return step_ask("hostile", seat, (naming(state, "hostile", _("Who are they?")), where(state)))
        case fx.ExtraDiscovery():
            return step_ask("discovery", seat, questions.discovery_fields(state), "card")
        case fx.Hasten("every"):
            return None
        case fx.Remove() | fx.RemoveArmy() | fx.CloseProject() | fx.Hasten():
            options = questions.piece_options(state, queries.targets(state, effect))
            if isinstance(effect, fx.Remove) and effect.optional:
                options += (Option(NOTHING, _("Leave the list as it is")),)
            return step_ask("pick", seat, (Choice("piece", _("Which one?"), options),))
        case _:
            assert_never(effect)
