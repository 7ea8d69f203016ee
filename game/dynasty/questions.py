"""The ten questions that give an empire its life."""

from dataclasses import dataclass

from game.dynasty.model.state import Fact


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    nudge: str


QUESTIONS = (
    Question(
        "Where does its reach begin and end?",
        "Picture it all from above.",
    ),
    Question(
        "How old is it, and how did it begin?",
        "The official story may not be the true one.",
    ),
    Question(
        "Stop anyone who passes. How did their people come to belong here?",
        "Would they call their neighbours “us” or “them”?",
    ),
    Question(
        "The place is burning. What is saved first, and what is gladly left?",
        "An empire is what it loves and what it loathes.",
    ),
    Question(
        "What gets you a toast here, and what gets your name scratched off the wall?",
        "What do the young get praised for?",
    ),
    Question(
        "Who eats first, and who gets the scraps?",
        "How can a stranger tell someone's rank?",
    ),
    Question(
        "When people dream of the ruler, what do they see?",
        "And what would they ask for, if they dared?",
    ),
    Question(
        "Which days and customs does everyone keep?",
        "A party, an initiation, a way of saying goodbye.",
    ),
    Question(
        "What would a visitor notice first?",
        "Follow your nose from the way in to the very heart of it.",
    ),
    Question(
        "What else should we all know?",
        "A rumour, a danger, a joke that everyone gets.",
    ),
)

_INHERITED = {"values": "What does the empire hold dear?", "conflicts": "What troubles it?"}


def question_of(fact: Fact) -> str:
    if fact.number is not None:
        return QUESTIONS[fact.number % len(QUESTIONS)].text
    return _INHERITED.get(fact.topic, fact.question)


MOTIVE = "Why must it be you who rules?"
BELIEF = "What do you believe that the others do not?"
