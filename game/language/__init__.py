"""Regnal's own words in the table's language. docs/translating.md says how to write a message."""

from game.language.choosing import ENGLISH, Language, installed, per_language, speaking, spoken, use
from game.language.messages import N_, _, ngettext, pgettext
from game.language.phrasing import capitalised, either, filled, grouped, listed

__all__ = [
    "ENGLISH",
    "N_",
    "Language",
    "_",
    "capitalised",
    "either",
    "filled",
    "grouped",
    "installed",
    "listed",
    "ngettext",
    "per_language",
    "pgettext",
    "speaking",
    "spoken",
    "use",
]
