"""A place, an occasion and a complication for a scene. None depends on a secret, or comes twice."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import astuple, replace

from game.chronicle.sentences import phrased, run_in
from game.dynasty.model.court import Court
from game.dynasty.model.events import Framed
from game.dynasty.questions import ANY_TROUBLE, QUESTIONS
from game.dynasty.suggestions import dealt_ideas, turned
from game.language import N_, _, capitalised, pgettext
from game.table import limits
from game.table.themes import Lines, crosses

PARTS = {"place": N_("Where"), "occasion": N_("When"), "complication": N_("The trouble")}
OFFERED = 8
LONGEST_QUOTE = 110
# An idea names a founding answer by its moment, so that the save holds no copy of words that can be deleted.
_QUOTE = re.compile(r"\s*(:\s*[“«]\s*)\{([\w/-]+)\}(\s*[”»])")


def with_quote(idea: str, court: Court, told: Mapping[str, str]) -> str:
    """The idea with the answer that it names, as that now stands. A deleted answer leaves no quote."""
    answers = {fact.moment: " ".join(fact.answer(told).split()) for fact in court.empire.facts}
    return _QUOTE.sub(lambda found: (said := answers.get(found[2], "")) and found[1] + said + found[3], idea)


def in_words(frame: Framed, court: Court, told: Mapping[str, str]) -> str:
    """“At the mixing desk, at three in the morning. The master tape is gone.”"""
    frame = replace(frame, complication=with_quote(frame.complication, court, told))
    setting = ", ".join(filter(None, (frame.place, frame.occasion)))
    return " ".join(
        capitalised(words) + ("" if words.endswith(("”", "»", ".", "!", "?")) else ".")
        for words in (setting, frame.complication)
        if words
    )


def _places(court: Court, mapped: Sequence[str]) -> Iterator[str]:
    yield from (
        phrased(pgettext("scene", "at {place}"), place=run_in(name))
        for name in turned(tuple(mapped), court.shuffle)
    )
    if court.empire.throne:
        yield phrased(_("within sight of {place}"), place=run_in(court.empire.throne))
    yield phrased(
        _("on the home ground of {dynasty}"), dynasty=run_in(court.houses[court.conflict.sides[1]].name)
    )


def _occasions(court: Court, lines: Lines) -> Iterator[str]:
    sides, empire = set(court.conflict.sides), court.empire
    for past in reversed(court.conflicts[:-1]):
        if past.toll and past.toll.seat in sides and "death" not in lines:
            fallen = court.houses[past.toll.seat].dynasty.leaders[past.toll.leader].name
            yield phrased(_("at a gathering in honour of {leader}"), leader=run_in(fallen, personal=True))
    if court.named and court.named[0].seat in sides:
        yield phrased(
            _("while {dynasty} are still celebrating"), dynasty=run_in(court.houses[court.named[0].seat].name)
        )
    if empire.ruler:
        ruler = run_in(empire.ruler, personal=True)
        if not empire.ruler_dead:
            yield phrased(_("while {ruler} sleeps nearby"), ruler=ruler)
        elif "death" not in lines:
            yield phrased(_("on the day of the funeral of {ruler}"), ruler=ruler)


def _complications(court: Court, told: Mapping[str, str], lines: Lines) -> Iterator[str]:
    sides, houses = set(court.conflict.sides), court.houses
    for past in reversed(court.conflicts[:-1]):
        if set(past.sides) == sides and past.winner is not None and past.loser is not None:
            yield phrased(
                _("nobody has forgotten that {dynasty} won last time"),
                dynasty=run_in(houses[past.winner].name),
            )
        for ally in past.deciders:
            if {ally, past.winner} == sides:
                yield phrased(_("a favour is still owed to {dynasty}"), dynasty=run_in(houses[ally].name))
    troubles = court.setting.within(lines, court.inherited.conflicts) if court.inherited else ()
    yield from (
        phrased(_("an old trouble flares up: {trouble}"), trouble=run_in(trouble)) for trouble in troubles
    )
    for fact in turned(court.empire.facts, court.shuffle):
        if not fact.topic and 0 < len(" ".join(fact.answer(told).split())) <= LONGEST_QUOTE:
            question = None if fact.number is None else QUESTIONS[fact.number % len(QUESTIONS)]
            trouble = question.trouble if question and not crosses(question.themes, lines) else ANY_TROUBLE
            yield str(trouble).format(fact=f"{{{fact.moment}}}")


def ideas(
    court: Court, told: Mapping[str, str], lines: Lines, mapped: Sequence[str] = ()
) -> dict[str, tuple[str, ...]]:
    """For each part, the best first. In turn, each leads with an idea from the table's own story."""
    earlier = [astuple(past.frame) for past in court.conflicts[:-1]]
    own = (_places(court, mapped), _occasions(court, lines), _complications(court, told, lines))
    found = {}
    for n, (part, from_story) in enumerate(zip(PARTS, own, strict=True)):
        taken, stock = [frame[n] for frame in earlier], dealt_ideas(court, f"{part}s", lines)
        # Those that the table passed over go to the back with the one that it took.
        last = next((stock.index(idea) for idea in reversed(taken) if idea in stock), -1)
        fresh = [idea for idea in turned(stock, last + 1 + taken.count("")) if idea not in taken]
        ours = [idea for idea in dict.fromkeys(from_story) if idea not in taken and len(idea) <= limits.NAME][
            :3
        ]
        at = 0 if court.conflict.number % 3 == (n + 2) % 3 else 1
        found[part] = tuple(fresh[:at] + ours[:1] + fresh[at:3] + ours[1:] + fresh[3:])[:OFFERED]
    return found


def walk_ons(court: Court, lines: Lines) -> list[tuple[str, str]]:
    """A small part for each person who is not in the scene."""
    watching = [house for house in court.people if house.seat not in court.conflict.sides]
    parts = turned(dealt_ideas(court, "walk_ons", lines), (court.conflict.number - 1) * len(watching))
    return [(house.player, part) for house, part in zip(watching, parts, strict=False)]
