"""Finds the game's own names in the players' words.

A wrong link is worse than none. A whole name of several words is nearly always meant. A single word is
taken for a name only if the words round it give no reason to doubt that.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import dropwhile
from typing import Literal, NamedTuple
from unicodedata import normalize

from game.chronicle.book import Subject
from game.chronicle.name_words import name_words

# Scripts that put no space between words.
_UNSPACED = re.compile("[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")
_LETTER = r"[\w\u0300-\u036f]"
_WORD = re.compile(f"{_LETTER}+")
_TOKEN = re.compile(rf"['’]s\b|{_LETTER}+|\S|\n")
_REACH = 60  # characters either side of a name that are read for its neighbours
_OPENS_A_SENTENCE = frozenset('.!?…:¿¡\n"“‘«(—–')
_POSSESSIVE = ("'s", "’s")
_LONGEST_PLAIN_WORD = 6  # letters; a longer name is seldom an everyday word too

# The whole name; a person's name before a byname; their last name; or a word that comes before either.
_Part = Literal["whole", "bynamed", "last", "leading"]


class _Spelling(NamedTuple):
    """One way in which a subject may be named."""

    subject: Subject
    part: _Part
    name: str  # whole, as it was given


class _Found(NamedTuple):
    """A spelling in a text, with the words and marks round it."""

    text: str
    before: list[str]  # the nearest first, padded with blanks
    after: list[str]
    joined: bool  # to another word, as in "iron-willed" and "haven't"

    @property
    def opens_sentence(self) -> bool:
        return _opens(self.before)


def _opens(before: list[str]) -> bool:
    return not before[0] or before[0] in _OPENS_A_SENTENCE


def folded(name: str) -> str:
    """A name without its article, case or odd spacing, for comparing."""
    words = normalize("NFC", name).replace("’", "'").lower().split()
    return " ".join(words[1:] if words[1:] and words[0] in name_words().articles else words)


def _plain(word: str) -> str:
    return normalize("NFC", word).lower()


def _short_names(name: str) -> Iterator[tuple[str, _Part]]:
    """The words of a person's name that may stand for all of it."""
    lists, words = name_words(), normalize("NFC", name).partition(",")[0].split()
    head = next(
        (words[:n] for n, word in enumerate(words) if n and word.lower() in lists.before_bynames), words
    )
    if head and head[-1].lower() in lists.titles:  # "Harbour Master" is a post
        return
    for n, word in enumerate(head, 1):
        is_title = word.endswith(".") or word.lower() in lists.titles | lists.articles
        if word.istitle() and word[2:] and not is_title:
            yield word, "leading" if n < len(head) else "bynamed" if head != words or n == 1 else "last"


def _pattern(name: str) -> str:
    """Matches an accent whether it is one character with its letter or two."""

    def letter(one: str) -> str:
        apart = normalize("NFD", one)
        return {"'": "['’]", " ": r"\s+"}.get(one) or (
            re.escape(one) if apart == one else f"(?:{one}|{apart})"
        )

    before, after = (not _UNSPACED.match(each) for each in (name[0], name[-1]))
    return f"(?<!{_LETTER})" * before + "".join(map(letter, name)) + f"(?!{_LETTER})" * after


def _in_context(found: re.Match[str]) -> _Found:
    text, (start, end) = found.string, found.span()
    before = _TOKEN.findall(text, max(0, start - _REACH), start)[::-1]
    if before[1:] and before[0] == "." and before[1].lower() in name_words().abbreviations:
        del before[0]  # the stop of "Mrs."
    after = _TOKEN.findall(text, end, end + _REACH)
    prefix, suffix = text[max(0, start - 2) : start], text[end : end + 3]
    joined = re.fullmatch(r"\w[-'’]", prefix) or re.match(r"-\w|['’](?![sS]\b)\w", suffix)
    return _Found(found[0], [*before, "", "", ""], [*after, "", ""], bool(joined))


def _is_proper(word: str) -> bool:
    return word[:1].isupper() and word != "I"


