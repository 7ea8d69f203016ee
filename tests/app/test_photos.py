"""A table's own map: photos as its base, and play on paper. tests/browser/test_photos.py has the bytes."""

import json
from base64 import b64encode
from io import BytesIO
from itertools import islice
from random import Random
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest

from game.app.games import rules_of
from game.app.sagas.relatives import own_book
from game.atlas.model.map_state import as_of, standing
from game.atlas.model.marks import HISTORY, SKETCH, Stamp, Terrain, Wash
from game.atlas.model.photos import Underlay, photos_in
from game.atlas.places.siting import shown_spans
from game.chronicle.book import Plate
from game.chronicle.formats import FILM, FORMATS
from game.chronicle.pieces import Wishes
from game.cli.commands import main
from game.table import limits, savefile
from game.table.random_play import random_steps, seated_table
from tests.sagas import copied, finished
from tests.tablet import Tester, half_played

FIRST, SECOND = "a" * 16 + ".jpg", "b" * 16 + ".jpg"


def opened(table):
    tester = Tester()
    tester.open(table)
    return tester


def photographed(table, *files):
    tester = opened(table)
    for file in files:
        tester.tap("add-photo", file=file)
    return tester


def files_in(marks):
    return [mark.file for mark in marks if isinstance(mark, Underlay)]


def guessed_land(marks):
    return [mark for mark in marks if isinstance(mark, Terrain | Wash) or mark.about in (SKETCH, HISTORY)]


def on_the_map(tester):
    return list(tester.open_game.map_editor.shown.marks())


def play_until(tester, reached):
    for _ in random_steps(tester.table):
        if reached(tester.table):
            break
    tester.tap("redraw")


def at_a_new_era(table):
    return table.waiting[0].kind == "era" and table.state.turns > 1


@pytest.mark.parametrize("sketched", [False, True])
def test_a_photo_takes_the_place_of_the_apps_land_until_it_is_deleted(sketched):
    tester = opened(half_played("empire", 60))
    if sketched:
        tester.tap("map-sketch", geography="coast")
    before, year = on_the_map(tester), tester.table.state.year
    patch = tester.tap("add-photo", file=FIRST).map
    assert guessed_land(before) and not guessed_land(on_the_map(tester))
    assert f'data-photo="{FIRST}"' in patch["art"] and "#map-photo-" in patch["svg"]
    book = own_book(tester.table)
    assert files_in(book.marks) == [FIRST] and not guessed_land(book.marks)
    assert not files_in(as_of(book.lapses[0].spans, year - 1))
    assert sketched or guessed_land(as_of(book.lapses[0].spans, year - 1))
    assert "photo-" not in tester.tap("delete-photo", file=FIRST).map["svg"]
    assert on_the_map(tester) == before


def test_no_undo_loses_a_photo_and_one_that_is_replaced_can_be_used_again():
    tester = photographed(half_played("empire"), FIRST, SECOND)
    tester.tap("map-sketch", geography="coast")
    tester.tap("map-undo")
    while tester.table.can_undo:
        tester.table.undo()
    assert tester.tap("use-photo", file=FIRST).photos == [SECOND, FIRST]
    assert json.loads(tester.device.note(f"summary:{tester.open_game.slot}"))["attachments"].split() == [
        SECOND,
        FIRST,
    ]


def test_a_deleted_photo_is_named_nowhere_until_undo_puts_it_back_in_its_place():
    tester = photographed(half_played("empire"), FIRST, SECOND)
    tester.tap("turn-photo", file=FIRST)
    before = photos_in(tester.table.told)
    undo = tester.tap("delete-photo", file=FIRST).notice
    assert FIRST[:16] not in tester.device.everything()
    tester.tap(undo.do, **undo.fields)
    assert photos_in(tester.table.told) == before and before[0].turn == 90


def test_a_game_keeps_only_so_many():
    tester = photographed(half_played("empire", 3), *(f"{n:016}.jpg" for n in range(limits.PHOTOS)))
    assert "Delete one" in tester.tap("add-photo", file=FIRST).refusal.message
    assert FIRST not in tester.device.everything()


