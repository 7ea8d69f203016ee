import json

import pytest

from game.app.decks.own_decks import OwnDecks, layout_of
from game.decks import partial
from game.table import savefile
from tests.editors import PUT_BACK, as_sent
from tests.games import WITH_CARD_EDITORS
from tests.tablet import Tester


def open_card(tester, game, card, **which):
    fields = {"name": "cards", "game": game, "card": card, **which}
    return as_sent(tester.tap("panel", **fields).page.html)


def own_cards(tester, game):
    decks = OwnDecks(tester.device)
    return decks.cards(decks.chosen(game))


@pytest.mark.exhaustive
@pytest.mark.parametrize("game", WITH_CARD_EDITORS)
def test_every_cards_form_says_exactly_what_the_card_is(game):
    tester, layout = Tester(), layout_of(game)
    for place in list(partial.by_place(layout, layout.built_in()))[:: 1 if game == "empire" else 4]:
        card = f"{place.card[0].upper()}{place.card[1:]} {place.side}".strip()
        page = tester.send("panel", {"name": ["cards"], "game": [game], "card": [card]}).page
        assert not tester.tap("edit-card", **as_sent(page.html)).refusal
        assert OwnDecks(tester.device).all() == (), card


def test_effects_are_joined_as_they_were_picked_and_a_wrong_join_is_refused():
    tester, card = Tester(), {"game": "empire", "card": "2 of Hearts a", "title": "T", "text": "New words"}
    open_card(tester, "empire", card["card"])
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
    tester.tap("edit-card", **as_sent(page.html) | PUT_BACK)
    assert own_cards(tester, "dynasty") == regnals


@pytest.mark.parametrize(
    ("game", "card", "typed", "label", "field"),
    [
        ("dynasty", "Sway 1", {"title": ""}, "Name: ", "title"),
        ("dynasty", "Sway 1", {"gist": "x" * 2001}, "The same in plain words: ", "gist"),
        ("empire", "2 of Hearts a", {"text": "x" * 2001}, "What is read aloud: ", "text"),
        ("empire", "2 of Hearts a", {"phrase-0": "end game"}, "What it does: ", "phrase-0"),
    ],
)
def test_done_on_a_card_that_breaks_a_limit_stays_and_names_the_field(game, card, typed, label, field):
    tester = Tester()
    form = open_card(tester, game, card)
    reply = tester.tap("edit-card", **form | typed, done="yes")
    assert reply.refusal.message.startswith(label)
    assert (reply.refusal.field, reply.page, tester.device.notes) == (field, None, {})
    html = tester.tap("edit-card", **form | {"title": "Ours"}, done="yes").page.html
    assert "Search the cards" in html and ">Ours<" in html and "Our cards" in html


def test_a_field_that_is_sent_as_the_editor_closes_is_kept_and_does_not_open_it_again():
    tester = Tester()
    form = open_card(tester, "dynasty", "Strength 1")
    tester.tap("panel")
    assert 'id="modal"' not in tester.tap("edit-card", **form | {"title": "Ours"}).page.html
    assert own_cards(tester, "dynasty").schemes[0].title == "Ours"


@pytest.mark.parametrize("damaged", [False, True])
def test_a_card_can_be_put_back_after_a_backup_is_imported(damaged):
    here, there = Tester(), Tester()
    here.tap("edit-card", **open_card(here, "dynasty", "Strength 1") | {"title": "Ours"})
    [own] = OwnDecks(here.device).all()
    deck, first = (json.loads(here.device.note(f"{note}:{own.id}")) for note in ("deck", "first-deck"))
    saved = {"name": own.name, "chosen": True, "deck": deck, "first": "{" if damaged else first}
    there.tap("import", upload=json.dumps(json.loads(savefile.write([])) | {"decks": [saved]}).encode())
    [own] = OwnDecks(there.device).all()
    there.tap("edit-card", **open_card(there, "dynasty", "Strength 1", deck=own.id) | PUT_BACK)
    title = "Ours" if damaged else layout_of("dynasty").built_in().schemes[0].title
    assert own_cards(there, "dynasty").schemes[0].title == title
