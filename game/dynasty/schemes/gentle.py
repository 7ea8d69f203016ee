"""The deck as a table sees it. A scheme that crosses a line has gentler words, and plays the same."""

from dataclasses import replace
from functools import lru_cache

from game.decks.themed import titles_of
from game.dynasty.schemes.cards import Deck, Scheme, Suit
from game.dynasty.schemes.deck import built_in_deck
from game.language import ENGLISH, N_, Language, speaking, spoken
from game.table.themes import Lines, crosses

# The title and text of a tagged scheme that has no gentler words of its own.
_NEUTRAL: dict[Suit, tuple[str, str]] = {
    "strength": (N_("A Bold Move"), N_("Get your way by being stronger than they are.")),
    "sway": (N_("The Right Words"), N_("Get your way by winning people over.")),
    "subterfuge": (N_("A Clever Trick"), N_("Get your way with a trick that they do not see coming.")),
}


def gentled(scheme: Scheme, lines: Lines) -> Scheme:
    if not crosses(scheme.themes, lines):
        return scheme
    title, text = _NEUTRAL[scheme.suit]
    return replace(
        scheme,
        title=scheme.gentle_title or str(title),
        text=scheme.gentle_text or str(text),
        gist="",
        approach=scheme.gentle_approach,
    )


def as_shown(deck: Deck, lines: Lines) -> Deck:
    """For screens and books. The rules always read the deck with its own words."""
    return _as_shown(deck, lines, spoken()) if lines else deck


@lru_cache(maxsize=8)
def _as_shown(deck: Deck, lines: Lines, language: Language) -> Deck:
    return Deck(tuple(gentled(scheme, lines) for scheme in deck.schemes))


def with_tags(deck: Deck) -> Deck:
    """Gives Regnal's tags to a deck that has none. It must come before a setting rewords any card."""
    is_tagged = any(scheme.themes for scheme in deck.schemes)
    return deck if is_tagged else Deck(tuple(map(_with_regnals_tags, deck.schemes)))


def _with_regnals_tags(ours: Scheme) -> Scheme:
    """A scheme that has Regnal's title or text borrows Regnal's."""
    with speaking(ENGLISH):
        english = built_in_deck()
    regnals = (deck.scheme(ours.id) for deck in (built_in_deck(), english))
    alike = (each for each in regnals if ours.title in titles_of(each.title) or ours.text == each.text)
    same = next(alike, ours)
    return replace(
        ours,
        themes=same.themes,
        gentle_title=same.gentle_title,
        gentle_text=same.gentle_text,
        gentle_approach=same.gentle_approach,
    )
