"""The glossary's words, as they stand within a sentence."""

from htpy import Node

from game.language import filled, per_language, pgettext
from game.widgets.teaching import term


@per_language
def _terms() -> dict[str, Node]:
    """Each term, by the name of its placeholder."""
    return {
        # Translators: each "Dynasty term" fills the placeholder of its name.
        "bid": term("bid", pgettext("Dynasty term", "bid")),
        "conflicts": term("conflict", pgettext("Dynasty term", "conflicts")),
        "dynasty": term("dynasty", pgettext("Dynasty term", "dynasty")),
        "flip": term("flip", pgettext("Dynasty term", "flip")),
        "free_die": term("free-die", pgettext("Dynasty term", "free die")),
        "hidden_dice": term("hidden-dice", pgettext("Dynasty term", "hidden dice")),
        "leader": term("leader", pgettext("Dynasty term", "leader")),
        "leaders": term("leader", pgettext("Dynasty term", "leaders")),
        "out": term("out", pgettext("Dynasty term", "out")),
        "rival": term("rival", pgettext("Dynasty term", "rival")),
        "scheme": term("scheme", pgettext("Dynasty term", "scheme")),
        "success": term("success", pgettext("Dynasty term", "success")),
        "successes": term("success", pgettext("Dynasty term", "successes")),
        "successor": term("successor", pgettext("Dynasty term", "successor")),
        "suit": term("suit", pgettext("Dynasty term", "suit")),
        "support": term("support", pgettext("Dynasty term", "support")),
        "victory_pile": term("victory-pile", pgettext("Dynasty term", "victory pile")),
    }


def with_terms(message: str, /, **parts: Node) -> Node:
    """A translated message in which a placeholder such as {free_die} is that word, ready to be tapped."""
    deadly: dict[str, Node] = {  # These are not cached, since a table's lines can change them.
        "deadly": term("deadly", pgettext("Dynasty term", "deadly")),
        "Deadly": term("deadly", pgettext("Dynasty term", "Deadly")),
    }
    return filled(message, **(_terms() | deadly | parts))
