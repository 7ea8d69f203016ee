"""Importing another version of a world or a deck that is already here."""

import json

import pytest

from game.app.decks.own_decks import OwnDecks
from game.app.worlds.own_settings import OwnSettings
from game.table import limits
from tests.spreadsheets import uploaded
from tests.tablet import Tester


def world_file(feature, name="Gull City", **more):
    document = {"regnal": "setting", "name": name, "games": {"empire": {"terrain": [feature]}}, **more}
    return json.dumps(document).encode()


def worlds(tester):
    return [(each.name, *each.own("empire", "terrain")) for each in OwnSettings(tester.device).all()]


def answer(tester, choice, left=1):
    return tester.tap("answer-update", choice=choice, left=left)


@pytest.fixture(params=["import-setting", "import"])
def action(request):
    """Under "Your own worlds", and on Home."""
    return request.param


@pytest.mark.parametrize(
    ("choice", "held"),
    [
        ("update", [("Gull City", "New")]),
        ("both", [("Gull City", "Old"), ("Gull City (2)", "New")]),
        ("skip", [("Gull City", "Old")]),
    ],
)
def test_nothing_changes_until_the_table_chooses(action, choice, held):
    tester = Tester()
    tester.tap(action, upload=world_file("Old"))
    assert "Update the world “Gull City”?" in tester.tap(action, upload=world_file("New")).page.html
    assert worlds(tester) == [("Gull City", "Old")]
    assert "Update the world" not in answer(tester, choice).page.html
    assert answer(tester, choice).page is None
    assert worlds(tester) == held


@pytest.mark.parametrize(
    ("old", "new", "name"),
    [
        ({"id": "gulls"}, {"id": "gulls", "name": "Tern Town"}, "Tern Town"),
        ({"id": "mafia", "name": "Mafia"}, {"id": "mafia", "name": "Mafia"}, "Mafia (2)"),
    ],
)
def test_a_world_is_known_by_its_id_or_by_the_name_that_it_came_with(action, old, new, name):
    tester = Tester()
    tester.tap(action, upload=world_file("Old", **old))
    [before] = OwnSettings(tester.device).all()
    tester.tap(action, upload=world_file("New", **new))
    answer(tester, "update")
    assert "already here" in tester.tap(action, upload=world_file("New", **new)).notice.text.lower()
    assert worlds(tester) == [(name, "New")] and OwnSettings(tester.device).find(before.id)


def test_each_of_several_is_asked_about_even_on_a_full_tablet(action):
    tester = Tester()
    for n in range(limits.SETTINGS):
        tester.tap(action, upload=world_file("Old", f"World {n}"))
    page = uploaded(tester, action, A=world_file("New", "World 0"), B=world_file("New", "World 1")).page
    assert "Update the world “World 0”?" in page.html
    assert "Update the world “World 1”?" in answer(tester, "update", 2).page.html
    assert "Remove one first" in answer(tester, "both").refusal.message
    answer(tester, "update")
    assert worlds(tester)[:3] == [("World 0", "New"), ("World 1", "New"), ("World 2", "Old")]


def test_a_deck_is_updated_too_and_the_table_is_told_if_its_file_is_partial():
    tester = Tester()
    for title in ("Old", "New"):
        rows = f"suit,number,title\nstrength,1,{title}".encode()
        html = tester.tap("import-deck", upload=rows, name="Ours.csv").page.html
    assert "Update the deck “Ours”?" in html and "1 of the 48 rows" in html
    assert "Your own cards" in answer(tester, "update").page.html
    decks = OwnDecks(tester.device)
    assert [(own.name, decks.cards(own).schemes[0].title) for own in decks.all()] == [("Ours", "New")]


def test_the_one_with_the_very_name_is_updated_before_an_older_numbered_one():
    tester = Tester()
    for version in ("First", "Second", "Third"):
        tester.tap("import-setting", upload=world_file(version))
        answer(tester, "both")
        if version == "Second":
            tester.tap("remove-setting", of=OwnSettings(tester.device).all()[0].id)
    tester.tap("import-setting", upload=world_file("Fourth"))
    answer(tester, "update")
    assert worlds(tester) == [("Gull City (2)", "Second"), ("Gull City", "Fourth")]
