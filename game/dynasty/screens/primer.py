"""The whole game in four steps, for a table about to play its first conflict."""

from htpy import Element, b, li, ol, span

from game.dynasty.screens.terms import with_terms
from game.language import _, pgettext
from game.widgets.icon import icon


def _step(symbol: str, title: str, words: str) -> Element:
    return li[icon(symbol), b[title], span[with_terms(words)]]


def primer() -> Element:
    return ol(".hint.primer", aria_label=_("How a conflict goes"))[
        _step(
            "i-drama",
            pgettext("verb", "Scheme"),
            _("Two dynasties each lay a {scheme} face down, and act out a scene."),
        ),
        _step("i-eye-off", _("Flip and bid"), _("The better {suit} earns a die. Both secretly {bid} more.")),
        _step("i-users", _("Take sides"), _("Everyone else gives a die of {support} and says why.")),
        _step(
            "i-dices", pgettext("verb", "Roll"), _("Two points for more {successes}, or one each for a tie.")
        ),
    ]
