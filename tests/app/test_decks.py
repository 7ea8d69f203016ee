import json

import pytest

from game.app.decks.own_decks import OwnDecks, read_deck
from game.decks import files
from game.table import limits, savefile
from tests.games import WITH_DECKS
from tests.spreadsheets import as_csv, changed, clean, grid_of, in_old_encoding, uploaded
from tests.tablet import Tester, half_played


def spreadsheet(game, title="Ours"):
    return as_csv(changed(grid_of(game), 3, title=title))


def imported(tester, game, title="Ours", name="Our cards.csv"):
    reply = tester.tap("import-deck", upload=spreadsheet(game, title), name=name)
    return OwnDecks(tester.device).chosen(game), reply


@pytest.mark.parametrize("game", WITH_DECKS)
def test_a_game_keeps_its_deck_and_opens_on_a_tablet_without_it(game):
    here, there = Tester(), Tester()
    own, _ = imported(here, game)
    assert "Our cards" in here.tap("new", game=game).notice.text
    here.move(here.table.waiting[0].move(players=4))
    slot, deck = here.open_game.slot, here.table.deck
    assert deck == read_deck(spreadsheet(game))[1] != clean(game)

    here.tap("home")
    here.tap("remove-deck", deck=own.id)
    here.tap("open", slot=slot)
    there.tap("import", upload=savefile.write([here.table.lines]).encode())
    there.tap("open", slot=there.device.slots()[0])
    assert here.table.deck == there.table.deck == deck
    here.tap("new", game=game)
    assert here.table.deck == clean(game)


def test_each_game_has_its_own_choice():
    tester = Tester()
    own, _ = imported(tester, "dynasty")
    tester.tap("new", game="empire")
    assert tester.table.deck == clean("empire")
    for choice, built_in in (("", True), (own.id, False)):
        tester.tap("choose-deck", game="dynasty", deck=choice)
        tester.tap("new", game="dynasty")
        assert (tester.table.deck == clean("dynasty")) is built_in


def test_a_bad_deck_lists_its_problems_as_text_and_stores_nothing():
    tester = Tester()
    grid = changed(changed(grid_of("dynasty"), 2, deadly="<b>so"), 9, title="")
    html = tester.tap("import-deck", upload=as_csv(grid), name="<i>.csv").page.html
    assert all(words in html for words in ("2 things", "Row 2, column C", "Row 9, column D", "&lt;b&gt;so"))
    assert "<i>" not in html
    assert tester.device.notes == {}


def test_importing_again_neither_replaces_nor_doubles():
    tester = Tester()
    first, _ = imported(tester, "dynasty")
    imported(tester, "dynasty", "Changed")
    tester.tap("answer-update", choice="both", left=1)
    second = OwnDecks(tester.device).chosen("dynasty")
    again, reply = imported(tester, "dynasty", name="Copy.csv")
    assert OwnDecks(tester.device).all() == (first, second)
    assert (second.name, again) == ("Our cards (2)", first)
    assert "already here" in reply.notice.text


def test_a_full_tablet_says_so():
    tester = Tester()
    replies = [imported(tester, "dynasty", f"Deck {n}", f"{n}.csv")[1] for n in range(limits.DECKS + 1)]
    assert ["Remove one first" in reply.page.html for reply in replies] == [False] * limits.DECKS + [True]


@pytest.mark.parametrize("format_", ["csv", "json"])
def test_an_imported_deck_exports_as_it_came(format_):
    tester = Tester()
    own, _ = imported(tester, "empire", "=1+1 ש")
    file = tester.tap("export-deck", deck=own.id, format=format_).file
    assert file.name == f"Our cards.{format_}"
    assert read_deck(file.text.encode())[1].card("2H").prompts[0].title == "=1+1 ש"


@pytest.mark.parametrize("damage", ["", "{", '{"cards": []}', "[" * 5000])
def test_a_stored_deck_that_no_longer_reads_stops_nothing(damage):
    tester = Tester()
    own, _ = imported(tester, "empire")
    tester.device.keep(f"deck:{own.id}", damage)
    assert tester.tap("export-deck", deck=own.id, format="csv").file.text == damage
    assert "can no longer be read" in tester.tap("new", game="empire").notice.text
    assert tester.table.deck == clean("empire")

    tester.device.keep("decks", damage)
    tester.tap("home")
    assert "Our cards" not in tester.tap("panel", name="decks").page.html


def backup(*logs, **decks):
    """The first deck is the chosen one."""
    saved = [{"name": name, "chosen": not n, "deck": deck} for n, (name, deck) in enumerate(decks.items())]
    return json.dumps({**json.loads(savefile.write(logs)), "decks": saved}).encode()


def cards(title):
    return json.loads(files.stored(*read_deck(spreadsheet("dynasty", title))[:2]))


def held(tester):
    decks = OwnDecks(tester.device)
    return [own.name for own in decks.all()], decks.chosen("dynasty").name


