"""What a prompt or an era does, and the vocabulary in which a deck spells it."""

import re
from dataclasses import dataclass
from typing import Annotated, Literal, cast, get_args

from game.language import _
from game.table.codec import Between

Stat = Literal["wealth", "happiness"]
STATS: tuple[Stat, ...] = get_args(Stat)
ListKind = Literal["resource", "value", "conflict", "character", "group"]
LISTS: tuple[ListKind, ...] = get_args(ListKind)
Target = Literal["wealth", "happiness", "either", "both", "higher", "lower"]
Fate = Literal["finished", "failed", "cancelled"]

MOST_EFFECTS = 8
LARGEST_SHIFT = 20
MOST_DISCARDS = 12


@dataclass(frozen=True, slots=True)
class Shift:
    stat: Target
    by: Annotated[int, Between(-LARGEST_SHIFT, LARGEST_SHIFT)]


@dataclass(frozen=True, slots=True)
class Add:
    kind: ListKind


@dataclass(frozen=True, slots=True)
class Remove:
    kind: ListKind
    optional: bool = False


@dataclass(frozen=True, slots=True)
class Reveal:
    """Puts something on the map. A resource found this way is untapped."""

    kind: Literal["landmark", "city", "resource"]


@dataclass(frozen=True, slots=True)
class EndGame:
    pass


Reward = Shift | Add | Remove | Reveal | EndGame


@dataclass(frozen=True, slots=True)
class StartProject:
    turns: Annotated[int, Between(0, 6)] = 0  # 0 leaves the length to the table
    then: Reward | None = None


@dataclass(frozen=True, slots=True)
class Hasten:
    which: Literal["one", "every"]
    by: Annotated[int, Between(1, 6)]


@dataclass(frozen=True, slots=True)
class CloseProject:
    fate: Fate


@dataclass(frozen=True, slots=True)
class RaiseArmy:
    pass


@dataclass(frozen=True, slots=True)
class HostileArmy:
    pass


@dataclass(frozen=True, slots=True)
class RemoveArmy:
    pass


@dataclass(frozen=True, slots=True)
class ExtraDiscovery:
    pass


@dataclass(frozen=True, slots=True)
class SkipCountDown:
    pass


@dataclass(frozen=True, slots=True)
class EndTurn:
    pass


@dataclass(frozen=True, slots=True)
class Discard:
    cards: Annotated[int, Between(1, MOST_DISCARDS)]


# Every effect is in one of these. The type check then names each place that must handle it.
Automatic = SkipCountDown | EndTurn | Discard | EndGame  # can always be done, and asks nothing
Targeted = Remove | RemoveArmy | Hasten | CloseProject  # acts on something on the table, if there is any
Asking = Shift | Add | Reveal | StartProject | RaiseArmy | HostileArmy | ExtraDiscovery  # may need an answer
Part = Automatic | Targeted | Asking


@dataclass(frozen=True, slots=True)
class Either:
    sides: Annotated[tuple[Part, ...], Between(2, MOST_EFFECTS)]


Effect = Part | Either
Effects = Annotated[tuple[Effect, ...], Between(0, MOST_EFFECTS)]

TARGETS: dict[str, Target] = {
    "wealth": "wealth",
    "happiness": "happiness",
    "stat": "either",
    "both stats": "both",
    "higher stat": "higher",
    "lower stat": "lower",
}
PHRASES: dict[str, Part] = {
    **{f"add {kind}": Add(kind) for kind in LISTS},
    **{f"remove {kind}": Remove(kind) for kind in LISTS},
    **{f"may remove {kind}": Remove(kind, optional=True) for kind in LISTS},
    "draw landmark": Reveal("landmark"),
    "draw city": Reveal("city"),
    "draw resource": Reveal("resource"),
    "finish project": CloseProject("finished"),
    "fail project": CloseProject("failed"),
    "cancel project": CloseProject("cancelled"),
    "raise army": RaiseArmy(),
    "hostile army": HostileArmy(),
    "remove army": RemoveArmy(),
    "extra discovery": ExtraDiscovery(),
    "no count-down": SkipCountDown(),
    "end turn": EndTurn(),
    "end game": EndGame(),
}