def test_on_paper_each_era_asks_for_a_photo_which_is_that_eras_plate():
    table = seated_table(rules_of("empire"), 3, "paper", {"length": "short", "balance": "arc"})
    list(islice(random_steps(table), 1))
    tester = opened(table)
    tester.tap("draw-on-paper", on="yes")
    for file in (FIRST, SECOND):
        play_until(tester, at_a_new_era)
        assert "Take a photo" in tester.page.html and not guessed_land(on_the_map(tester))
        tester.tap("add-photo", file=file)
        assert "Take a photo" not in tester.page.html
    play_until(tester, at_a_new_era)
    tester.tap("pass-photo")
    assert "Take a photo" not in tester.page.html
    plates = [it for each in own_book(tester.table).chapters for it in each.blocks if isinstance(it, Plate)]
    assert [files_in(plate.marks) for plate in plates[:3]] == [[FIRST], [SECOND], [SECOND]]


def test_on_paper_the_book_prints_a_place_only_once_a_player_has_pinned_it():
    tester = photographed(half_played("empire", 60), FIRST)
    tester.tap("draw-on-paper", on="yes")

    def printed():
        return {mark.about: mark for mark in own_book(tester.table).marks if type(mark) is Stamp}

    pin = next(mark for mark in on_the_map(tester) if isinstance(mark, Stamp) and mark.about not in printed())
    tester.tap("map-adjust", id=pin.id, x=321, y=654)
    assert (printed()[pin.about].x, printed()[pin.about].y) == (321, 654)


@pytest.fixture(scope="module")
def ended():
    return photographed(copied(finished("empire")), FIRST).table


@pytest.mark.parametrize("kind", ["html", "svg", "bare-svg", "poster", "vault", "film"])
def test_an_export_holds_each_photo_once_or_else_the_plain_paper(ended, kind):
    written, book = (FORMATS | {"film": FILM})[kind], own_book(ended)
    assert [it.photo for it in written.pieces(book, Wishes(photos=frozenset([FIRST]))) if it.photo] == [FIRST]
    assert "data:image" not in written.write(book) and written.photos_in(book) == {FIRST}


def test_the_command_takes_photos_from_a_zip_and_counts_those_that_it_lacks(ended, tmp_path, capsysbinary):
    save = savefile.write([ended.lines])
    (tmp_path / "plain.json").write_text(save, "utf-8")
    with ZipFile(tmp_path / "whole.zip", "w") as archive:
        archive.writestr("save.json", save)
        archive.writestr(f"photos/{FIRST}", b"a photo")
    main(["chronicle", str(tmp_path / "whole.zip"), "--format", "vault", "--no-voices"])
    vault, complaint = capsysbinary.readouterr()
    [image] = ElementTree.fromstring(ZipFile(BytesIO(vault)).read("The map.svg")).findall(".//{*}image")
    assert f"data:image/jpeg;base64,{b64encode(b'a photo').decode()}" in image.attrib.values()
    assert not complaint
    main(["chronicle", str(tmp_path / "plain.json"), "--format", "svg"])
    assert "lack 1 of the map’s photos" in capsysbinary.readouterr().err.decode()


SEQUELS = [("begin-sequel", {}), ("begin-sequel", {"epilogue": "yes"}), ("begin-again", {"span": "long"})]


@pytest.mark.parametrize(("action", "fields"), SEQUELS)
def test_a_photo_in_a_sequel_is_not_under_the_sketch_that_it_inherited(action, fields):
    tester = opened(copied(finished("empire")))
    sketched = {
        mark.line for mark in on_the_map(tester) if isinstance(mark, Terrain) and mark.about == SKETCH
    }

    def still_shown():
        spans = shown_spans(tester.table)
        return sketched & {mark.line for mark in standing(spans) if isinstance(mark, Terrain)}

    tester.tap(action, **fields)
    assert still_shown()
    tester.tap("add-photo", file=FIRST)
    assert not still_shown()


@pytest.mark.parametrize(("action", "fields"), SEQUELS)
def test_a_sequel_names_the_latest_photo_for_itself(ended, action, fields):
    tester = opened(copied(ended))
    assert tester.tap(action, **fields).photos == [FIRST]
    assert tester.table.header.id != ended.header.id and tester.table.map.steps


def test_the_last_photo_is_asked_for_once_the_legacy_has_been_told():
    table, tester = half_played("empire", 5), Tester()
    next(_ for _ in random_steps(table) if table.waiting[0].kind == "legacy")
    tester.open(table)
    assert "Take a photo" not in tester.tap("draw-on-paper", on="yes").page.html
    tester.move(tester.table.waiting[0].at_random(Random(1)))
    assert tester.table.over and "Take a photo" in tester.page.html
    assert tester.open_game.map_view.hand.year == table.state.year_of(table.state.turns)
