"""Word lists that tell a name from the ordinary words round it. Each language has its own, as messages."""

from collections.abc import Callable
from typing import NamedTuple

from game.chronicle.grammar import abbreviations, contracted_articles, definite_articles, indefinite_articles
from game.language import ENGLISH, per_language, pgettext, speaking


def _before_bynames() -> list[str]:
    # Translators: What follows these in a person's name is a byname: "Ysolde the Bold", "Tam of the Ford".
    return pgettext("before a byname", "the of").split()


def _titles() -> list[str]:
    # Translators: Words in a name that do not alone name the person. List your language's, of any number.
    return pgettext(
        "titles",
        "King Queen Prince Princess Lord Lady Duke Duchess Count Countess Baron Emperor Empress Sir Dame "
        "Saint Father Mother Brother Sister Uncle Aunt Captain General Admiral Doctor Professor Chief Judge "
        "Master Don Boss Old Young Little Big Great High First Last The",
    ).split()


def _offices() -> list[str]:
    # Translators: More such words: forms of address, ranks and posts. List your language's, of any number.
    return pgettext(
        "ranks and posts",
        "Miss Madam Madame Mister Mistress Auntie Cousin Granny Grandma Grandpa Grandmother Grandfather "
        "Widow Elder Baroness Earl Marquis Viscount Sultan Pharaoh Regent Consul Senator Chancellor Minister "
        "President Governor Mayor Councillor Ambassador Envoy Vizier Steward Warden Marshal Commander "
        "Commodore Colonel Major Lieutenant Sergeant Corporal Ensign Officer Inspector Detective Sheriff "
        "Agent Pilot Navigator Engineer Nurse Director Manager Secretary Treasurer Chair Chairman Dean "
        "Provost Rector Coach Bishop Archbishop Cardinal Abbess Prior Priest Priestess Reverend Rabbi Imam "
        "Prophet Oracle Speaker Keeper Harbourmaster Quartermaster Spymaster Warlord Magistrate Capo",
    ).split()


def _everyday_words() -> list[str]:
    # Translators: Everyday words that are often names or parts of names. List your language's.
    return pgettext(
        "everyday words in names",
        "will may mark bill rob pat sue jack frank grant chase drew hope faith grace joy mercy patience "
        "honour honor justice liberty freedom fortune glory victory peace truth order chance rose lily ivy "
        "hazel reed ash thorn briar wren crow raven hawk fox wolf bear dawn summer winter spring autumn "
        "march storm frost snow rain river brook stone flint steel iron salt silver gold amber pearl smoke "
        "shadow light fire home haven red black white grey gray green blue brown scarlet golden long tall "
        "short fat thin mad wild lucky blind bold brave good poor sweet honest bloody silent dark fair "
        "quick slow strong wise dead one two three",
    ).split()


def _calendar() -> list[str]:
    # Translators: Months, seasons and times that are also names. Alone, they never name a person.
    return pgettext(
        "calendar words in names",
        "april may june july august spring summer autumn winter friday sunday night",
    ).split()


def _saints() -> list[str]:
    # Translators: With these, a name is a saint's or a feast's: "Saint John's Day".
    return pgettext("before a saint's name", "Saint St").split()


def _determiners() -> list[str]:
    # Translators: Besides the articles, words that show that a common noun is coming: "their chancellor".
    return pgettext(
        "determiners", "my your his her its our their every each another any no new next former"
    ).split()


def _small_words() -> list[str]:
    # Translators: Prepositions, conjunctions and common adverbs: "Then Vey left" has no "Then Vey" in it.
    return pgettext(
        "small words",
        "and but or so yet then when while if because though although since until after before now soon "
        "later once only even still also again here there where why how who which that to for from with "
        "without by in into on at over under against behind between among through as like not meanwhile "
        "finally today tonight perhaps",
    ).split()


def _verbs() -> list[str]:
    # Translators: Common verbs that show that the word before them is a subject: "Tam said", "iron was".
    return pgettext(
        "verbs after a subject",
        "is was are were has had does did would could must says said tells told goes went comes came takes "
        "took gives gave makes made runs ran falls fell stands stood wins won loses lost leaves left keeps "
        "kept knows knew sees saw speaks spoke sends sent holds held dies fled led became brought found "
        "wrote swore rode",
    ).split()


def _before_verbs() -> list[str]:
    # Translators: After these, a word such as "fish" is likely a verb or an adjective: "they fish".
    return pgettext(
        "before a verb",
        "i we you he she it they who nobody everyone people to and or will would shall should can cannot "
        "could may might must do did not never always still is was are were",
    ).split()


def _verb_endings() -> list[str]:
    # Translators: Endings that nearly always make a word a verb in the past.
    return pgettext("endings of verbs", "ed").split()


def _before_figures_of_speech() -> list[str]:
    # Translators: After these, a material is likely a figure of speech: "a will of iron", "hard as iron".
    return pgettext("before a figure of speech", "of as like").split()


class NameWords(NamedTuple):
    """All in lower case."""

    articles: frozenset[str]
    indefinite: frozenset[str]
    determiners: frozenset[str]  # the articles too
    definite: frozenset[str]
    abbreviations: frozenset[str]
    before_bynames: frozenset[str]
    titles: frozenset[str]
    everyday: frozenset[str]
    calendar: frozenset[str]
    saints: frozenset[str]
    small: frozenset[str]
    before_verbs: frozenset[str]
    verbs: frozenset[str]
    verb_endings: frozenset[str]
    figurative: frozenset[str]


def _both(*lists: Callable[[], list[str]]) -> frozenset[str]:
    """English ones too: a game may have been begun in English, or in a world that has no translation."""
    with speaking(ENGLISH):
        english = [word for words in lists for word in words()]
    return frozenset(map(str.lower, english + [word for words in lists for word in words()]))


def _spoken(*lists: Callable[[], list[str]]) -> frozenset[str]:
    return frozenset(word.lower() for words in lists for word in words())


@per_language
def name_words() -> NameWords:
    # English determiners would misread other languages: "a" is a preposition in Spanish.
    return NameWords(
        articles=_both(definite_articles, indefinite_articles),
        indefinite=_spoken(indefinite_articles),
        determiners=_spoken(indefinite_articles, _determiners) | _both(definite_articles),
        definite=_both(definite_articles) | _spoken(contracted_articles),
        abbreviations=_both(abbreviations),
        before_bynames=_both(_before_bynames),
        titles=_both(_titles, _offices, abbreviations),
        everyday=_both(_everyday_words, _titles, _offices),
        calendar=_both(_calendar),
        saints=_both(_saints),
        before_verbs=_both(_before_verbs),
        small=_both(_small_words),
        verbs=_both(_verbs),
        verb_endings=_spoken(_verb_endings),
        figurative=_both(_before_figures_of_speech),
    )
