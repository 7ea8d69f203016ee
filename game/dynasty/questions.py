"""The ten questions that give an empire its life."""

from dataclasses import dataclass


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
        "Who lives under it, and how did they come to?",
        "Are they one people, or barely on speaking terms?",
        "Born to it, and proud|Swallowed up one by one, and still bitter"
        "|Anyone who signed the contract|Strays with nowhere else to go",
    ),
    _question(
        "What does it treasure, and what can it not abide?",
        "Think of what would be saved first from a fire.",
        "It loves order and loathes surprise|It loves fame and loathes silence"
        "|It loves old things and loathes outsiders|It loves profit and loathes waste",
    ),
    _question(
        "What earns respect here, and what brings shame?",
        "What do the young get praised for?",
        "Keep your word; never inform|Win with style; never be seen trying"
        "|Feed your guests; never eat alone|Pay your debts; never beg",
    ),
    _question(
        "Who is on top, and who is trodden on?",
        "How can a stranger tell someone's rank?",
        "Founding families above, latecomers below|Rank is bought, and priced yearly"
        "|The talented feast and the rest carry|All are equal, officially",
    ),
    _question(
        "What is the ruler to these people?",
        "And what do they expect in return?",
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
        "Food, dress, buildings, machines, prayers.",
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

MOTIVE = "Why must the throne be yours?"
BELIEF = "What do you believe that the others do not?"
