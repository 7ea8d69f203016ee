"""What the tablet keeps, when its language changes."""

import json
from pathlib import Path

import pytest

from game.app.decks.own_decks import OwnDecks, layout_of
from game.app.games import rules_of
from game.app.saves import rewording
from game.app.saves.shelf import Shelf
from game.app.worlds.own_settings import OwnSettings
from game.language import ENGLISH, installed, speaking
from game.settings.built_in import built_in
from game.table import savefile
from game.table.loading import load
from game.table.words import TITLE
from tests.tablet import Tester, half_played

SPANISH = installed()["es"]
BOTH_WAYS = pytest.mark.parametrize(("first", "then"), [(ENGLISH, SPANISH), (SPANISH, ENGLISH)])


def reworded(tester, slot, records=None):
    """As the page asks."""
    reply = tester.send("reword-listing", {"of": [slot], "records": records or tester.device.logs[slot]})
    while reply.piece["wording"] is None:
        reply = tester.tap("go-on-rewording")
    assert reply.page is None
    return reply.piece["wording"]


def saved_games():
    old = savefile.read(Path(__file__).with_name("saga-in-format-1.json").read_bytes())
    return [half_played("empire"), half_played("dynasty"), *(load(lines, rules_of) for lines in old)]


@BOTH_WAYS
def test_a_listing_is_reworded_as_if_the_game_had_been_saved_in_that_language(first, then, monkeypatch):
    monkeypatch.setattr(rewording, "SLICE", 0)
    for table in saved_games():
        tester = Tester()
        shelf = Shelf(tester.device)
        with speaking(first):
            slot = shelf.add(table)
        before, notes = shelf.summary(slot), dict(tester.device.notes)
        tester.device.put_away()
        with speaking(then):
            wording = reworded(tester, slot)
            assert tester.device.notes == notes
            shelf.describe(slot, table)
        assert (before["language"], wording["language"]) == (first.code, then.code)
        assert wording["game"] != before["game"]
        assert before | json.loads(json.dumps(wording)) == shelf.summary(slot)


def test_a_title_that_the_table_gave_is_not_reworded():
    tester, table = Tester(), half_played("empire")
    table.tell(TITLE, "A new empire")
    slot = Shelf(tester.device).add(table)
    assert "language" not in tester.device.note(f"summary:{slot}")
    with speaking(SPANISH):
        assert reworded(tester, slot)["title"] == "A new empire"


def test_a_game_that_cannot_be_read_keeps_its_title():
    tester = Tester()
    shelf = Shelf(tester.device)
    slot = shelf.add(half_played("empire"))
    with speaking(SPANISH):
        assert reworded(tester, slot, [*tester.device.logs[slot], "{"]) == {}
    shelf.set_apart(slot)
    with speaking(SPANISH):
        wording = reworded(tester, slot, ["{"])
    assert "title" not in wording
    assert wording["progress"].startswith("Dañada")


@BOTH_WAYS
def test_a_tables_own_world_is_the_same_in_another_language_and_from_a_backup(first, then):
    tester = Tester()
    own = OwnSettings(tester.device)
    with speaking(first):
        tester.tap("copy-setting", of="ship")
        [world] = own.all()
        assert world.lists == built_in("ship").lists
    with speaking(then):
        assert own.all() == (world,)
        [restored], faults = OwnSettings(Tester().device).check([tester.device.note(f"setting:{world.id}")])
    assert (restored.setting, faults) == (world, [])


@BOTH_WAYS
@pytest.mark.parametrize("game", ["empire", "dynasty"])
def test_a_tables_own_deck_is_the_same_in_another_language(first, then, game):
    decks = OwnDecks(Tester().device)
    with speaking(first):
        cards = rules_of(game).built_in_deck()
        own = decks.add(layout_of(game), cards, "Ours")
    with speaking(then):
        assert decks.cards(own) == cards
