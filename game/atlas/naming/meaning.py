"""Finds a name's head noun, and so the kind of thing that it names: the Dragon Inn is an inn."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import takewhile

from game.atlas.model.depictions import IDEA
from game.atlas.naming.kinds import KINDS, WAYS
from game.atlas.naming.vocabulary import Sense, Vocabulary, folded, translated_vocabularies, vocabulary_of
from game.language import ENGLISH, spoken

UNKNOWN = Sense("")
_TOKEN = re.compile(r"[^\W\d_]+(?:'[^\W\d_]*)?|[,:;(—]")
_LONGEST_PHRASE = 4  # words
_SHORTEST_FOREIGN = 4  # letters; "red", "pan" and "mar" are English too
_PLACES = ("terrain", "landmark")
_SETTLED = ("settlement", "castle", "harbour", "camp")  # what a city's name can change its picture to
_BRANCHES = ("school", "laboratory", "office", "station", "workshop", "theatre", "arena", "hospital", "inn")
# A landmark can be one of these things. Named for any other, as the Red Lion is, it is something else.
_SIGHTS = (
    "tree", "monster", "bones", "fire", "wreck", "ship", "spacecraft", "vehicle", "machine", "art",
    "computer", "battle", "treasure", "salt", "gem",
)  # fmt: skip


class _Reader:
    """Reads names in one language, on one paper, for one role."""

    def __init__(self, words: Vocabulary, role: str, paper: str) -> None:
        self.words, self.role = words, role
        space, place = paper in ("stars", "blueprint"), role in _PLACES
        self._settings = ({paper, "space" * space}, {role, "place" * place})  # the paper decides first

    def _sense(self, entry: str) -> Sense | None:
        senses = self.words.senses.get(entry, ())
        special = (sense for setting in self._settings for sense in senses if sense.only & setting)
        return next(special, None) or next((sense for sense in senses if not sense.only), None)

    def _listed(self, word: str) -> Sense | None:
        return next(filter(None, map(self._sense, self.words.forms(word))), None)

    def _phrase_at(self, tokens: Sequence[str], at: int) -> Sense | None:
        """The longest listed phrase, such as "stone circle", that the word at `at` is part of."""
        for count in range(_LONGEST_PHRASE, 1, -1):
            for start in range(max(0, at - count + 1), min(at, len(tokens) - count) + 1):
                *others, last = tokens[start : start + count]
                for first in self.words.forms(others[0]):
                    if sense := self._listed("_".join((first, *others[1:], last))):
                        return sense
        return None

    def _compound(self, word: str) -> Sense | None:
        """Reads "Blackmere" by its end, and "Villaverde" by its start. The longest part decides."""
        for cut in range(2, len(word) - 1):
            start, end = word[:cut], word[cut:]
            if sense := next(filter(None, (self._sense(f"-{form}") for form in self.words.forms(end))), None):
                return sense
            is_word = len(end) > 3 and (len(end) > 4 or self._listed(start) or self.role in _PLACES)
            if self.words.head_is_last and cut > 2 and is_word and (sense := self._listed(end)):
                return sense
        starts = (self._sense(f"{word[:cut]}-") for cut in range(len(word) - 2, 2, -1))
        return next(filter(None, starts), None)

    def _groups(self, tokens: Sequence[str]) -> Iterator[list[int]]:
        """Each run of words up to the first link that is not "of", with its head first."""
        words, group = self.words, list[int]()
        for at, token in enumerate([*tokens, ","]):
            ends = not token[0].isalpha() or (token in words.links and bool(group))
            if not (ends or token in words.articles or token in words.of):
                group.append(at)
                continue
            if group:
                yield group[::-1] if words.head_is_last else group
                group = []
            if ends:
                return

    def _is_skipped(self, word: str) -> bool:
        participle = self.words.head_is_last and word.endswith("ed") and len(word) > 3
        return any(form in self.words.skipped for form in self.words.forms(word)[:3]) or (
            participle and not self._compound(word)
        )

    def _head(self, tokens: Sequence[str]) -> Sense | None:
        vague = None  # what a word such as "system" means, if the words that it goes with say nothing
        for group in self._groups(tokens):
            for at in group:
                word, is_last = tokens[at], at == group[-1]
                if sense := self._phrase_at(tokens, at):
                    return sense
                sense = self._listed(word)
                if any(form in self.words.vague for form in self.words.forms(word)):
                    if sense and self._stands_alone(sense, tokens):
                        return sense
                    vague = vague or sense
                elif sense or is_last or not self._is_skipped(word):
                    sense = sense or self._compound(word)
                    if sense is None and at != group[0] and self.words.head_is_last:
                        break  # as in "a second set of books"
                    if vague and not self._sharpens(sense, vague):
                        return vague
                    return sense
        return vague

    def _stands_alone(self, sense: Sense, tokens: Sequence[str]) -> bool:
        """Whether a word such as "school" names a place here, and is not as in "a school of fish"."""
        if KINDS[sense.kind].group == "thing" or sense.kind in ("room", "region", "house"):
            return False
        measures = self.role in ("resource", "discovery") and not self.words.of.isdisjoint(tokens)
        return not measures and tokens[0] not in ("plant", "build")

    def _sharpens(self, sense: Sense | None, vague: Sense) -> bool:
        """Whether the "engine" of "the engine wing" says more than "wing" does."""
        if sense is None or sense.kind in (IDEA, "people"):
            return False
        if vague.kind in ("room", "region", "house"):
            return vague.kind == "room" and (KINDS[sense.kind].group == "built" or sense.kind == "computer")
        return KINDS[vague.kind].group == "thing" or KINDS[sense.kind].group == "thing"

    def read(self, name: str) -> Sense | None:
        tokens = _TOKEN.findall(folded(name))
        head = self._head(tokens)
        if (
            self.words.head_is_last
            and "to" in tokens[1:-2]
            and not self._listed(tokens[tokens.index("to") - 1])
        ):
            way = self._listed(tokens[-1])  # as in "the Vell to Ironford road"
            head = way if way and way.kind in WAYS else head
        first = next((token for token in tokens if token not in self.words.articles), "")
        if first in self.words.leading and self.role != "resource":
            is_a_place = head and KINDS[head.kind].group != "thing"
            # "Lake Sorrow" and "Mount Ashford" are named by their first word, and "River Gate" by its last.
            if not is_a_place or not self._listed(tokens[-1]) or first in ("mount", "fort"):
                is_a_thing = head and self.role not in _PLACES and head.kind != IDEA and first == "river"
                return head if is_a_thing else self._listed(first) or head
        if self.role == "project" and self._is_an_act(tokens, head):
            return Sense(IDEA)
        is_a_building = (
            head and KINDS[head.kind].ground != "river" and not KINDS[head.kind].brushes("parchment")
        )
        if (
            head
            and is_a_building
            and KINDS[head.kind].group == "built"
            and self.words.ruined.intersection(tokens)
        ):
            return Sense(head.kind, "ruins")
        return head

    def _is_an_act(self, tokens: Sequence[str], head: Sense | None) -> bool:
        """As "Drain the swamp" and "Going public" are. "Build a wall" and "Printing press" are not."""
        if len(tokens) < 2 or tokens[0] in self.words.vague or self._phrase_at(tokens, 0):
            return False
        first = self._listed(tokens[0]) or self._compound(tokens[0])
        is_a_gerund = first is not None and first.kind == IDEA and tokens[0].endswith("ing")
        has_an_object = tokens[1] in self.words.articles and (self.words.head_is_last or first is None)
        return has_an_object or (is_a_gerund and (head is None or head.kind == "people"))


def _fitted(sense: Sense, role: str, paper: str) -> Sense:
    """What a name can mean for a place with this role. A range called the Sleeping Giant is no monster."""
    if role in ("capital", "city"):
        kinds = _SETTLED if paper == "parchment" else (*_SETTLED, *_BRANCHES)
        return sense if sense.kind in kinds and role == "city" else Sense("settlement")
    if not sense.kind or KINDS[sense.kind].group != "thing" or role not in _PLACES:
        return sense
    sights = ("tree", "computer", "wreck", "salt") if role == "terrain" else _SIGHTS
    return sense if sense.kind in sights else UNKNOWN


def _opens_with_a_noun(words: Vocabulary, tokens: Sequence[str]) -> bool:
    """Whether a name with no article may be in this language, as "Torre Negra" is and "Red Zorb" is not."""
    english = vocabulary_of(ENGLISH)
    adjectives = list(takewhile(lambda word: not words.skipped.isdisjoint(words.forms(word)), tokens[:-1]))
    opening = tokens[: len(adjectives) + 1]
    if not opening or not english.skipped.isdisjoint(opening) or any(english.familiarity(opening)):
        return False
    first = opening[-1]
    if not (first in words.senses or (first.endswith("s") and any(words.familiarity([first])))):
        return False
    known = words.familiarity(tokens)
    return known > english.familiarity(tokens) and (len(first) >= _SHORTEST_FOREIGN or known[1] > 1)


def _vocabularies_for(name: str) -> list[Vocabulary]:
    """Those of the languages that the name may be in, the likeliest first. The interface's wins a tie.

    Any name may be English. Invented names look foreign, so another language needs an article or an "of",
    or else to know the first noun, which English must not, and more of the words than English does.
    """
    own, tokens = vocabulary_of(spoken()), _TOKEN.findall(folded(name))
    others = (
        words
        for code, words in translated_vocabularies().items()
        if code != spoken().code
        and (not (words.articles | words.of).isdisjoint(tokens) or _opens_with_a_noun(words, tokens))
    )
    least = max(own.familiarity(tokens), (0, 1))
    rivals = (words for words in (vocabulary_of(ENGLISH), *others) if words.familiarity(tokens) >= least)
    return sorted(dict.fromkeys((own, *rivals)), key=lambda words: words.familiarity(tokens), reverse=True)


@lru_cache(maxsize=8)
def language_of(passage: str) -> str:
    """The code of the language that a few sentences are in. English wins a tie."""
    known = {ENGLISH.code: vocabulary_of(ENGLISH), **translated_vocabularies()}
    return max(known, key=lambda code: known[code].familiarity(_TOKEN.findall(folded(passage))))


def meaning_of(name: str, role: str, paper: str) -> Sense:
    """What a name names. `role` is the game's own word for the thing, such as "terrain" or "resource"."""
    senses = (_Reader(words, role, paper).read(name) for words in _vocabularies_for(name))
    return _fitted(next(filter(None, senses), UNKNOWN), role, paper)
