import pytest

from game.app.saves.shelf import Shelf
from game.table.table import Table
from tests.tablet import MemoryDevice, Tester, half_played


def shelved(game):
    device = MemoryDevice()
    return device, Shelf(device).add(half_played(game, 60))


def having_read_ahead(device, slot):
    tester = Tester(device)
    reply = tester.tap("read-ahead", records="\n".join(device.logs[slot]))
    while not reply.payload["done"]:
        reply = tester.tap("read-ahead")
    return tester


@pytest.mark.parametrize("game", ["empire", "dynasty"])
def test_a_game_that_was_read_ahead_opens_the_same_with_no_second_replay(game, monkeypatch):
    device, slot = shelved(game)
    usual = Tester(device).tap("open", slot=slot)
    stored = device.everything()
    tester = having_read_ahead(device, slot)
    assert device.everything() == stored
    monkeypatch.delattr(Table, "replay")
    assert tester.tap("open", slot=slot) == usual


def test_what_another_tab_did_since_is_not_lost():
    device, slot = shelved("empire")
    tester = having_read_ahead(device, slot)
    Tester(device).tap("rename", slot=slot, title="Renamed meanwhile")
    assert "Renamed meanwhile" in tester.tap("open", slot=slot).page.html


def test_a_damaged_game_is_left_for_its_opening_to_explain():
    device, slot = shelved("empire")
    device.logs[slot][20] = device.backups[slot][20] = "{"
    assert "This save is damaged" in having_read_ahead(device, slot).tap("open", slot=slot).page.html
