"""A game with no saga, deck, ledger, manual or options is whole to the app and the command."""

import json
import re
from dataclasses import replace
from html import unescape
from types import NoneType

import pytest

from game.app.dispatcher import PANELS
from game.app.story.reading import own_book
from game.cli import main
from game.decks import files
from game.decks.layout import Column, Layout
from game.table import savefile
from game.table.random_play import played_out, seated_table
from tests.beacon import box
from tests.games import with_beacon  # noqa: F401
from tests.tablet import Tester


@pytest.fixture
def without_a_map(monkeypatch):
    rules = replace(box.RULES, change_type=NoneType)
    mapless = replace(
        box.BOX, rules=rules, screen=lambda night, look: replace(box.screen(night, look), map=None, mood="")
    )
    monkeypatch.setattr(box, "BOX", mapless)


def begun():
    tester = Tester()
    tester.tap("new", game="beacon")
    tester.move(tester.table.waiting[0].move(players=2, **{"name-0": "Ada", "name-1": "Bo"}))
    return tester


def watch(tester, deed, words=""):
    return tester.move(tester.table.waiting[0].move(deed=deed, words=words))


def panel(tester, name, **fields):
    return unescape(tester.tap("panel", name=name, **fields).page.html.partition("<dialog")[2])


def run(capsys, *words):
    status = main([str(word) for word in words])
    out, err = capsys.readouterr()
    return status, out + err


def test_it_is_begun_from_home_played_to_its_end_reopened_and_exported():
    home = Tester().tap("home").page.html
    assert 'data-new="beacon"' in home and home.count("after the game by") == 2
    tester = begun()
    assert tester.page.announcement == "Ada: Hour 1"
    while tester.table.state.logs:
        watch(tester, "tell", "The <b>wolves</b> came")
    assert "not one of the choices" in watch(tester, "tell").refusal.message
    tester.tap("undo")
    assert tester.table.state.logs
    while not tester.table.over:
        watch(tester, "fetch")

    slot, again = tester.open_game.slot, Tester(tester.device)
    page = again.tap("open", slot=slot).page
    assert (page.screen, page.step, "Dawn" in page.html) == ("over", 13, True)
    book = again.tap("export-story", format="html").file
    assert book.name == "A new game.html"
    assert "The &lt;b&gt;wolves&lt;/b&gt; came" in book.text and "Hour 12" in book.text
    assert "companion to Beacon." in again.tap("export-story", format="md").file.text

    elsewhere = Tester()
    elsewhere.tap("import", upload=savefile.write([again.table.lines]).encode())
    assert [elsewhere.device.read(slot) for slot in elsewhere.device.slots()] == [again.table.lines]


@pytest.mark.parametrize("hours", [0, 3])
def test_every_panel_opens_and_offers_only_what_the_game_has(hours, without_a_map):
    tester = begun()
    for _ in range(hours):
        watch(tester, "fetch")
    shown = {name: panel(tester, name) for name in PANELS}
    assert "tab-book" in shown["story"]
    assert "tab-saga" not in shown["story"] and "tab-lapse" not in shown["story"]
    assert "The map as" not in shown["export"] and "Beacon" not in shown["decks"]
    assert box.LID.pitch in shown["rules"] and "Glossary" not in shown["rules"]
    assert "Beacon" not in shown["about"]
    assert "No other game can follow" in tester.tap("begin-sequel").refusal.message
    assert "Table options" not in tester.tap("new", game="beacon").page.html


def test_the_commands_simulate_it_and_print_its_ledger_and_book(capsys, tmp_path, without_a_map):
    simulate = "simulate", "beacon", "--seed", 1, "--players"
    assert run(capsys, *simulate, 3, "--games", 2, "--saves", tmp_path) == (
        0,
        "beacon: 2 played by 3, seed 1\nsteps: fewest 13, mean 13.0, most 13\nended: 2 (100%)\n",
    )
    save = tmp_path / "beacon-0001.json"
    assert json.loads(run(capsys, "ledger", save)[1]) == {"game": "beacon", "steps": 13, "over": True}
    assert "Hour 12" in run(capsys, "chronicle", save, "--format", "md")[1]
    for words, cause in (
        ((*simulate, 6), "from 2 to 5"),
        ((*simulate, 2, "--option", "a=b"), "it has none"),
        (("deck", "export", "beacon"), "without cards"),
        (("chronicle", save, "--format", "svg"), "no map"),
    ):
        status, said = run(capsys, *words)
        assert status == 2 and cause in said


def test_its_map_is_in_its_book_and_is_dated_in_hours_wherever_it_is_shown():
    tester = begun()
    watch(tester, "fetch")
    watch(tester, "fetch")
    tester.tap("map-draw", kind="stamp", stamp="town", x=400, y=300, name="Wolf Rock")
    watch(tester, "fetch")
    tester.table.tell("hour-3/headline", "A sail")
    lapse = panel(tester, "story", tab="lapse")
    assert 'aria-label="Hour"' in lapse and "<strong>Hour 3</strong> <bdi>A sail</bdi>" in lapse
    book, poster = (tester.tap("export-story", format=kind).file.text for kind in ("html", "svg"))
    assert "The Map as It Grew" in book and "Wolf Rock" in book and ">hour 3<" in poster
    assert not re.search(r"[Yy]ear \d|founding", lapse + panel(tester, "export") + book + poster)


def test_its_headlines_ask_its_own_question():
    tester = begun()
    watch(tester, "fetch")
    [entry] = own_book(tester.open_game).entries()
    editing = panel(tester, "story", mend=entry.headline.key)
    assert "What will the keepers remember?" in editing and "history remember" not in editing


def _cards(rows):
    cards = tuple((row.text("title", 40, required=True), row.text("text", 200)) for row in rows.cards)
    rows.check()
    return cards


@pytest.mark.parametrize("format_", ["csv", "json"])
def test_given_a_deck_of_two_columns_it_is_dealt_the_tables_own(format_, monkeypatch):
    layout = Layout("beacon", "A tale a row.", (Column("title", ""), Column("text", "")), _cards, iter)
    rules = replace(box.RULES, deck_type=tuple[tuple[str, str], ...], built_in_deck=lambda: (("Wolves", ""),))
    monkeypatch.setattr(box, "BOX", replace(box.BOX, rules=rules, deck=layout))
    own, tester = (("A sail", "Whose?"), ("Snow", "Who is out in it?")), Tester()
    tester.tap("import-deck", name="Ours", upload=files.write(layout, own, format_).encode())
    tester.tap("new", game="beacon")
    assert tester.table.deck == own


def test_a_game_with_secrets_is_never_shown_through_the_default_view():
    table = played_out(seated_table(replace(box.RULES, secret=lambda event: True), 2, "hidden"))
    with pytest.raises(TypeError, match="needs a view"):
        box.BOX.view(table, None)
