"""Copies of a game on one shelf: a link means one history, and a longer copy can take a shorter's place."""

import json
from functools import cache
from itertools import permutations
from pathlib import Path
from random import Random

import pytest

from game.app.games import box_of, rules_of
from game.app.sagas import lineage, relatives
from game.app.saves import updating
from game.atlas.model.map_state import add
from game.atlas.model.marks import Stamp
from game.table import savefile
from game.table.loading import load
from game.table.records import Header
from game.table.table import Table
from tests.sagas import copied, finished, play_on, written
from tests.tablet import Tester, half_played

# An Empire, the Dynasty that was carried back to it, and the Empire after that, as release 1 wrote them.
FORMAT_1 = Path(__file__).with_name("saga-in-format-1.json")
FORMAT_2 = Path(__file__).with_name("saga-in-format-2.json")  # the same from release 2, with replaced drafts


def cut(table, records):
    return load(table.lines[:records], rules_of)


def wandered(table, luck, steps=10_000):
    """A copy that is played on in its own way."""
    table, luck = copied(table), Random(luck)
    for _ in range(steps):
        if not table.over:
            table.move(table.rules.random_move(table.state, table.asks, luck))
    return table


def sequel_of(table, name="fight"):
    saga = box_of(table.header.game).saga
    sequel = Table(rules_of(saga.door.game), Header(saga.door.game, name, name))
    box_of(saga.door.game).saga.take(sequel, saga.give(table))
    return sequel


def carried(empire, dynasty):
    empire = copied(empire)
    box_of("empire").saga.take_back(empire, lineage.world_of(dynasty))
    return empire


def renamed(table, title):
    return told(table, "title", title)


def told(table, key, text, writer="abc"):
    """A copy in which somebody has written this."""
    table = copied(table)
    table.writer = writer
    table.tell(key, text)
    return table


def shelved(*tables):
    tester = Tester()
    return tester, [tester.dispatcher.app.shelf.add(table) for table in tables]


def book(tester, slot):
    tester.tap("open", slot=slot)
    return tester.tap("export-story", format="md", full="yes").file.text


def doors(tester, slot):
    tester.tap("open", slot=slot)
    return tester.tap("panel", name="saga").page.html


def titles(text):
    return [line[3:] for line in text.splitlines() if line.startswith("## ")]


def in_format_1():
    return [load(lines, rules_of) for lines in savefile.read(FORMAT_1.read_bytes())]


def in_format_2():
    return [load(lines, rules_of) for lines in savefile.read(FORMAT_2.read_bytes())]


@cache
def _played_with_digests():
    empire = half_played("empire", 60)
    dynasty = wandered(sequel_of(empire), 1)
    return carried(empire, dynasty), dynasty, wandered(sequel_of(dynasty, "reign"), 1, 8)


def with_digests():
    return list(map(copied, _played_with_digests()))


either_format = pytest.mark.parametrize("saga", [with_digests, in_format_1, in_format_2])


@either_format
def test_three_games_are_linked_from_any_of_them(saga):
    games = list(saga())
    assert [bool(lineage.origin_of(game).digest) for game in games[1:]] == [saga is not in_format_1] * 2
    assert all(lineage.saga_of(game, games) == games for game in games)


@pytest.mark.sampled(1)
@either_format
def test_the_book_export_and_return_keep_to_the_copy_that_the_fight_came_from(saga):
    empire, dynasty, _ = saga()
    step = lineage.began_at(dynasty)
    true, backup, astray = cut(empire, step), cut(empire, step - 9), wandered(cut(empire, 30), 2, 90)
    assert len(astray.lines) > step
    tester, (ours, *others, fight) = shelved(true, backup, astray, dynasty)
    for other in others:
        tester.tap("home")
        tester.tap("rename", slot=other, title="The wrong one")
        assert book(tester, fight) == written(dynasty, others=[true])
        assert tester.tap("saga-of", of=fight).payload["slots"] == [ours]
        assert tester.tap("saga-of", of=other).payload["slots"] == []
        assert f'value="{ours}"' in (html := doors(tester, fight)) and other not in html
        assert "no result" in tester.tap("carry-back", slot=other, sequel=fight).refusal.message
        assert "The Winner" not in book(tester, other)
    tester.tap("delete", slot=ours)
    assert "went another way" in (html := doors(tester, fight)) and "carry-back" not in html


