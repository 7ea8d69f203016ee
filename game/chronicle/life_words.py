"""What every format says of a life."""

from dataclasses import replace

from game.chronicle.book import Entry, Life, Subject
from game.chronicle.sentences import Line, Name, joined, listed, names, plain, run_in, say

GIST = 110  # characters
FROM_SPEECH = "Written down from speech"


def nouns_of(subject: Subject) -> tuple[str, str]:
    """What one of its kind is called, and several."""
    return subject.nouns or (subject.kind.capitalize(), f"{subject.kind.capitalize()}s")


def gist(entry: Entry) -> str:
    """The entry in a line: the table's own words if it has any."""
    told = (entry.headline.said, *(words.said for words in entry.written))
    line = " ".join(next(filter(None, (*told, entry.title, entry.prompt, plain(entry.facts))), "").split())
    return line if len(line) <= GIST else line[:GIST].rsplit(" ", 1)[0].rstrip(",;:.") + "…"


def _run_in(name: Name) -> Name:
    return replace(name, text=run_in(name.text).text)


def known_of(life: Life) -> Line:
    ties = [say("{0} {1}.", Name(words or "Tied to"), _run_in(name)) for name, words in life.ties if words]
    others = [_run_in(name) for name, words in life.ties if not words]
    former = life.subject.former_names
    return joined(
        [
            life.subject.facts,
            say("Once called {0}.", names(former)) if former else "",
            say("Home: {0}.", life.home) if life.home else "",
            say("Home of {0}.", listed(life.residents)) if life.residents else "",
            *ties,
            say("Tied to {0}.", listed(others)) if others else "",
        ]
    )
