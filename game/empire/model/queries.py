"""Questions about a state that asks and rules share: what can be done, and what is due."""

from dataclasses import replace
from typing import assert_never

from game.empire.model.events import Ending, UpkeepCounted
from game.empire.model.pieces import STRONGEST, Army, Item, Piece, Project
from game.empire.model.state import State
from game.empire.oracle import effects as fx

GOLDEN_FROM = 11
GOLDEN_TURNS = 10
UPRISING_FROM = 0
REVOLT_TURNS = 6
OLD_AGE = 10  # in turns
# Rise and fall: where each stat starts, and the most that upkeep moves it.
ARC_START = (6, 9)
ARC_UPKEEP = 2


def most_seats(state: State) -> int:
    if state.inherited is None:
        return 4
    return max(4, len(state.inherited.players)) if state.age else 6


def in_golden_age(state: State) -> bool:
    return max(state.wealth, state.happiness) >= GOLDEN_FROM


def in_uprising(state: State) -> bool:
    return min(state.wealth, state.happiness) <= UPRISING_FROM


def can_end_by(state: State, ending: Ending) -> bool:
    """Whether a golden age or a revolt can still end this game. Neither can end a shorter one."""
    return (
        state.options.stat_endings == "on"
        and state.options.length == "full"
        and ending not in state.played_past
    )


def ending_on_offer(state: State) -> Ending | None:
    """The ending that the table must now take or play past, if there is one."""
    if state.uprising >= REVOLT_TURNS and can_end_by(state, "revolt"):
        return "revolt"
    if state.golden_age >= GOLDEN_TURNS and can_end_by(state, "golden-age"):
        return "golden-age"
    asks_first = state.options.late_ace == "deck" and state.options.length == "full"
    if asks_first and "deck" not in state.played_past and breakthrough_near(state) and not state.top_suit:
        return "deck"
    return None


def runs_after_turn(state: State) -> tuple[int, int]:
    """How many turns of golden age, and of uprising, will have run once this turn ends."""
    return (
        state.golden_age + 1 if in_golden_age(state) else 0,
        state.uprising + 1 if in_uprising(state) else 0,
    )


def card_comes_next(state: State) -> bool:
    """Whether a card is drawn once this turn ends, with no ending on offer first."""
    golden_age, uprising = runs_after_turn(state)
    ended = replace(state, golden_age=golden_age, uprising=uprising)
    return bool(state.top_suit) and ending_on_offer(ended) is None


def breakthrough_near(state: State) -> bool:
    return any(project.ends_the_game for project in state.projects)


def starting_stat(state: State, value: int) -> int:
    """What a stat of this value becomes when worldbuilding ends."""
    low, high = ARC_START
    return max(low, min(high, value)) if state.options.balance == "arc" else value


def upkeep(state: State) -> UpkeepCounted | None:
    if state.turns == 1 and state.options.first_upkeep == "off":
        return None
    return state.upkeep_counts


def upkeep_base(state: State) -> UpkeepCounted:
    """The counts that upkeep subtracts first: the founding's under Rise and fall, and otherwise none."""
    return (state.options.balance == "arc" and state.founded_with) or UpkeepCounted(0, 0, 0, 0)


def upkeep_paid(state: State, counts: UpkeepCounted) -> dict[fx.Stat, int]:
    base = upkeep_base(state)
    paid: dict[fx.Stat, int] = {
        "wealth": (counts.resources - base.resources) - (counts.armies - base.armies),
        "happiness": (counts.values - base.values) - (counts.conflicts - base.conflicts),
    }
    if state.options.balance == "arc":
        return {stat: max(-ARC_UPKEEP, min(ARC_UPKEEP, by)) for stat, by in paid.items()}
    return paid


def next_to_finish(state: State) -> Project | None:
    """The project at 0 to tell next: the oldest, except that the one which ends the game goes last."""
    done = (project for project in state.projects if project.left == 0)
    return min(done, key=lambda project: (project.ends_the_game, project.id), default=None)


def next_elder(state: State) -> Item | None:
    living = state.listed("character")
    return next((one for one in living if state.turns - one.turn >= OLD_AGE and not one.spared), None)


def extractable(state: State) -> tuple[Item, ...]:
    under_way = {project.extracts for project in state.projects}
    return tuple(item for item in state.items if item.untapped and item.id not in under_way)


def bolsterable(state: State) -> tuple[Army, ...]:
    return tuple(army for army in state.own_armies if army.strength < STRONGEST)


def targets(state: State, effect: fx.Targeted) -> tuple[Piece, ...]:
    """What an effect could act on."""
    match effect:
        case fx.Remove(kind):
            return state.listed(kind)
        case fx.RemoveArmy():
            return state.own_armies
        case fx.Hasten() | fx.CloseProject("finished"):
            return state.projects
        case fx.CloseProject():
            return tuple(project for project in state.projects if not project.ends_the_game)
        case _:
            assert_never(effect)


def can_be_done(state: State, effect: fx.Effect) -> bool:
    if isinstance(effect, fx.Either):
        return any(can_be_done(state, side) for side in effect.sides)
    if isinstance(effect, fx.ExtraDiscovery):
        return state.turn is not None
    return not isinstance(effect, fx.Targeted) or bool(targets(state, effect))


def stats_meant(state: State, shift: fx.Shift) -> tuple[fx.Stat, ...]:
    """The stats that a shift changes. Empty if the player must choose."""
    if shift.stat == "wealth" or shift.stat == "happiness":
        return (shift.stat,)
    if shift.stat == "both":
        return fx.STATS
    if shift.stat == "either" or state.wealth == state.happiness:
        return ()
    return ("wealth",) if (state.wealth > state.happiness) == (shift.stat == "higher") else ("happiness",)


def era_choice(state: State) -> fx.Shift | None:
    """The era's first effect, if it is a choice of stat. The tap that begins the era also answers it."""
    first = next(iter(state.oracle.era(state.era).effects), None) if state.era else None
    return first if isinstance(first, fx.Shift) and first.stat == "either" else None
