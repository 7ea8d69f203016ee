"""What stands in for a name that was never given, and how a name reads inside a sentence."""

import re

# What a thing is called until the table gets round to naming it.
UNNAMED = {
    "empire": "The Empire",
    "capital": "The capital",
    "terrain": "A great landmark",
    "resource": "An unnamed resource",
    "value": "An unspoken value",
    "conflict": "An unnamed conflict",
    "character": "An unnamed figure",
    "group": "An unnamed group",
    "city": "A new city",
    "landmark": "A wonder",
    "discovery": "A discovery",
    "project": "A great work",
    "monument": "A monument",
    "settlement": "Founding a city",
    "breakthrough": "The breakthrough",
    "army": "An army",
    "hostile": "A hostile army",
}
_STAND_INS = frozenset(UNNAMED.values())
_ARTICLE = re.compile(r"^(An?|The) ")


def is_unnamed(name: str) -> bool:
    return name in _STAND_INS


def mid_sentence(name: str) -> str:
    """“An army” as it follows “Bolstering”."""
    return _ARTICLE.sub(lambda article: article[0].lower(), name)


def several(stand_in: str) -> str:
    """“An unspoken value” as it follows “three”."""
    return _ARTICLE.sub("", stand_in) + "s"
