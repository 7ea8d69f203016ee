"""Regnal's own words that give way when a theme is a line, on buttons, in effects and in the book."""

from typing import NamedTuple

from game.language import per_language, pgettext
from game.language.jargon import Jargon
from game.table.themes import Lines, crosses


def _pairs(swaps: str) -> dict[str, str]:
    pairs = (swap.partition("=") for swap in swaps.split(";"))
    return {word.strip(): gentler.strip() for word, _equals, gentler in pairs if gentler.strip()}


class _Swaps(NamedTuple):
    armies: dict[str, str]
    fighting: dict[str, str]
    killing: dict[str, str]
    death: dict[str, str]
    ailing: dict[str, str]


@per_language
def _swaps() -> _Swaps:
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
        "enlist=ask; mustering=forming; that fight=that contest; this fight=this contest; "
        "fight itself=compete with itself; now hostile=now a rival; hostile, and=a rival, and",
    )
    killing = pgettext("gentler words", "deadly=costly; deadliness=cost")
    death = pgettext(
        "gentler words",
        "the ruler has died=the ruler has stepped down; the ruler is dead=the ruler steps down; "
        "record the death=record it; old ruler dead=old ruler gone; old ruler, died=old ruler, stepped down; "
        "(dead)=(stepped down); dead, how=gone, how; died before=stepped down before",
    )
    ailing = pgettext(
        "gentler words", "is failing. Meals come back untouched=is tired of it all. Letters lie unopened"
    )
    return _Swaps(*map(_pairs, (armies, fighting, killing, death, ailing)))


def with_gentler_words(jargon: Jargon, lines: Lines) -> Jargon:
    """A setting's jargon, and the swaps that these lines ask for. The setting's word for an army stays."""
    if not lines:
        return jargon
    (armies, fighting, killing, death, ailing), own = _swaps(), dict(jargon)
    swaps = killing if crosses("killing", lines) else {}
    if "death" in lines:
        swaps = swaps | death
    if crosses("disease; death", lines):
        swaps = swaps | ailing
    if "war" in lines:
        swaps = swaps | fighting | (armies if own.keys().isdisjoint(armies) else {})
    return tuple((swaps | own).items())