def test_one_word_tells_two_histories_apart_however_the_file_is_spelt():
    ours = told(half_played("empire", 60), "lines", "Нет пауков")
    theirs = told(half_played("empire", 60), "lines", "Нет змей", writer="another")
    dynasty = sequel_of(ours)
    respelt = load([json.dumps(json.loads(line), sort_keys=True) for line in ours.lines], rules_of)
    assert lineage.follows(dynasty, respelt) and not lineage.follows(dynasty, theirs)
    tester, [slot] = shelved(ours)
    assert updating.holding(tester.dispatcher.app.shelf, respelt).slot == slot


@either_format
def test_links_outlast_the_deleting_of_every_word(saga):
    games = list(saga())
    for game in games:
        game.tell_all(dict.fromkeys(game.told, ""))
    games = list(map(copied, games))
    assert "that was replaced" not in "".join(line for game in games for line in game.lines)
    assert all(lineage.saga_of(game, games) == games for game in games)


def test_a_format_2_digest_still_tells_apart_two_histories_that_differ_in_a_deleted_word():
    empire, dynasty, _ = savefile.read(FORMAT_2.read_bytes())
    other = [line.replace("A first draft", "Another draft") for line in empire]
    ours, theirs, fight = (load(lines, rules_of) for lines in (empire, other, dynasty))
    assert ours.told == theirs.told
    assert lineage.follows(fight, ours) and not lineage.follows(fight, theirs)


def test_without_a_digest_the_map_tells_two_histories_apart():
    ours, theirs = half_played("empire", 60), half_played("empire", 60)
    for table, x in ((ours, 100), (theirs, 700)):
        add(table, [Stamp(id="0", x=x, y=100, year=0, stamp="city", size=90)])
    sequel = sequel_of(ours)
    digest = f',"digest":"{lineage.origin_of(sequel).digest}"'
    dynasty = load([line.replace(digest, "") for line in sequel.lines], rules_of)
    play_on(theirs, 5)
    assert lineage.follows(dynasty, theirs) and lineage.saga_of(dynasty, [theirs, ours])[0] is ours


@pytest.mark.sampled(1)
@either_format
def test_of_copies_that_parted_later_the_one_that_took_the_result_is_the_parent_or_else_the_furthest(saga):
    empire, dynasty, _ = saga()
    waiting = cut(empire, lineage.began_at(dynasty))
    further = wandered(waiting, 3, 20)
    backup = renamed(renamed(waiting, "Backup"), "Old backup")
    for copies in permutations([empire, further, backup]):
        assert lineage.saga_of(dynasty, copies)[0] is empire
        assert lineage.saga_of(dynasty, [copy for copy in copies if copy is not empire])[0] is further


@pytest.mark.sampled(1)
@either_format
def test_a_renamed_backup_of_a_fight_never_replaces_the_finished_one(saga):
    empire, dynasty, _ = saga()
    for parent in (empire, cut(empire, lineage.began_at(dynasty))):
        tester, (ours, fight, backup) = shelved(parent, dynasty, cut(dynasty, 40))
        tester.tap("rename", slot=backup, title="Backup")
        tester.tap("duplicate", slot=backup)
        assert book(tester, ours) == written(parent, others=[dynasty])
        assert fight in (along := tester.tap("saga-of", of=ours).payload["slots"]) and backup not in along


