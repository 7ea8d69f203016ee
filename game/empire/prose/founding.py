"""The founding, or as much of it as there is so far, in a few sentences."""

from game.chronicle.sentences import Line, Part, figure, joined, listed, number, run_in, say
from game.empire.looking_back.names import UNNAMED, land_name
from game.empire.model.events import AGES
from game.empire.model.pieces import PLACES, Item
from game.empire.model.state import State
from game.empire.prose.register import Lives, called

# For one name, and for several.
_LISTS = {
    "terrain": ("It had one great feature: {0}.", "Its great features were {0}."),
    "resource": ("The people lived by one resource: {0}.", "Their resources were {0}."),
    "value": ("They held to one value: {0}.", "They held to these values: {0}."),
    "group": ("Among them stood {0}.", "Among them stood {0}."),
    "character": ("The great name of the day was {0}.", "The great names of the day were {0}."),
    "conflict": ("One conflict troubled them: {0}.", "These conflicts troubled them: {0}."),
}


def _list(items: list[Item], kind: str, lives: Lives) -> Line:
    one, several = _LISTS[kind]
    given: list[Part] = [lives.name(item.id) for item in items if lives.subject(item.id)]
    blank = len(items) - len(given)
    if not given:
        return ()
    parts = [*given, f"{number(blank)} more"] if blank else given
    # A conflict is often a clause, and may have commas of its own.
    return say(several if parts[1:] else one, joined(parts, "; ") if kind == "conflict" else listed(parts))


def _earlier_age(state: State, lives: Lives) -> list[Line]:
    if state.age is None:
        return []
    older = [item for item in state.items if item.kind in PLACES and item.kind not in ("terrain", "capital")]
    named = [item for item in older if lives.subject(item.id)]
    standing, ruins = ([lives.name(i.id) for i in named if i.ruined == ruined] for ruined in (False, True))
    earlier = called(state.age.after, "The old empire")
    return [
        say("{0} had passed since the days of {1}.", state.setting.turn.span(AGES[state.age.span]), earlier),
        say("Some of that age endured: {0}.", listed(standing)) if standing else (),
        say("Some lay in ruins: {0}.", listed(ruins)) if ruins else (),
    ]


def _with_article(land: str) -> str:
    if land.endswith("s"):
        return f"one of {land}"
    return land if land.startswith("one ") else f"{'an' if land[0] in 'aeiou' else 'a'} {land}"


def founding(state: State, lives: Lives) -> list[Line]:
    lines = _earlier_age(state, lives)
    if land := land_name(state):
        own = say("This was their world: {0}.", run_in(land))
        lines.append(own if state.geography else say("Their world was {0}.", _with_article(land.lower())))
    if capitals := [lives.name(item.id) for item in state.listed("capital") if lives.subject(item.id)]:
        lines.append(say("The capital was {0}.", listed(capitals)))
    lines += [_list(list(state.listed(kind)), kind, lives) for kind in _LISTS]
    if state.founded:
        pattern = "So began {0}, with Wealth at {1} and Happiness at {2}."
        name = called(state.name, UNNAMED["empire"])
        lines.append(say(pattern, name, figure(state.wealth), figure(state.happiness)))
    return lines
