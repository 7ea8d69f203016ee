"""The oracle as a table sees it. A prompt that crosses a line has gentler words and the same effects."""

from dataclasses import replace
from functools import lru_cache

from game.decks.themed import titles_of
from game.empire.oracle.cards import Card, Oracle, Prompt, first_words
from game.empire.oracle.deck import built_in_deck
from game.language import ENGLISH, Language, _, speaking, spoken
from game.table.themes import Lines, crosses


def gentled(prompt: Prompt, lines: Lines) -> Prompt:
    if not crosses(prompt.themes, lines):
        return prompt
    if prompt.gentle_text:
        title, text = prompt.gentle_title or first_words(prompt.gentle_text), prompt.gentle_text
    else:
        title = prompt.gentle_title or _("A turn of events")
        text = _("Something changes for your people. What is it, and who notices first?")
    return replace(prompt, title=title, text=text, gist="", stamps="", follow_up=prompt.gentle_follow_up)


def as_shown(oracle: Oracle, lines: Lines) -> Oracle:
    """For screens and books. The rules always read the oracle with its own words."""
    return _as_shown(oracle, lines, spoken()) if lines else oracle


@lru_cache(maxsize=8)
def _as_shown(oracle: Oracle, lines: Lines, language: Language) -> Oracle:
    cards = oracle.cards
    shown = (replace(card, prompts=tuple(gentled(each, lines) for each in card.prompts)) for card in cards)
    return replace(oracle, cards=tuple(shown))


def with_tags(oracle: Oracle) -> Oracle:
    """Gives Regnal's tags to a deck that has none. It must come before a setting rewords any card."""
    if any(prompt.themes or prompt.follow_up for card in oracle.cards for prompt in card.prompts):
        return oracle
    return replace(oracle, cards=tuple(map(_with_regnals_tags, oracle.cards)))


def _with_regnals_tags(card: Card) -> Card:
    """A prompt that has Regnal's title or text borrows Regnal's."""
    with speaking(ENGLISH):
        english = built_in_deck()
    regnals = (*built_in_deck().card(card.id).prompts, *english.card(card.id).prompts)

    def tagged(ours: Prompt) -> Prompt:
        alike = (each for each in regnals if ours.title in titles_of(each.title) or ours.text == each.text)
        same = next(alike, ours)
        return replace(
            ours,
            follow_up=same.follow_up if ours.text == same.text else "",
            themes=same.themes,
            gentle_title=same.gentle_title,
            gentle_text=same.gentle_text,
            gentle_follow_up=same.gentle_follow_up,
        )

    return replace(card, prompts=tuple(map(tagged, card.prompts)))