@pytest.mark.sampled(1)
@either_format
def test_a_copy_with_another_winner_does_not_claim_to_have_been_carried_back(saga):
    empire, dynasty, _ = saga()
    winner = lineage.world_of(dynasty).crown.house
    endings = (wandered(cut(dynasty, 40), luck) for luck in range(30))
    rival = next(table for table in endings if lineage.world_of(table).crown.house != winner)
    tester, (ours, fight, other) = shelved(empire, dynasty, renamed(rival, "What if"))
    assert "has been carried back" in doors(tester, fight)
    assert "has been carried back" not in (html := doors(tester, other)) and "ended differently" in html
    assert winner in tester.tap("carry-back", slot=ours, sequel=other).refusal.message
    assert book(tester, ours) == written(empire, others=[dynasty])


def test_of_two_playings_with_one_winner_the_book_tells_the_one_that_was_carried_back():
    empire = half_played("empire", 60)
    dynasty = wandered(sequel_of(empire), 1)
    retold = copied(dynasty)
    dynasty = told(dynasty, "empire/more", "Ours")
    for key in ("empire/more", "empire/headline"):
        retold = told(retold, key, "Theirs", writer="another")
    empire = carried(empire, dynasty)
    assert lineage.saga_of(empire, [retold, dynasty]) == [empire, dynasty]


@pytest.mark.parametrize("game", ["empire", "dynasty"])
def test_a_look_at_a_sequel_leaves_nothing_and_its_first_step_saves_it_whole(game):
    tester, [slot] = shelved(finished(game))
    before, notes = book(tester, slot), dict(tester.device.notes)
    for _ in range(2):
        tester.tap("begin-sequel")
        tester.tap("hidden")
        assert tester.device.slots() == [slot]
        tester.tap("home")
        assert book(tester, slot) == before
    assert tester.device.notes.keys() == notes.keys()
    sequel = tester.tap("begin-sequel").page.slot
    tester.move(tester.table.waiting[0].move(players=4))
    assert tester.device.read(sequel) == tester.table.lines
    assert "Continue" in (html := doors(tester, slot)) and sequel in html and "Begin another" in html


def test_a_look_that_release_1_saved_is_no_chapter_and_can_be_continued():
    empire, dynasty, _ = in_format_1()
    tester, (slot, stub) = shelved(empire, cut(dynasty, 2))
    assert book(tester, slot) == written(empire)
    assert "Continue" in (html := doors(tester, slot)) and stub in html


@pytest.mark.exhaustive
def test_a_later_empire_comes_after_the_firsts_afterword_and_shared_titles_say_whose_they_are():
    first = renamed(finished("empire"), "Veyra")
    dynasty = wandered(sequel_of(first), 1)
    first, second = carried(first, dynasty), wandered(sequel_of(dynasty, "reign"), 1)
    for title, ours, theirs in (("Veyra", "first Empire", "second Empire"), ("Oss", "Veyra", "Oss")):
        games = [first, dynasty, renamed(second, title)]
        found = titles(written(dynasty, others=games))
        order = [f"The Legacy ({ours})", "The Winner", "Afterword", f"The Founding ({theirs})"]
        order += [f"The Legacy ({theirs})", "Who’s Who"]
        assert [each for each in found if each in order] == order
        assert len(set(found)) == len(found)
        assert all(titles(written(game, others=games)) == found for game in games)


def test_a_later_empire_does_not_interrupt_one_that_went_on():
    empire, dynasty, later = with_digests()
    games = [chapter.game for chapter in relatives.whole_book(play_on(empire, 30), [dynasty, later]).chapters]
    assert games[-1] == "reign" and games[games.index("reign") - 1] == empire.header.id


def imported(tester, table):
    before = set(tester.device.slots())
    html = tester.tap("import", upload=savefile.write([table.lines]).encode()).page.html
    [slot] = set(tester.device.slots()) - before
    return slot, html


@pytest.mark.parametrize("title", ["", "Friday"])
def test_a_longer_copy_offers_to_bring_the_game_up_to_date(title):
    ours, theirs = half_played("empire", 40), half_played("empire", 60)
    tester, [slot] = shelved(renamed(ours, title) if title else ours)
    longer, html = imported(tester, theirs)
    assert "Bring it up to date" in html and "20 steps further on" in html
    assert "up to date" in tester.tap("bring-up-to-date", slot=slot, longer=longer).notice.text
    assert "Bring it up to date" not in tester.page.html
    assert not tester.tap("bring-up-to-date", slot=slot, longer=longer).refusal
    assert tester.device.slots() == [longer]
    assert tester.device.read(longer)[: len(theirs.lines)] == theirs.lines
    assert load(tester.device.read(longer), rules_of).told.get("title", "") == title


