"""What every format says of a life."""

from game.chronicle.book import Entry, Life, SubjectKind
from game.chronicle.sentences import Line, Name, joined, listed, names, plain, say

GIST = 110  # characters
KINDS: dict[SubjectKind, str] = {
    "figure": "Figure",
    "group": "Group",
    "dynasty": "Dynasty",
    "place": "Place",
    "resource": "Resource",
    "conflict": "Conflict",
    "value": "Value",
}


def gist(entry: Entry) -> str:
    """The entry in a line: the table's own words if it has any."""
    told = (entry.headline.text, *(words.text for words in entry.written))
    line = " ".join(next(filter(None, (*told, entry.prompt, plain(entry.facts), entry.title)), "").split())
    return line if len(line) <= GIST else line[:GIST].rsplit(" ", 1)[0].rstrip(",;:.") + "…"


def known_of(life: Life) -> Line:
    ties = [say("{0} ({1})", name, Name(words)) if words else name for name, words in life.ties]
    former = life.subject.former_names
    return joined(
        [
            life.subject.facts,
            say("Once called {0}.", names(former)) if former else "",
            say("Home: {0}.", life.home) if life.home else "",
            say("Home of {0}.", listed(life.residents)) if life.residents else "",
            say("Tied to {0}.", listed(ties)) if ties else "",
        ]
    )
