"""Themes, gentler words and follow-ups in a table's own deck."""

import json
from pathlib import Path

import pytest

from game.app.decks.own_decks import layout_of, read_deck
from game.decks import files
from game.decks.problems import BadDeck
from game.dynasty.schemes import gentle as schemes
from game.empire.oracle.gentle import gentled
from game.language import installed, speaking
from tests.spreadsheets import as_csv, grid_of
from tests.tablet import Tester

WAR = frozenset({"war"})


def as_release_two_stored(game):
    layout = layout_of(game)
    cards = json.loads(files.stored(layout, layout.built_in()))["cards"]
    new = ("themes", "follow-up", "gentle")
    return [{name: cell for name, cell in card.items() if not name.startswith(new)} for card in cards]


def read(cards):
    return read_deck(json.dumps(cards)).deck


@pytest.mark.parametrize("game", ["empire", "dynasty"])
def test_an_older_deck_that_kept_regnals_words_gets_regnals_tags(game):
    assert read(as_release_two_stored(game)) == layout_of(game).built_in()


@pytest.mark.parametrize("game", ["empire", "dynasty"])
def test_an_older_spanish_deck_gets_them_on_a_tablet_that_speaks_english(game):
    layout = layout_of(game)
    with speaking(installed()["es"]):
        cards = as_release_two_stored(game)
    ours, regnals = (files.cards_of(layout, deck) for deck in (read(cards), layout.built_in()))
    assert [card["themes"] for card in ours] == [card["themes"] for card in regnals]


def test_a_rewritten_card_of_a_whole_deck_keeps_the_tags_only_with_the_title():
    cards = as_release_two_stored("empire")
    war = next(card for card in cards if card["title"] == "War")
    war["text"] = "Who fights?"
    prompt = read(cards).card("6C").prompts[0]
    assert (prompt.themes, prompt.follow_up) == ("war; killing", "")
    war["title"] = "A picnic"
    assert read(cards).card("6C").prompts[0].themes == ""


def test_a_partial_deck_keeps_a_cards_tags_unless_it_gives_its_own():
    rewritten = read_deck("suit,rank,prompt,text\nC,6,a,Who fights?").deck.card("6C").prompts[0]
    assert (rewritten.themes, rewritten.follow_up) == ("war; killing", "")
    assert read_deck("suit,rank,prompt,themes\nC,6,a,").deck.card("6C").prompts[0].themes == ""


def test_a_tagged_card_with_no_gentler_words_shows_neutral_ones_and_keeps_its_effects():
    prompt = (
        read_deck('suit,rank,themes,follow-up\nH,5,"Vice, WAR",Why { Figure }?').deck.card("5H").prompts[0]
    )
    assert (prompt.themes, prompt.follow_up) == ("war; vice", "Why {figure}?")
    shown = gentled(prompt, WAR)
    assert (shown.title, shown.gist, shown.follow_up, shown.effects) == (
        "A turn of events",
        "",
        "",
        prompt.effects,
    )
    scheme = read_deck("suit,number,themes\nsway,7,war").deck.scheme("sway-7")
    shown = schemes.gentled(scheme, WAR)
    assert (shown.title, shown.gist, shown.approach, shown.deadly) == ("The Right Words", "", "", True)


@pytest.mark.parametrize(
    ("file", "problem"),
    [
        ("suit,rank,themes\nH,5,war; spiders", "“spiders” is not a theme"),
        ("suit,rank,follow-up\nH,5,Why {king}?", "“{king}” is not something"),
        ("suit,rank,follow-up\nH,5,Why {figure?", "“{figure?” is not something"),
        ("suit,rank,themes\nH,Era,war", "Leave it blank for an era"),
    ],
)
def test_what_is_not_understood_is_refused_by_its_cell(file, problem):
    with pytest.raises(BadDeck) as bad:
        read_deck(file)
    [found] = bad.value.problems
    assert found.where.startswith("Row 2, column C")
    assert problem in found.what


def test_the_examples_in_the_docs_import():
    docs = (Path(__file__).parents[2] / "docs" / "decks.md").read_text("utf-8")
    blocks = docs.partition("## Themes and gentler words")[2].split("```csv\n")[1:3]
    tagged, asking = (read_deck(block.split("```")[0]).deck.card("QH").prompts[0] for block in blocks)
    assert gentled(tagged, WAR).title == "Gatecrashers"
    assert asking.follow_up.endswith("near {place}?")


def test_an_older_decks_own_notes_headed_theme_are_still_skipped():
    head, *rows = (row[:7] for row in grid_of("dynasty"))
    file = read_deck(as_csv([[*head, "Theme"], *([*row, "intrigue"] for row in rows)], "utf-8"))
    assert file.deck == layout_of("dynasty").built_in()
    assert "skipped" in " ".join(file.remarks)


def test_the_editor_tags_a_card_and_gives_it_a_follow_up():
    tester, which = Tester(), {"game": "empire", "deck": "", "card": "5 of Hearts a"}
    tester.tap("panel", name="cards", **which)
    assert 'name="themes" value="horror"' in tester.page.html
    cells = which | {
        "title": "Webs",
        "text": "Spiders!",
        "follow-up": "Who tells {figure}?",
        "gentle text": "Moths!",
    }
    tester.send("edit-card", {name: [cell] for name, cell in cells.items()} | {"themes": ["horror", "death"]})
    tester.tap("new", game="empire")
    [prompt] = tester.table.deck.card("5H").prompts
    assert (prompt.themes, prompt.follow_up) == ("death; horror", "Who tells {figure}?")
    assert gentled(prompt, frozenset({"horror"})).text == "Moths!"