def test_a_copy_whose_words_have_since_been_mended_is_behind_and_its_backup_is_not_news():
    ours = told(half_played("empire", 40), "founding/more", "A draft")
    theirs = wandered(told(ours, "founding/more", "", writer="another"), 1, 5)
    assert "Bring it up to date" in imported(shelved(ours)[0], theirs)[1]
    tester, _ = shelved(theirs)
    assert "Already here" in tester.tap("import", upload=savefile.write([ours.lines]).encode()).notice.text


def test_a_format_2_backup_from_earlier_in_the_evening_is_the_same_game():
    lines = savefile.read(FORMAT_2.read_bytes())[0]
    drafted = next(n for n, line in enumerate(lines) if "A first draft" in line) + 1
    tester, _ = shelved(load(lines[:drafted], rules_of))
    assert "Bring it up to date" in imported(tester, load(lines, rules_of))[1]


def without_lines(table):
    """As one game's export leaves it: see assets/scripts/storage/save-file.js."""
    lines = (line.replace('"text":"No spiders"', '"text":"","withheld":true') for line in table.lines)
    return load(list(lines), rules_of)


def test_lines_that_an_export_left_out_are_asked_for_once_and_never_lost_to_it():
    ours = told(half_played("empire", 40), "lines", "No spiders")
    tester, [slot] = shelved(ours)
    longer, _ = imported(tester, without_lines(wandered(ours, 1, 5)))
    tester.tap("bring-up-to-date", slot=slot, longer=longer)
    assert "its file left out" not in tester.tap("open", slot=longer).page.html
    assert tester.table.told["lines"] == "No spiders"

    guest, [slot] = shelved(without_lines(ours))
    assert "its file left out" in guest.tap("open", slot=slot).page.html
    guest.tap("panel")
    assert "its file left out" not in guest.tap("open", slot=slot).page.html
    guest.tap("home")
    guest.tap("import", upload=savefile.write([ours.lines]).encode())
    assert [load(guest.device.read(each), rules_of).told["lines"] for each in guest.device.slots()] == [
        "No spiders"
    ]


@pytest.mark.parametrize(
    ("given", "kept"),
    [("No snakes", "No spiders\n\nNo snakes"), ("No spiders or snakes", "No spiders or snakes")],
)
def test_lines_given_on_a_tablet_that_never_saw_ours_do_not_replace_them(given, kept):
    ours = told(half_played("empire", 40), "lines", "No spiders")
    tester, [slot] = shelved(ours)
    longer, _ = imported(tester, wandered(told(without_lines(ours), "lines", given, "guest"), 1, 5))
    tester.tap("bring-up-to-date", slot=slot, longer=longer)
    assert load(tester.device.read(longer), rules_of).told["lines"] == kept


@pytest.mark.parametrize("text", ["Only here", ""])
def test_a_copy_in_which_words_were_written_or_deleted_is_never_replaced(text):
    shared = told(half_played("empire", 40), "founding/more", "A draft")
    ours = told(shared, "founding/more", text)
    tester, [slot] = shelved(ours)
    longer, html = imported(tester, wandered(shared, 1, 20))
    assert "Bring it up to date" not in html
    assert "both are kept" in tester.tap("bring-up-to-date", slot=slot, longer=longer).refusal.message
    assert tester.device.read(slot) == ours.lines


def test_bringing_a_game_up_to_date_never_orphans_its_sequel():
    plain, named = half_played("empire", 60), renamed(half_played("empire", 60), "Friday")
    for ours, offered in ((plain, True), (named, False)):
        tester, _ = shelved(ours, play_on(sequel_of(ours), 3))
        assert ("Bring it up to date" in imported(tester, half_played("empire", 70))[1]) == offered