def _in_another_name(found: _Found, spelling: _Spelling, names: re.Pattern[str]) -> bool:
    """As in "Tam Jones", "Port Vey" and "the Council of Nine", unless Nine is one of `names`."""
    lists, own = name_words(), set(_WORD.findall(_plain(spelling.name)))
    following = list(dropwhile(lists.before_bynames.__contains__, found.after))
    may_go_on = spelling.part != "whole" or found.after[0] not in lists.articles
    is_byname = may_go_on and not names.match(" ".join(following))
    word = following[0] if is_byname else found.after[0]
    if word in (*_POSSESSIVE, "'", "’") and not names.match(found.after[1]):  # "Vey's Landing"
        word = found.after[1]
    if found.joined or (_is_proper(word) and _plain(word) not in own):
        return True
    previous = _plain(found.before[0])
    if not _is_proper(found.before[0]) or previous in own:
        return False
    if previous in lists.titles - lists.articles:
        # "Queen Oda" is Oda. "Lady Harrow" may be any Harrow's wife.
        return spelling.subject.kind != "figure" or spelling.part == "last" or previous in lists.saints
    if not _opens(found.before[1:]):
        return True
    # "Jane Abbot" and "Free Will" may open a sentence.
    doubtful = spelling.part == "last" or (_is_proper(found.text) and _plain(found.text) in lists.everyday)
    return doubtful and previous not in lists.small | lists.verbs | lists.determiners


def _follows_determiner(found: _Found) -> bool:
    """As in "the Chancellor" and "a younger Chancellor"."""
    lists, (nearest, further) = name_words(), map(_plain, found.before[:2])
    between = found.before[0].islower() and nearest not in lists.small | lists.verbs | lists.before_bynames
    return nearest in lists.determiners or (between and further in lists.determiners)


def _is_one_of_many(found: _Found, spelling: _Spelling) -> bool:
    """As in "a Council" and "another old road", unless that word begins the name."""
    lists, previous = name_words(), _plain(found.before[0])
    if previous == _plain(spelling.name.split()[0]):
        return False
    if spelling.subject.kind == "figure" or (found.text.islower() and spelling.subject.kind != "resource"):
        return previous in lists.determiners - lists.definite
    return previous in lists.indefinite


def _is_verb(word: str) -> bool:
    lists, word = name_words(), _plain(word)
    return word in lists.verbs or any(
        word.endswith(end) and word[len(end) + 2 :] for end in lists.verb_endings
    )


def _acts(found: _Found) -> bool:
    """Whether what follows makes it a sentence's subject: "Tam said", "Tam’s", "Tam shows the way"."""
    word, beyond = found.after[:2]
    takes_object = word.endswith("s") and (_plain(beyond) in name_words().determiners or _is_proper(beyond))
    return word in (*_POSSESSIVE, ",") or _is_verb(word) or takes_object


def _is_plain_noun(found: _Found, names: re.Pattern[str]) -> bool:
    """True of "they sold iron to us". False of "an iron will", "a will of iron" and "they fish here"."""
    lists, previous, following = name_words(), _plain(found.before[0]), _plain(found.after[0])
    nearest = _plain(found.before[1]) if previous in lists.articles else previous
    in_a_list = previous in lists.small and names.fullmatch(found.before[1])  # "salt and iron"
    if nearest in lists.figurative or (previous in lists.before_verbs and not in_a_list):
        return False
    if following in lists.small and _plain(found.after[1]) in lists.determiners - lists.articles:
        return False  # "the iron in her voice"
    if _plain(found.text) in lists.verbs and previous not in lists.determiners:  # the Spanish "vino"
        return False
    return not following[:1].isalnum() or following in lists.small or _is_verb(following)


