"""The players' words in an entry: a passage for every box that it offered, even a blank one."""

from collections.abc import Iterable, Set
from dataclasses import replace

from game.chronicle.book import Passage, headline, words_at
from game.chronicle.sentences import phrased, run_in
from game.dynasty import unnamed
from game.dynasty.model import moments
from game.dynasty.model.conflict import Conflict
from game.dynasty.model.court import Court
from game.dynasty.model.empire import Fact
from game.dynasty.model.state import Sight
from game.dynasty.prose.subjects import leader_key
from game.dynasty.questions import question_of
from game.language import _
from game.table.words import Words


def offered(courts: Iterable[Court]) -> set[str]:
    """The boxes that play has opened so far."""
    return {moments.asked(court, want) for court in courts for want in court.open_wants}


def of_the_empire(sight: Sight, offered: Set[str]) -> list[Passage]:
    facts, asked = list(sight.court.empire.facts), sight.court.empire.questions_asked
    if moments.question(asked) in offered:
        facts.append(Fact(moments.question(asked), asked))
    return [
        replace(
            words_at(sight.told, fact.moment, str(question_of(fact)) or _("A fact"), str(question_of(fact))),
            text=fact.answer(sight.told),
        )
        for fact in facts
    ]


def headline_of(told: Words, conflict: Conflict) -> Passage:
    def has_headline(entry: str) -> bool:
        words = headline(told, entry)
        return bool(words.said or words.recordings)

    return headline(told, moments.headline_entry(conflict, has_headline))


def of_a_scene(sight: Sight, conflict: Conflict, offered: Set[str]) -> list[Passage]:
    told = sight.told
    before = [
        words_at(told, moments.opening(conflict), _("How the scene opened")),
        words_at(told, moments.flip(conflict), _("What happened")),
    ]
    after = _reasons(sight, conflict)
    if conflict.result:
        # With no caption of its own, it would read as the end of the last supporter's reason.
        captioned = conflict.rewordings or any(reason.said or reason.recordings for reason in after)
        label = _("How it played out")
        after.append(words_at(told, moments.outcome(conflict), label, label if captioned else ""))
    if fell := conflict.toll:
        leader = sight.court.houses[fell.seat].dynasty.leaders[fell.leader]
        fallen = phrased(_("The fall of {leader}"), leader=run_in(leader.name, personal=True))
        words = words_at(told, moments.fall(conflict, fell), fallen, fallen)
        after.append(replace(words, about=leader_key(fell.seat, fell.leader)))
    rewordings = [
        words_at(
            told,
            moments.rewording(conflict, n),
            _("What the scheme means"),
            words.title or str(unnamed.SCHEME),
        )
        for n, words in enumerate(conflict.rewordings)
    ]
    return [*(p for p in before if p.key in offered), *rewordings, *(p for p in after if p.key in offered)]


def _reasons(sight: Sight, conflict: Conflict) -> list[Passage]:
    houses = sight.court.houses
    captions = {
        given.seat: phrased(
            _("{ally}, for {dynasty}"),
            ally=houses[given.seat].name,
            dynasty=run_in(houses[given.to].name),
        )
        for given in conflict.support
    }
    captions |= {house.seat: house.name for house in houses if house.seat not in captions}
    return [
        words_at(sight.told, moments.support(conflict, seat), caption, caption, invited=False)
        for seat, caption in captions.items()
    ]
