"""Sentences whose {placeholders} are words of the glossary, which explain themselves when tapped."""

from functools import lru_cache

from htpy import Element, Node

from game.language import Language, _, filled, pgettext, spoken
from game.widgets.teaching import term


@lru_cache(maxsize=4)
def _terms(language: Language, army: str, combat: str) -> dict[str, Element]:
    """The glossary's words by placeholder, each in the form that its sentences need.

    They are cached by language, and by the two words that a setting or a line may have changed.
    """
    return {
        "action": term("action", pgettext("term", "action")),
        "army": term("army", army),
        "armys": term("army", pgettext("term", "army’s")),
        "bolster": term("bolster", pgettext("term", "bolster")),
        "character": term("character", pgettext("term", "character")),
        "characters": term("character", pgettext("term", "characters")),
        "combat": term("combat", combat),
        "conflict": term("conflict", pgettext("term", "conflict")),
        "count_down": term("count-down", pgettext("term", "count down")),
        "discovery": term("discovery", pgettext("term", "discovery")),
        "extracts": term("extract", pgettext("term", "extracts")),
        "golden_age": term("golden-age", pgettext("term", "golden age")),
        "group": term("group", pgettext("term", "group")),
        "happiness": term("happiness", _("Happiness")),
        "objection": term("objection", pgettext("term", "objection")),
        "oracle": term("oracle", pgettext("term", "oracle")),
        "play_on": term("play-on", pgettext("term", "play on")),
        "project": term("project", pgettext("term", "project")),
        "prompt": term("prompt", pgettext("term", "prompt")),
        "resource": term("resource", pgettext("term", "resource")),
        "untapped": term("untapped", pgettext("term", "untapped")),
        "upkeep": term("upkeep", pgettext("term", "upkeep")),
        "uprising": term("uprising", pgettext("term", "uprising")),
        "value": term("value", pgettext("term", "value")),
        "wealth": term("wealth", _("Wealth")),
    }


def with_terms(sentence: str) -> Node:
    return filled(str(sentence), **_terms(spoken(), pgettext("term", "army"), pgettext("term", "combat")))
