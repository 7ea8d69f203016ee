"""The shelf: its summaries, games that are not at hand, and deleted games."""

import pytest

from game.app.saves.listing import Listing
from game.table import savefile
from tests.sagas import sample_saga
from tests.tablet import Tester, half_played


@pytest.fixture
def tester():
    return Tester()


@pytest.fixture
def shelf(tester):
    return tester.dispatcher.app.shelf


@pytest.mark.parametrize(
    ("note", "listing"),
    [
        (
            '{"id":"a1","follows":null,"game":"Empire","title":"Veyra","players":"Ann","progress":"Year 10"}',
            Listing(id="a1", game="Empire", title="Veyra", players="Ann", progress="Year 10"),
        ),
        ('{"title":7,"steps":true,"damaged":true,"later":1}', Listing(damaged=True)),
        ("", Listing()),
        ("[]", Listing()),
    ],
    ids=["release 1", "odd fields", "missing", "not an object"],
)
def test_any_summary_lists(note, listing):
    assert Listing.read(note) == listing == Listing.read(listing.as_note())


def test_a_listing_names_its_game_by_id(shelf):
    table = half_played("dynasty")
    listing = shelf.listing(shelf.add(table))
    assert (listing.kind, listing.steps, listing.records) == ("dynasty", 31, len(table.lines))


@pytest.mark.parametrize("action", ["open", "rename", "duplicate"])
def test_an_action_on_a_game_not_at_hand_changes_nothing_and_asks_for_it(tester, shelf, action):
    slot = shelf.add(half_played("empire"))
    tester.tap("new", game="dynasty")
    open_game = tester.open_game
    tester.device.away = {slot}
    before = repr((tester.device.logs, tester.device.notes))
    reply = tester.dispatcher.handle(action, {"slot": [slot], "title": ["Friday"]})
    assert (reply.wanted.slots, reply.wanted.done, reply.page, reply.fault) == ((slot,), False, None, "")
    assert (tester.open_game, repr((tester.device.logs, tester.device.notes))) == (open_game, before)
    assert tester.tap(action, slot=slot, title="Friday").page


@pytest.mark.parametrize("panel", [{"name": "saga"}, {"name": "story", "tab": "book"}])
def test_a_saga_reads_the_same_when_its_other_games_must_be_fetched(tester, shelf, panel):
    slots = [shelf.add(table) for table in sample_saga()]
    tester.tap("open", slot=slots[1])
    whole = tester.tap("panel", **panel).page.html
    tester.device.put_away()
    restarted = Tester(tester.device)
    restarted.tap("open", slot=slots[1])
    assert tester.device.away == {slots[0]}
    assert restarted.tap("panel", **panel).page.html == whole
    assert not tester.device.away


def test_an_import_knows_a_game_that_is_not_at_hand_and_adds_the_rest_once(tester, shelf):
    here, other, new = (half_played("empire", seed=seed) for seed in ("one", "two", "three"))
    other, new = shelf.copy_of(other), shelf.copy_of(new)
    shelf.add(here)
    apart = shelf.add(other)
    tester.device.put_away()
    tester.tap("import", upload=savefile.write([here.lines, new.lines]).encode())
    assert list(tester.device.logs.values()) == [here.lines, other.lines, new.lines]
    assert tester.device.away == {apart}


def test_part_of_a_game_is_played_only_in_a_copy(tester, shelf):
    table = half_played("empire")
    slot = shelf.add(table)
    tester.device.put_away()
    page = tester.send("copy-part", {"records": [*table.lines[:9], "", *table.lines[12:]]}).page
    assert page.step == 8
    assert page.slot != slot
    assert tester.device.logs[slot] == table.lines


def test_a_game_shorter_than_its_summary_says_so(tester, shelf):
    slot = shelf.add(half_played("empire"))
    assert tester.tap("open", slot=slot).notice is None
    tester.tap("home")
    del tester.device.logs[slot][20:]
    assert "lost the end" in tester.tap("open", slot=slot).notice.text


def test_a_deleted_game_is_restored_after_a_restart_or_deleted_for_good(tester, shelf):
    table = half_played("empire")
    slot = shelf.add(table)
    tester.tap("rename", slot=slot, title="<b>Friday")
    assert tester.tap("erase", of=slot).page is None  # only a deleted game can be
    tester.tap("delete", slot=slot)
    tester = Tester(tester.device)
    assert tester.tap("open", slot=slot).notice.do == "restore"
    assert "&lt;b&gt;Friday" in tester.tap("panel", name="deleted").page.html
    for _ in range(2):
        assert tester.tap("restore", of=slot).refusal is None
    assert tester.device.read(slot)[:-1] == table.lines
    tester.tap("delete", slot=slot)
    assert "cannot be undone" in tester.tap("panel", name="erase", of=slot).page.html
    tester.tap("erase", of=slot)
    assert "for good" in tester.tap("restore", of=slot).refusal.message
    assert "not saved" in tester.tap("open", slot=slot).notice.text
