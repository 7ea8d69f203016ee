"""Regnal's own words that give way when a theme is a line, on buttons, in effects and in the book."""

from game.language import per_language, pgettext
from game.language.jargon import Jargon
from game.table.themes import Lines, crosses


def _pairs(swaps: str) -> dict[str, str]:
    pairs = (swap.partition("=") for swap in swaps.split(";"))
    return {word.strip(): gentler.strip() for word, _equals, gentler in pairs if gentler.strip()}


@per_language
def _swaps() -> tuple[dict[str, str], dict[str, str], dict[str, str]]:
    # Translators: each word or phrase of your own translation, and the gentler one to say in its place.
    armies = pgettext(
        "gentler words",
        "army=team; an army=a team; armies=teams; raise an army=form a team; raising an army=forming a team; "
        "hostile army=rival team",
    )
    fighting = pgettext(
        "gentler words",
        "enemy=rival; an enemy=a rival; hostile=rival; combat=a contest; fight=compete; fought=challenged; "
        "fought over=contested; they fought=they came; fights=plays; took the fight=took the challenge; "
        "attack=challenge; attacks=challenges; attacked=challenged; to battle=a contest; destroyed=beaten; "
        "attacked and destroyed=beat; survive=win; survived=won; takes the field=is ready; march it=move it; "
        "enlist=ask; mustering=forming",
    )
    killing = pgettext("gentler words", "deadly=costly; deadliness=cost")
    return _pairs(armies), _pairs(fighting), _pairs(killing)


def with_gentler_words(jargon: Jargon, lines: Lines) -> Jargon:
    """A setting's jargon, and the swaps that these lines ask for. The setting's word for an army stays."""
    if not lines:
        return jargon
    (armies, fighting, killing), own = _swaps(), dict(jargon)
    swaps = killing if crosses("killing", lines) else {}
    if "war" in lines:
        swaps = swaps | fighting | (armies if own.keys().isdisjoint(armies) else {})
    return tuple((swaps | own).items())