class Mentions:
    def __init__(self, subjects: Iterable[Subject], texts: Iterable[str] = ()) -> None:
        """`texts` are all the words of the book. How they use a word says whether it is an everyday one."""
        whole: dict[str, dict[str, _Spelling]] = defaultdict(dict)
        short: dict[str, dict[str, _Spelling]] = defaultdict(dict)
        for subject in (each for each in subjects if each.named):
            for name in (*subject.former_names, subject.name):
                whole[folded(name)][subject.key] = _Spelling(subject, "whole", name)
            for word, part in _short_names(subject.name) if subject.kind == "figure" else ():
                short[folded(word)][subject.key] = _Spelling(subject, part, subject.name)
        # A name that two share says nothing of which is meant. It is still matched, so that no part of it is.
        known = {name: list(each.values()) for name, each in (short | whole).items() if name[1:]}
        self._spellings = {name: each[0] for name, each in known.items() if len(each) == 1}
        longest_first = sorted(known, key=len, reverse=True)
        self._names = re.compile("|".join(map(_pattern, longest_first)) or "(?!)", re.IGNORECASE)
        self._everyday = set(name_words().everyday)
        self._stands_alone: set[str] = set()  # words that are seen as names in mid-sentence
        for found, spelling in (each for text in texts for each in self._candidates(text)):
            here = _in_context(found)
            if here.text.islower() and not spelling.name.islower():
                self._everyday.add(_plain(here.text))
            elif not here.opens_sentence and self._is_meant(here, spelling):
                self._stands_alone.add(_plain(here.text))

    def _candidates(self, text: str) -> Iterator[tuple[re.Match[str], _Spelling]]:
        for found in self._names.finditer(text):
            if spelling := self._spellings.get(" ".join(_plain(found[0]).replace("’", "'").split())):
                yield found, spelling

    def _is_meant(self, found: _Found, spelling: _Spelling) -> bool:
        word, kind = _plain(found.text), spelling.subject.kind
        if _UNSPACED.match(found.text) or word == word.upper():  # The script has no capitals to go by.
            return True
        lowered = found.text.islower() and not spelling.name.islower()
        if len(words := word.split()) > 1:
            doubtful = kind == "figure" and words[0] in self._everyday - name_words().titles
            return not (lowered and (doubtful or _is_one_of_many(found, spelling)))
        if _in_another_name(found, spelling, self._names) or _is_one_of_many(found, spelling):
            return False
        if kind == "figure":
            return not lowered and self._is_person(found, spelling)
        if found.text.islower():
            return (kind == "resource" or not lowered) and _is_plain_noun(found, self._names)
        if not found.opens_sentence:
            return True
        if len(spelling.name.split()) > 1:  # "The Crossing", without its article
            return False
        if kind != "resource" and word in name_words().everyday:  # "Home is where we hide"
            return found.after[0] in _POSSESSIVE
        is_rare = word not in self._everyday and (word in self._stands_alone or word[_LONGEST_PLAIN_WORD:])
        # "Trade with us" and "Reach for the sky" are commands.
        return (
            bool(is_rare and kind != "resource") or _is_verb(found.after[0]) or found.after[0] in _POSSESSIVE
        )

    def _is_person(self, found: _Found, spelling: _Spelling) -> bool:
        word, lists = _plain(found.text), name_words()
        if word in lists.calendar or (word in self._everyday and found.before[0] in _POSSESSIVE):
            return False
        if not found.opens_sentence and not found.text.islower():
            is_plain = word in self._everyday - lists.titles and len(spelling.name.split()) == 1
            if spelling.part == "whole" and not is_plain:
                return True
            if spelling.part == "leading":  # It may be a post that we have not listed.
                # "They wore Red" has a colour in it. "We asked Will" cannot have a verb there.
                is_doubtful = word in lists.everyday - lists.titles - lists.before_verbs
                is_placed = _acts(found) or _plain(found.before[0]) in lists.small
                return not _follows_determiner(found) and (is_placed or not is_doubtful)
            return _plain(found.before[0]) not in lists.determiners
        # Here a capital proves nothing.
        if spelling.part == "whole" and len(spelling.name.split()) > 1:  # "The Crow", without its article
            return _plain(found.before[0]) in lists.articles
        if word in self._everyday:
            return spelling.part == "whole" and (found.after[0] in _POSSESSIVE or _is_verb(found.after[0]))
        return spelling.part in ("whole", "bynamed") or word in self._stands_alone or _acts(found)

    def find(self, text: str) -> Iterator[tuple[int, int, str]]:
        """Where each name starts and ends, and its subject's key."""
        for found, spelling in self._candidates(text):
            if self._is_meant(_in_context(found), spelling):
                yield found.start(), found.end(), spelling.subject.key
