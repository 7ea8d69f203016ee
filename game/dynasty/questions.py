"""The ten questions that give an empire its life."""

from dataclasses import dataclass

from game.dynasty.model.state import Fact


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    nudge: str
    answers: tuple[str, ...]  # suggestions that suit any kind of empire


def _question(text: str, nudge: str, answers: str) -> Question:
    return Question(text, nudge, tuple(answers.split("|")))


QUESTIONS = (
    _question(
        "Where does its reach begin and end?",
        "Picture the view from the highest window.",
        "One crowded city, and everything it can frighten|Scattered holdings, weeks apart"
        "|Both banks of one great river|A single enormous building",
    ),
    _question(
        "How old is it, and how did it begin?",
        "The official story may not be the true one.",
        "So old that nobody remembers|One lifetime ago, with a betrayal"
        "|Three friends and a borrowed fortune|On the ruins of something greater",
    ),
    _question(
        "Stop someone in the street. How did their people come to belong here?",
        "Would they call the next street “us” or “them”?",
        "Born to it, and proud|Swallowed up one by one, and still bitter"
        "|Anyone who signed the contract|Strays with nowhere else to go",
    ),
    _question(
        "The place is burning. What is saved first, and what is gladly left?",
        "An empire is what it loves and what it loathes.",
        "We save the ledgers and leave the lawyers|We save the trophies and leave the truth"
        "|We save the relics and leave anything new|We save our own and leave the guests",
    ),
    _question(
        "What gets you a toast here, and what gets your name scratched off the wall?",
        "What do the young get praised for?",
        "Keep your word; never inform|Win with style; never be seen trying"
        "|Feed your guests; never eat alone|Pay your debts; never beg",
    ),
    _question(
        "Who eats first, and who gets the scraps?",
        "How can a stranger tell someone's rank?",
        "Founding families above, latecomers below|Rank is bought, and priced yearly"
        "|The talented feast and the rest carry|All are equal, officially",
    ),
    _question(
        "When people dream of the ruler, what do they see?",
        "And what would they ask for, if they dared?",
        "A living god who must never seem tired|A parent who settles every quarrel"
        "|A champion who must keep winning|A meal ticket, nothing more",
    ),
    _question(
        "Which days and customs does everyone keep?",
        "A feast, an initiation, a way of saying goodbye.",
        "One night a year, servants give the orders|Newcomers are given a new name"
        "|No quarrel may outlast the Founder's Feast|The dead keep their seats for a year",
    ),
    _question(
        "What would a visitor notice first?",
        "Follow your nose from the gate to the grandest door.",
        "The smell of smoke and oranges|Everyone wears their rank on their sleeve"
        "|Grand fronts with nothing behind them|The noise, day and night",
    ),
    _question(
        "What else should we all know?",
        "A rumour, a danger, a joke that everyone gets.",
        "The treasury is emptier than anyone admits|There was an heir once"
        "|Something is stirring beyond the border|A prophecy names the next ruler, vaguely",
    ),
)

_INHERITED = {"values": "What does the empire hold dear?", "conflicts": "What troubles it?"}


def question_of(fact: Fact) -> str:
    if fact.number is not None:
        return QUESTIONS[fact.number % len(QUESTIONS)].text
    return _INHERITED.get(fact.topic, fact.question)


MOTIVE = "Why must the throne be yours?"
BELIEF = "What do you believe that the others do not?"
