"""Finds the names in the players' words that the game does not have yet. A name is known by its capitals."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import dropwhile, groupby

from game.chronicle.grammar import definite_articles
from game.language import ENGLISH, per_language, pgettext, speaking

MOST_WORDS = 6  # a longer run of capitals is a heading, and no name

_TOKEN = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*|\S")
_ADDRESS = re.compile(r"\S*(?:@|://|www\.)\S*")
_ENDING = re.compile(r"['’](?:s|d|ll|m|re|ve)$")
_BEFORE_A_SENTENCE = ".!?…:¿¡\"“”«»‘'([—–-*•>"


def _titles() -> list[str]:
    # Translators: Words before a name that are no name alone, and their short forms. List your language's.
    return pgettext(
        "words before a name",
        "King Queen Prince Princess Lord Lady Duke Duchess Count Countess Baron Emperor Empress Sir Dame "
        "Saint Father Mother Brother Sister Uncle Aunt Captain Commander General Admiral Doctor Professor "
        "Chief Judge Mayor President Governor Senator Director Officer Master Don Boss Old Young Little Big "
        "Great High New Fort Port Lake Mount Miss Mr. Mrs. Ms. Dr. St. Mt.",
    ).split()


def _joiners() -> list[str]:
    # Translators: Small words within a name, as in "Order of the Lamp". Articles count already.
    return pgettext("words within a name", "of").split()


def _never_names() -> list[str]:
    # Translators: Words that take a capital, even in the middle of a sentence, and name nothing in a story.
    return pgettext(
        "capitals that are no names",
        "God Okay Mum Mom Dad Majesty Highness Ace Jack "
        "Year English Spanish Christmas Monday Tuesday Wednesday Thursday Friday Saturday Sunday January "
        "February March April May June July August September October November December",
    ).split()


def _openers() -> list[str]:
    # Translators: Everyday words that may begin a sentence just before a name, as in "Then Mira left".
    # List your language's, of any number. "-ing" stands for every longer word that ends so.
    return pgettext(
        "words that open a sentence",
        "a an the this that these those my your his her its our their some any no every each all both many "
        "most few one two three another other such and but or nor so yet for if as at by in on to of off up "
        "down out from with without within into over under near past since until till upon about above "
        "across after against along among around before behind below beneath beside between beyond despite "
        "during except inside outside like unlike through throughout toward towards then now soon later next "
        "last first once twice today tonight tomorrow yesterday meanwhile afterwards again also always never "
        "often sometimes still only even just maybe perhaps however instead anyway otherwise therefore thus "
        "here there where when while whenever why how what who whom whose which whether because although "
        "though unless yes not well oh ah hey hello please thanks dear poor brave wise good bad he she it we "
        "they you everyone everybody someone somebody nobody is are was were has have had do does did can "
        "could will would shall should must might let meet enter ask tell call see look say says said comes "
        "remember imagine behold hail luckily happily "
        "-ally -ely -tly -nly -dly -wly -sly -kly -gly -rly -ing -ted -ned -ded -sed",
    ).split()


@dataclass(frozen=True, slots=True)
class _Vocabulary:
    """The words that tell a name from its sentence, all in lower case."""

    articles: frozenset[str]
    titles: frozenset[str]
    short_forms: frozenset[str]  # the titles whose full stop ends no sentence
    joiners: frozenset[str]  # the articles too
    never_names: frozenset[str]
    openers: frozenset[str]
    opener_endings: tuple[str, ...]


@per_language
def _vocabulary() -> _Vocabulary:
    def in_both(words: Callable[[], list[str]]) -> frozenset[str]:
        """English too, since the scribe writes it whatever the tablet's language."""
        with speaking(ENGLISH):
            english = words()
        return frozenset(word.lower() for word in english + words())

    articles, titles, openers = in_both(definite_articles), in_both(_titles), in_both(_openers)
    return _Vocabulary(
        articles=articles,
        titles=frozenset(title.rstrip(".") for title in titles),
        short_forms=frozenset(title[:-1] for title in titles if title.endswith(".")),
        joiners=in_both(_joiners) | articles,
        never_names=in_both(_never_names),
        openers=openers,
        opener_endings=tuple(word[1:] for word in openers if word.startswith("-")),
    )


