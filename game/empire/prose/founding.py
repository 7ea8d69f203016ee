"""The founding, or as much of it as there is so far, in a few sentences."""

from game.chronicle.sentences import Line, Part, figure, joined, listed, number, run_in, say
from game.empire.looking_back.names import UNNAMED
from game.empire.model.events import AGES
from game.empire.model.pieces import PLACES, Item
from game.empire.model.state import State
from game.empire.prose.phrases import WORLDS
from game.empire.prose.register import Lives, called
from game.language import _, ngettext

_LISTED = ("terrain", "resource", "value", "group", "character", "conflict")


def more(count: int) -> str:
    """Ends a list, for those in it that have no names."""
    return ngettext("{count} more", "{count} more", count, count=number(count))


def _pattern(kind: str, count: int) -> str:
    match kind:
        case "terrain":
            return ngettext("It had one great feature: {names}.", "Its great features were {names}.", count)
        case "resource":
            return ngettext(
                "The people lived by one resource: {names}.", "Their resources were {names}.", count
            )
        case "value":
            return ngettext("They held to one value: {names}.", "They held to these values: {names}.", count)
        case "group":
            return ngettext("Among them stood {names}.", "Among them stood {names}.", count)
        case "character":
            return ngettext(
                "The great name of the day was {names}.", "The great names of the day were {names}.", count
            )
    return ngettext("One conflict troubled them: {names}.", "These conflicts troubled them: {names}.", count)


def _list(items: list[Item], kind: str, lives: Lives) -> Line:
    given: list[Part] = [lives.name(item.id) for item in items if lives.subject(item.id)]
    blank = len(items) - len(given)
    if not given:
        return ()
    parts = [*given, more(blank)] if blank else given
    # A conflict is often a clause, and may have commas of its own.
    return say(_pattern(kind, len(items)), names=joined(parts, "; ") if kind == "conflict" else listed(parts))


def _earlier_age(state: State, lives: Lives) -> list[Line]:
    if state.age is None:
        return []
    older = [item for item in state.items if item.kind in PLACES and item.kind not in ("terrain", "capital")]
    named = [item for item in older if lives.subject(item.id)]
    standing, ruins = ([lives.name(i.id) for i in named if i.ruined == ruined] for ruined in (False, True))
    earlier = called(state.age.after, _("the old empire"))
    span = state.setting.turn.span(AGES[state.age.span])
    return [
        say(_("{span} had passed since the days of {empire}."), span=span, empire=earlier),
        say(_("Some of that age endured: {places}."), places=listed(standing)) if standing else (),
        say(_("Some lay in ruins: {places}."), places=listed(ruins)) if ruins else (),
    ]


def founding(state: State, lives: Lives) -> list[Line]:
    lines = _earlier_age(state, lives)
    if state.geography:
        lines.append(say(_("This was their world: {land}."), land=run_in(state.geography)))
    elif state.sketch in WORLDS:
        lines.append((str(WORLDS[state.sketch]),))
    if capitals := [lives.name(item.id) for item in state.listed("capital") if lives.subject(item.id)]:
        lines.append(say(_("The capital was {name}."), name=listed(capitals)))
    lines += [_list(list(state.listed(kind)), kind, lives) for kind in _LISTED]
    if state.founded:
        pattern = _("So began {name}, with Wealth at {wealth} and Happiness at {happiness}.")
        name = called(state.name, UNNAMED["empire"])
        lines.append(say(pattern, name=name, wealth=figure(state.wealth), happiness=figure(state.happiness)))
    return lines
