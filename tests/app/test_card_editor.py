import re
from html import unescape

import pytest

from game.app.decks.own_decks import OwnDecks, layout_of
from game.app.games import GAMES
from game.decks import partial
from tests.tablet import Tester


def as_sent(html):
    """The editor's form, untouched."""
    form = re.search(r'<form[^>]*id="edit-card".*?</form>', html, re.DOTALL)[0]
    fields = re.findall(r'<input(?![^>]*checkbox)[^>]*? name="([^"]+)"[^>]*? value="([^"]*)"', form)
    fields += re.findall(r'<input type="checkbox" name="([^"]+)" value="(yes)" checked', form)
    fields += re.findall(r'<textarea name="([^"]+)"[^>]*>(.*?)</textarea>', form)
    fields += re.findall(r'<select name="([^"]+)">.*?<option value="([^"]*)" selected', form)
    return {name: unescape(value) for name, value in fields}


def own_cards(tester, game):
    decks = OwnDecks(tester.device)
    return decks.cards(decks.chosen(game))


@pytest.mark.parametrize("game", GAMES)
def test_every_cards_form_says_exactly_what_the_card_is(game):
    tester, layout = Tester(), layout_of(game)
    for place in list(partial.by_place(layout, layout.built_in()))[:: 1 if game == "empire" else 4]:
        card = f"{place.card[0].upper()}{place.card[1:]} {place.side}".strip()
        page = tester.send("panel", {"name": ["cards"], "game": [game], "card": [card]}).page
        assert not tester.tap("edit-card", **as_sent(page.html)).refusal
        assert OwnDecks(tester.device).all() == (), card


def test_effects_are_joined_as_they_were_picked_and_a_wrong_join_is_refused():
    tester, card = Tester(), {"game": "empire", "card": "2 of Hearts a", "title": "T", "text": "New words"}
    picked = {"phrase-0": "start project 3", "joiner-1": " then ", "phrase-1": "draw city", "phrase-2": ""}
    assert "when it finishes, found a city" in tester.tap("edit-card", **card, **picked).page.html
    before = own_cards(tester, "empire")
    deck = tester.dispatcher.app.panel["deck"]
    refusal = tester.tap("edit-card", **card, **picked | {"phrase-1": "end turn"}, deck=deck).refusal
    assert "cannot follow" in refusal.message and own_cards(tester, "empire") == before


def test_a_rewritten_scheme_loses_regnals_plain_words_and_gets_them_back():
    tester, regnals = Tester(), layout_of("dynasty").built_in()
    page = tester.send("panel", {"name": ["cards"], "game": ["dynasty"], "card": ["Strength 1"]}).page
    page = tester.tap("edit-card", **as_sent(page.html) | {"text": "Shout."}).page
    scheme = own_cards(tester, "dynasty").schemes[0]
    assert (scheme.text, scheme.gist, scheme.approach) == ("Shout.", "", "")
    tester.tap("reset-card", **as_sent(page.html))
    assert own_cards(tester, "dynasty") == regnals
