"""The few entries that stand for a whole game, on its poster and in its playback."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.chronicle.book import Book, Entry
from game.chronicle.ending import Ending
from game.chronicle.quoting import first_sentences, sentence_spans
from game.chronicle.sentences import plain
from game.language import _

LINE = 120  # characters
_HEADLINE, _TOLD, _PLAYED, _NOTED = range(4)  # what an entry has to show, the best first


@dataclass(frozen=True, slots=True)
class Highlight:
    entry: Entry
    line: str
    chosen_by: tuple[str, ...] = ()  # the players whose favourite it is


def _told(entry: Entry) -> str:
    """Words with no caption come first: the others are about some smaller thing."""
    telling = (words for words in entry.written if not words.is_an_answer)
    passages = sorted(telling, key=lambda words: bool(words.caption))
    return next((words.said for words in passages if words.said and not words.asks), "")


def _capitals(line: str) -> int:
    """Roughly how many names it has."""
    return sum(word[0].isupper() for word in line.split()[1:])


def _news(entry: Entry) -> str:
    """What happened, in our words: the sentence with the most names. Else what was asked."""
    short = entry.abridgement
    bridge = short.bridges[-1].line if short.bridges else ()
    news = plain(entry.facts if short.summary is None else short.summary or short.news or bridge)
    best = max((news[start:end] for start, end in sentence_spans(news)), key=_capitals, default="")
    return best or (entry.title if short.title is None else short.title) or entry.prompt or plain(entry.facts)


def line_of(entry: Entry) -> str:
    """The entry in a line: its headline, or else the start of what was told, or else what happened."""
    return first_sentences(entry.headline.said or _told(entry) or _news(entry), LINE)


def ending_of(book: Book) -> Ending | None:
    """None while the game is on. If the game does not say how it ended, its last entry does."""
    if not book.over:
        return None
    if book.ending or not (entries := list(book.entries())):
        return book.ending
    last = entries[-1]
    words = _told(last) or last.headline.said or last.prompt or plain(last.facts)
    return Ending(_("The end"), words, last.headline.key)


def favourites(book: Book) -> list[tuple[str, Entry | None]]:
    """Each player, and the entry that they chose if it is still in the story."""
    entries = {entry.key: entry for entry in book.entries()}
    return [(player, entries.get(book.choices.favourite(n))) for n, player in enumerate(book.players)]


def _rank(entry: Entry) -> int:
    if entry.headline.said:
        return _HEADLINE
    if any(words.said and not words.caption for words in entry.written):
        return _TOLD
    return _PLAYED if entry.prompt or entry.cards else _NOTED


def _merit(entry: Entry) -> tuple[bool, int, int]:
    """It needs no cut. Then, if the line is ours, it has many names. Then it has a large cast."""
    line = line_of(entry)
    return not line.endswith("…"), _capitals(line) if _rank(entry) >= _PLAYED else 0, len(entry.cast)


def _spread(entries: Sequence[Entry], count: int) -> list[Entry]:
    """The best from each stretch of the story."""
    if len(entries) <= count:
        return list(entries)
    stretches = (entries[n * len(entries) // count : (n + 1) * len(entries) // count] for n in range(count))
    return [max(each, key=_merit) for each in stretches]


def highlights(book: Book, count: int) -> list[Highlight]:
    """Every favourite, and as many other entries as bring them up to `count`, in the story's order."""
    fans: dict[str, list[str]] = {}
    for player, entry in favourites(book):
        if entry:
            fans.setdefault(entry.headline.key, []).append(player)
    entries, ending, keys = list(book.entries()), ending_of(book), set(fans)
    # No line is shown twice.
    seen = {line_of(entry) for entry in entries if entry.headline.key in fans} | {""}
    for rank in (_HEADLINE, _TOLD, _PLAYED, _NOTED):
        if len(keys) >= count:
            break
        others = []
        for entry in (each for each in entries if _rank(each) == rank):
            if (line := line_of(entry)) not in seen and not (ending and entry.headline.key == ending.entry):
                seen.add(line)
                others.append(entry)
        keys |= {entry.headline.key for entry in _spread(others, count - len(keys))}
    return [
        Highlight(entry, line_of(entry), tuple(fans.get(entry.headline.key, ())))
        for entry in entries
        if entry.headline.key in keys
    ]