def _key(word: str) -> str:
    """The word without its case, accents or possessive, so that "Ines’s" is Inés."""
    letters = unicodedata.normalize("NFD", _ENDING.sub("", word.lower()))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _words(text: str) -> list[str]:
    return [token for token in _TOKEN.findall(text) if token[0].isalnum()]


def _is_capitalised(token: str) -> bool:
    """Not "I", and not a word that is shouted."""
    word = _ENDING.sub("", token)
    return word[0].isupper() and not word.isupper()


def _sentences(text: str) -> Iterator[list[str]]:
    """Each sentence's words and marks. Whatever may be followed by a capital ends one."""
    short_forms = _vocabulary().short_forms
    for line in _ADDRESS.sub(",", unicodedata.normalize("NFC", text)).splitlines():
        sentence: list[str] = []
        for token in _TOKEN.findall(line):
            if token == "." and sentence and sentence[-1].lower() in short_forms:
                sentence[-1] += token
            elif token in _BEFORE_A_SENTENCE:
                yield sentence
                sentence = []
            elif sentence or token[0].isalnum():
                sentence.append(token)
        yield sentence


def _is_a_heading(sentence: list[str]) -> bool:
    """Whether every word has a capital. "Enter Mira" is a sentence all the same."""
    words = _vocabulary()
    if len(sentence) == 2 and sentence[0].lower() in words.openers - words.articles:
        return False
    return not any(word.islower() and word not in words.joiners for word in sentence)


def _runs(sentence: list[str]) -> Iterator[tuple[int, list[str]]]:
    """Each run of capitalised words with the small words that join them, and where it starts."""
    joiners, start, end = _vocabulary().joiners, 0, 0
    for at, token in enumerate([*sentence, "."]):
        if _is_capitalised(token):
            start, end = start if end else at, at + 1
        if end and (_ENDING.search(token) or not (end > at or token in joiners)):
            yield start, sentence[start:end]
            end = 0


class NewNames:
    def __init__(self, known: Iterable[str], prose: str = "") -> None:
        """`known` is the names that are not new. `prose` is any text that shows which words are common."""
        self._known = [set(map(_key, _words(name))) for name in known]
        self._prose = prose
        self._vocabulary = _vocabulary()

    def find(self, text: str) -> Iterator[str]:
        """The new names, in the order that they come. Each is known from then on."""
        for sentence in _sentences(text):
            if _is_a_heading(sentence):
                continue
            for start, run in _runs(sentence):
                if start == 0:
                    start, run = self._without_opener(run, text)
                if name := self._name(run, sentence[start - 1] if start else ""):
                    self._known.append(set(map(_key, _words(name))))
                    yield name

    def _without_opener(self, run: list[str], text: str) -> tuple[int, list[str]]:
        """A sentence's first word has a capital whatever it is, so it counts only with another beside it."""
        words, first = self._vocabulary, run[0].lower()
        if first.rstrip(".") in words.titles:
            return 0, run
        is_common = first in words.openers or first[2:].endswith(words.opener_endings)
        if len(run) > 1 and not is_common:
            if run[1] in words.articles:  # "Ysolde the Bold" and "Burn the Temple" look alike.
                return 0, []
            if run[1] not in words.joiners and not re.search(
                rf"\b{re.escape(first)}\b", f"{text} {self._prose}"
            ):
                return 0, run
        rest = list(dropwhile(words.joiners.__contains__, run[1:]))
        return len(run) - len(rest), rest

    def _is_new(self, part: list[str]) -> bool:
        words = self._vocabulary
        bare = (_ENDING.sub("", word.lower()).rstrip(".") for word in part)
        own = {_key(word) for word in bare if word not in words.titles and word not in words.never_names}
        return bool(own) and not any(own <= name for name in self._known)

    def _name(self, run: list[str], before: str) -> str:
        """The run as a name, with its article. In "Mira of Thornwick", a known Mira leaves Thornwick."""
        words = self._vocabulary
        groups = [list(group) for _, group in groupby(run, lambda word: word.lower() in words.joiners)]
        while groups and (groups[0][0].lower() in words.joiners or not self._is_new(groups[0])):
            before = groups.pop(0)[-1]
        name = [word for group in groups for word in group]
        if not 0 < len(name) <= MOST_WORDS:
            return ""
        article = [before.capitalize()] if before.lower() in words.articles else []
        return _ENDING.sub("", " ".join(article + name))