class UnknownEffect(ValueError):
    """The message says what is wrong, in words for whoever is editing the deck."""


def parse_effects(text: str) -> tuple[Effect, ...]:
    """Reads a cell such as "wealth -1; start project". Letter case and spacing do not matter."""
    plain = re.sub(r"[−–—]", "-", " ".join(re.sub(r"[\r\n]+", ";", text).lower().split()))
    phrases = [phrase.strip(" .") for phrase in re.split(r"[;,](?!\s*(?:then|or)\b)", plain)]
    effects = tuple(_effect(phrase.replace(",", "")) for phrase in phrases if phrase not in ("", "-"))
    if len(effects) > MOST_EFFECTS:
        raise UnknownEffect(
            _("there are {number} effects, and {most} is the most", number=len(effects), most=MOST_EFFECTS)
        )
    return effects


def write_effects(effects: tuple[Effect, ...]) -> str:
    return "; ".join(map(_written, effects))


def _effect(phrase: str) -> Effect:
    sides = tuple(_part(side) for side in phrase.split(" or "))
    if len(sides) > MOST_EFFECTS:
        raise UnknownEffect(
            _(
                "there are {number} sides to an “or”, and {most} is the most",
                number=len(sides),
                most=MOST_EFFECTS,
            )
        )
    if EndGame() in sides:
        raise UnknownEffect(_("“end game” can only follow a project, as in “start project 6 then end game”"))
    return sides[0] if len(sides) == 1 else Either(sides)


def _part(phrase: str) -> Part:
    if known := PHRASES.get(re.sub(r"count ?down", "count-down", phrase)):
        return known
    if found := re.fullmatch(rf"({'|'.join(TARGETS)}) ?([+-]) ?(\d+)", phrase):
        size = _within(found[3], LARGEST_SHIFT, phrase)
        return Shift(TARGETS[found[1]], size if found[2] == "+" else -size)
    if found := re.fullmatch(r"(one|every) project ?- ?(\d+)", phrase):
        return Hasten(cast(Literal["one", "every"], found[1]), _within(found[2], 6, phrase))
    if found := re.fullmatch(r"discard (\d+)", phrase):
        return Discard(_within(found[1], MOST_DISCARDS, phrase))
    if found := re.fullmatch(r"start project(?: (\d+))?(?: then (?!start)(.+))?", phrase):
        then = _part(found[2]) if found[2] else None
        if then is not None and not isinstance(then, Reward):
            raise UnknownEffect(_("“{phrase}” cannot follow “then”", phrase=found[2]))
        return StartProject(_within(found[1], 6, phrase) if found[1] else 0, then)
    raise UnknownEffect(_("“{phrase}” is not an effect that Empire knows", phrase=phrase[:60]))


def _within(digits: str, most: int, phrase: str) -> int:
    if len(digits) > 3 or not 1 <= int(digits) <= most:
        raise UnknownEffect(
            _("the number in “{phrase}” must be from 1 to {most}", phrase=phrase[:60], most=most)
        )
    return int(digits)


def _written(effect: Effect) -> str:
    match effect:
        case Either(sides):
            return " or ".join(map(_written, sides))
        case Shift(stat, by):
            return f"{next(word for word, target in TARGETS.items() if target == stat)} {by:+d}"
        case Hasten(which, by):
            return f"{which} project -{by}"
        case Discard(cards):
            return f"discard {cards}"
        case StartProject(turns, then):
            return (
                "start project" + (f" {turns}" if turns else "") + (f" then {_written(then)}" if then else "")
            )
    return next(phrase for phrase, part in PHRASES.items() if part == effect)
