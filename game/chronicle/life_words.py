"""What every format says of a life."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from game.chronicle.book import Entry, Life, Subject
from game.chronicle.quoting import clipped
from game.chronicle.sentences import Line, Name, joined, listed, plain, run_in, say
from game.language import N_, _, pgettext

GIST = 110  # characters
FROM_SPEECH = N_("Written down from speech")
# Translators: in an index, before the dates of entries, as in "See Year 40 · Year 70".
SEE = N_("See")


def nouns_of(subject: Subject) -> tuple[str, str]:
    """What one of its kind is called, and several."""
    if subject.nouns:
        return subject.nouns
    match subject.kind:
        case "figure":
            return pgettext("in a story", "Figure"), pgettext("in a story", "Figures")
        case "group":
            return pgettext("in a story", "Group"), pgettext("in a story", "Groups")
        case "place":
            return pgettext("in a story", "Place"), pgettext("in a story", "Places")
        case "resource":
            return pgettext("in a story", "Resource"), pgettext("in a story", "Resources")
        case "conflict":
            return pgettext("in a story", "Conflict"), pgettext("in a story", "Conflicts")
        case "value":
            return pgettext("in a story", "Value"), pgettext("in a story", "Values")


def gist(entry: Entry) -> str:
    """The entry in a line: the table's own words if it has any."""
    told = (entry.headline.said, *(words.said for words in entry.written if not words.is_an_answer))
    return clipped(next(filter(None, (*told, entry.title, entry.prompt, plain(entry.facts))), ""), GIST)


def _run_in(names: Iterable[Name]) -> Line:
    return listed(replace(name, text=run_in(name.text).text) for name in names)


def known_of(life: Life) -> Line:
    tied: dict[str, list[Name]] = defaultdict(list)
    for name, words in life.ties:
        tied[words].append(name)
    others, former = tied.pop("", []), life.subject.former_names
    return joined(
        [
            life.subject.facts,
            say(_("Once called {names}."), names=_run_in(map(Name, former))) if former else "",
            say(_("Home: {place}."), place=life.home) if life.home else "",
            say(_("Home of {names}."), names=_run_in(life.residents)) if life.residents else "",
            # Translators: {tie} is such as "Ally of", or the players' own words.
            *(say(_("{tie} {names}."), tie=words, names=_run_in(names)) for words, names in tied.items()),
            say(_("Tied to {names}."), names=_run_in(others)) if others else "",
        ]
    )
