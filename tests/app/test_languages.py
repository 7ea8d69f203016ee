"""What the tablet keeps, when its language changes."""

from pathlib import Path

import pytest

from game.app.decks.own_decks import OwnDecks, layout_of
from game.app.games import rules_of
from game.app.saves import refreshing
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


def refreshed(tester, slot, records=None):
    """The game's listing, once it has been refreshed as the page asks."""
    reply = tester.send("begin-refresh", {"of": [slot], "records": records or tester.device.logs[slot]})
    while not reply.payload["done"]:
        reply = tester.tap("continue-refresh")
    assert reply.page is None
    return Shelf(tester.device).listing(slot)


def saved_games():
    old = savefile.read(Path(__file__).with_name("saga-in-format-1.json").read_bytes())
    return [half_played("empire"), half_played("dynasty"), *(load(lines, rules_of) for lines in old)]


@BOTH_WAYS
def test_a_listing_is_reworded_as_if_the_game_had_been_saved_in_that_language(first, then, monkeypatch):
    monkeypatch.setattr(refreshing, "SLICE", 0)
    for table in saved_games():
        tester = Tester()
        shelf = Shelf(tester.device)
        with speaking(first):
            slot = shelf.add(table)
        before = shelf.listing(slot)
        tester.device.put_away()
        with speaking(then):
            after = refreshed(tester, slot)
            shelf.describe(slot, table)
        assert (before.language, after.language) == (first.code, then.code)
        assert after.game != before.game and after == shelf.listing(slot)


def test_a_title_that_the_table_gave_is_not_reworded():
    tester, table = Tester(), half_played("empire")
    table.tell(TITLE, "A new empire")
    slot = Shelf(tester.device).add(table)
    with speaking(SPANISH):
        assert refreshed(tester, slot).title == "A new empire"


def test_a_game_that_cannot_be_read_keeps_its_title():
    tester = Tester()
    shelf = Shelf(tester.device)
    slot = shelf.add(half_played("empire"))
    title = shelf.listing(slot).title
    with speaking(SPANISH):
        listing = refreshed(tester, slot, [*tester.device.logs[slot], "{"])
    assert (listing.title, listing.damaged) == (title, True) and listing.progress.startswith("Dañada")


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
