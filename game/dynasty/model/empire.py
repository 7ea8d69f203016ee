"""The empire that the table invents before play, and what it has settled about it."""

from collections.abc import Mapping
from dataclasses import dataclass

MOST_FACTS = 200


@dataclass(frozen=True, slots=True)
class Fact:
    moment: str
    number: int | None = None  # which of the ten questions it answers
    question: str = ""  # or the table's own
    topic: str = ""  # or what it is, in the game of Empire that it came from
    given: str = ""  # its answer, until the table tells another

    @property
    def own(self) -> bool:
        return self.number is None

    def answer(self, told: Mapping[str, str]) -> str:
        return told.get(self.moment, self.given)


@dataclass(frozen=True, slots=True)
class Empire:
    kinds: tuple[str, ...] = ()
    own_kind: str = ""
    tone: str = ""
    concept: str = ""
    name: str = ""
    throne: str = ""
    title: str = ""
    ruler: str = ""
    ruler_description: str = ""
    ruler_dead: bool = False
    facts: tuple[Fact, ...] = ()
    questions_skipped: int = 0

    @property
    def questions_asked(self) -> int:
        """How many of the ten are behind the table, skipped ones included."""
        return sum(not fact.own for fact in self.facts) + self.questions_skipped
