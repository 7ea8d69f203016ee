"""The whole game in four steps, for a table about to play its first conflict."""

from htpy import Element, Node, b, li, ol, span

from game.widgets.icon import icon
from game.widgets.teaching import term


def _step(symbol: str, title: str, *words: Node) -> Element:
    return li[icon(symbol), b[title], span[words]]


def primer() -> Element:
    return ol(".hint.primer", aria_label="How a conflict goes")[
        _step(
            "i-drama",
            "Scheme",
            "Two dynasties each lay a ",
            term("scheme"),
            " face down, and act out a scene.",
        ),
        _step(
            "i-eye-off",
            "Flip and bid",
            "The better ",
            term("suit"),
            " earns a die. Both secretly ",
            term("bid"),
            " more.",
        ),
        _step("i-users", "Take sides", "Everyone else gives a die of ", term("support"), " and says why."),
        _step(
            "i-dices",
            "Roll",
            "Two points for more ",
            term("success", "successes"),
            ", or one each for a tie.",
        ),
    ]
