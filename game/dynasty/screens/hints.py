"""Examples of what a player might say. Each conflict shows the next one, so that they seldom repeat."""

from game.dynasty.model.court import Court
from game.language import _


def in_quotes(words: str) -> str:
    return _("“{words}”", words=words)


def example(court: Court, occasion: str) -> str:
    said = court.setting.words("dynasty", f"example-{occasion}")
    return in_quotes(said[(len(court.conflicts) - 1) % len(said)])
