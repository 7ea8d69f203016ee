"""The ten questions that give an empire its life."""

from dataclasses import dataclass

from game.dynasty.model.empire import Fact
from game.dynasty.model.events import Inherited
from game.language import N_

ANY_TROUBLE = N_("somebody says out loud what everyone knows: “{fact}”")


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    nudge: str
    trouble: str = ANY_TROUBLE  # a scene's complication, made of the table's answer
    themes: str = ""  # those that its trouble touches


QUESTIONS = (
    Question(
        N_("Where does its reach begin and end?"),
        N_("Picture it all from above."),
        N_("somebody disputes how far our reach goes: “{fact}”"),
    ),
    Question(
        N_("How old is it, and how did it begin?"),
        N_("The official story may not be the true one."),
        N_("somebody doubts the story of how it all began: “{fact}”"),
    ),
    Question(
        N_("Stop anyone who passes. How did their people come to belong here?"),
        N_("Would they call their neighbours “us” or “them”?"),
        N_("somebody asks who truly belongs here: “{fact}”"),
    ),
    Question(
        N_("If you all had to leave tonight, what would be saved, and what gladly left?"),
        N_("An empire is what it loves and what it loathes."),
        N_("there is a fire, and all know what to save: “{fact}”"),
        "disaster",
    ),
    Question(
        N_("What gets you a toast here, and what gets your name scratched off the wall?"),
        N_("What do the young get praised for?"),
        N_("somebody breaks the code that everyone lives by: “{fact}”"),
    ),
    Question(
        N_("Who eats first, and who gets the scraps?"),
        N_("How can a stranger tell someone's rank?"),
        N_("somebody forgets their place in the pecking order: “{fact}”"),
    ),
    Question(
        N_("When people dream of the ruler, what do they see?"),
        N_("And what would they ask for, if they dared?"),
        N_("somebody mocks the way that people see the ruler: “{fact}”"),
    ),
    Question(
        N_("Which days and customs does everyone keep?"),
        N_("A party, an initiation, a way of saying goodbye."),
        N_("somebody scorns the custom that everyone keeps: “{fact}”"),
    ),
    Question(
        N_("What would a visitor notice first?"),
        N_("Follow your nose from the way in to the very heart of it."),
        N_("a visitor points out what nobody notices any more: “{fact}”"),
    ),
    Question(
        N_("What else should we all know?"),
        N_("A rumour, a danger, a joke that everyone gets."),
    ),
)

_INHERITED = {"values": N_("What does the empire hold dear?"), "conflicts": N_("What troubles it?")}


def already_answered(past: Inherited | None) -> set[int]:
    """The questions, counted from 0, that a game of Empire has answered with its map, history and values."""
    if past is None:
        return set()
    return {0, 1, 3, 4} if past.values else {0, 1}


def question_of(fact: Fact) -> str:
    if fact.number is not None:
        return str(QUESTIONS[fact.number % len(QUESTIONS)].text)
    return str(_INHERITED.get(fact.topic, fact.question))


MOTIVE = N_("Why must it be you who rules?")
BELIEF = N_("What do you believe that the others do not?")