def test_a_backup_brings_back_its_decks_and_the_choice_among_them_once():
    tester, file = Tester(), backup(half_played("empire").lines, Été=cards("A"), Hiver=cards("B"))
    assert tester.tap("import", upload=file).notice.text.endswith("” and 2 decks.")
    assert tester.tap("import", upload=file).notice.text.startswith("Already here")
    assert held(tester) == (["Été", "Hiver"], "Été")
    tester.tap("new", game="dynasty")
    assert tester.table.deck == read_deck(spreadsheet("dynasty", "A"))[1]


def test_a_backup_neither_replaces_a_deck_nor_overrules_the_choice_made_here():
    tester = Tester()
    imported(tester, "dynasty", name="Ours.csv")
    tester.tap("import", upload=backup(Ours=cards("Theirs")))
    assert held(tester) == (["Ours"], "Ours")
    tester.tap("answer-update", choice="both", left=1)
    assert held(tester)[0] == ["Ours", "Ours (2)"]


def test_a_bad_deck_in_a_backup_changes_nothing_until_the_table_agrees():
    tester = Tester()
    file = backup(half_played("empire").lines, Sound=cards("A"), Torn='{"cards": [{')
    assert "The deck “Torn”" in tester.tap("import", upload=file).page.html
    assert tester.device.notes == {}
    tester.tap("salvage")
    assert (held(tester), len(tester.device.slots())) == ((["Sound"], "Sound"), 1)


def test_a_deck_for_which_there_is_no_room_is_named():
    tester = Tester()
    tester.tap("import", upload=backup(**{f"Deck {n}": cards(f"{n}") for n in range(limits.DECKS)}))
    refusal = tester.tap("import", upload=backup(Last=cards("Last"))).refusal
    assert refusal.message.startswith("The deck “Last”: This tablet holds 12")


def test_the_import_on_home_takes_a_deck_too_or_lists_its_faults():
    tester = Tester()
    assert "to fix" in tester.tap("import", upload=spreadsheet("empire", "x" * 5000)).page.html
    reply = tester.tap("import", upload=spreadsheet("empire"), name="Our cards.csv")
    assert "Imported “Our cards”" in reply.notice.text
    for junk in (b"Dear Ann", b'{"name": '):
        assert tester.tap("import", upload=junk).refusal


@pytest.mark.parametrize(
    ("words", "encoding", "shown"),
    [
        ("They call it “mercy” — nobody else does", "mac-roman", "They call it ÒmercyÓ Ñ nobody else does"),
        ("Кто ты?", "cp1251", "Êòî òû?"),
        ("Écu d’or", "cp1252", "Écu d’or"),
    ],
)
def test_a_deck_that_is_not_unicode_waits_until_its_letters_are_approved(words, encoding, shown):
    tester = Tester()
    html = tester.tap("import-deck", upload=in_old_encoding(words, encoding), name="Old.csv").page.html
    assert all(part in html for part in ("Windows-1252", "Row 4, text", shown, "CSV UTF-8"))
    assert tester.device.notes == {}
    assert "Imported “Old”" in tester.tap("approve-deck", file=0).page.html
    assert tester.tap("approve-deck", file=0).page is None
    decks = OwnDecks(tester.device)
    assert [decks.cards(own).schemes[2].text for own in decks.all()] == [shown]


def test_a_waiting_deck_goes_with_its_modal():
    tester = Tester()
    tester.tap("import-deck", upload=in_old_encoding("Кто ты?", "cp1251"))
    tester.tap("panel", name="decks")
    tester.tap("approve-deck", file=0)
    assert tester.device.notes == {}


def test_each_of_several_decks_is_reported():
    tester, old = Tester(), in_old_encoding("Écu", "cp1252")
    html = uploaded(
        tester, "import-deck", Torn=b"a,b", Old=old, Folder=None, Good=spreadsheet("empire")
    ).page.html
    assert all(words in html for words in ("1 of 4", "not look like a deck", "Écu", "a folder", "“Good”"))
    html = tester.tap("approve-deck", file=1).page.html
    assert "2 of 4" in html and "not look like a deck" in html
    assert [own.name for own in OwnDecks(tester.device).all()] == ["Good", "Old"]


def test_a_pasted_deck_can_be_renamed():
    tester = Tester()
    decks = OwnDecks(tester.device)
    imported(tester, "dynasty", name="Taken.csv")
    tester.tap(
        "import-deck", text=as_csv(changed(grid_of("dynasty"), 2, title="龍"), delimiter="\t").decode()
    )
    own = decks.chosen("dynasty")
    assert (own.name, decks.cards(own).schemes[0].title) == ("Pasted deck", "龍")
    for title, why in ((" ", "needs a few words"), ("Taken", "Another deck"), ("x" * 61, "60 fit")):
        assert why in tester.tap("rename-deck", deck=own.id, title=title).refusal.message
    assert "&lt;b&gt;Été" in tester.tap("rename-deck", deck=own.id, title="<b>Été").page.html
    assert held(tester) == (["Taken", "<b>Été"], "<b>Été")


def test_decks_are_stored_as_ascii():
    tester = Tester()
    own, _ = imported(tester, "dynasty", "龍", name="龍.csv")
    assert all(note.isascii() for note in tester.device.notes.values())
    assert json.loads(tester.device.note(f"deck:{own.id}"))["cards"][1]["title"] == "龍"
