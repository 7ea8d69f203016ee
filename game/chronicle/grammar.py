"""The little words round a name. Each language lists its own, as messages."""

from game.language import per_language, pgettext


def definite_articles() -> list[str]:
    # Translators: Those that may begin a name, and lose their capital within a sentence. Spaces between.
    return pgettext("definite articles", "The").split()


def indefinite_articles() -> list[str]:
    # Translators: Those that may begin a name, and lose their capital within a sentence. Spaces between.
    return pgettext("indefinite articles", "A An").split()


@per_language
def _articles() -> frozenset[str]:
    return frozenset(each.lower() for each in (*definite_articles(), *indefinite_articles()))


def without_article(name: str) -> str:
    first, _space, rest = name.partition(" ")
    return rest if rest.strip() and first.lower() in _articles() else name


def has_article(name: str) -> bool:
    return without_article(name) != name


@per_language
def _contractions() -> dict[str, list[tuple[str, str]]]:
    """By a word: what may follow it, the longest first, and what the word then becomes."""
    # Translators: How a word changes before a name, or "none". "de + el = del" makes one word of two.
    # "y + i- = e" changes "y" before any name that begins with "i". Commas between the rules.
    rules = pgettext("contractions", "none")
    found: dict[str, list[tuple[str, str]]] = {}
    for rule in rules.split(","):
        match rule.split():
            case [word, "+", following, "=", result]:
                found.setdefault(word, []).append((following, result))
    return {word: sorted(each, key=lambda rule: -len(rule[0])) for word, each in found.items()}


def contracted_articles() -> list[str]:
    """The words that have swallowed an article, such as “del”."""
    rules = (rule for each in _contractions().values() for rule in each)
    return [result for following, result in rules if following in _articles()]


def contracted(before: str, after: str) -> tuple[str, str]:
    """Our words and the name that follows them: “de ” and “el Consejo” become “del ” and “Consejo”."""
    rules = _contractions()
    if not rules or not before.endswith(" "):
        return before, after
    head, space, word = before[:-1].rpartition(" ")
    for following, result in rules.get(word.lower(), ()):
        changed = f"{head}{space}{result.capitalize() if word.istitle() else result} "
        if following.endswith("-") and after.lower().startswith(following[:-1]):
            return changed, after
        if after.startswith(f"{following} "):
            return changed, after.removeprefix(f"{following} ")
    return before, after


def abbreviations() -> list[str]:
    # Translators: Short forms that come before a name. The stop after one ends no sentence. Spaces between.
    return pgettext("abbreviated titles", "Mr Mrs Ms Mx Dr Prof St Sgt Lt Capt Col Gen Rev Fr").split()
