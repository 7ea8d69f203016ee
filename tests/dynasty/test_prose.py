"""Dynasty's book."""

from itertools import islice

import pytest

from game.app.games import rules_of
from game.chronicle.book import Arms, Plate
from game.chronicle.sentences import plain
from game.dynasty.prose import book
from game.table.random_play import played_out, random_steps, seated_table
from tests.dynasty.scripted import DEADLY, LOSE, WIN, real
from tests.sagas import finished, play_on, sample_saga, written


def test_the_book_has_the_houses_the_scenes_the_fallen_the_oaths_and_the_crown():
    table = sample_saga()[1]
    chapters = {chapter.title: chapter for chapter in book(table).chapters}
    assert list(chapters) == [
        "The Empire", "The Dynasties", "The First Round", "The Oaths", "The Second Round", "The Fallen",
        "The Winner", "Epilogues",
    ]  # fmt: skip
    houses = [(arms.name, arms.crest) for arms in chapters["The Dynasties"].blocks if isinstance(arms, Arms)]
    assert houses[:2] == [("The Reed People", "owl"), ("The Silver Company", "scales")]
    *scenes, pinned = chapters["The First Round"].blocks
    assert [(card.title, card.won) for card in scenes[0].cards] == [
        (table.deck.scheme("subterfuge-16").title, False),
        (table.deck.scheme("sway-14").title, True),
    ]
    assert "Behind the Silver Company stood the Isle Captains." in plain(scenes[0].facts)
    assert isinstance(pinned, Plate) and [label for _, label in pinned.pins] == list("123456")
    fallen = [name for name, _ in chapters["The Fallen"].blocks[0].rows]
    assert fallen == ["Oda the Lampkeeper", "Sister Wren", "Lucky Corm", "Bess Halyard"]


@pytest.mark.parametrize("steps", [30, pytest.param(None, marks=pytest.mark.exhaustive)])
@pytest.mark.parametrize("schemes", ["cards", "sheets"])
def test_an_unfinished_book_is_the_same_whatever_is_still_secret(schemes, steps):
    table = seated_table(rules_of("dynasty"), 4, "secrets", {"schemes": schemes})
    for _ in islice(random_steps(table), steps):
        told, state = book(table), table.state
        flipped = [scheme for conflict in state.court.conflicts for scheme in conflict.schemes]
        assert [card.title for entry in told.entries() for card in entry.cards] == [
            table.deck.scheme(scheme).title for scheme in flipped
        ]
        if not table.over and (ask := table.waiting[0]).kind in ("bid", "answer"):
            name = "dice" if ask.kind == "bid" else "scheme"
            field = ask.field(name)
            ways = (field.low, field.high) if ask.kind == "bid" else [o.value for o in field.options]
            books = set()
            for way in ways:
                table.move(table.waiting[0].move(**{name: way}))
                books.add((written(table), written(table, edition="reading")))
                table.undo()
            assert len(books) == 1


@pytest.mark.parametrize("rivals", [[], [1, 2, 3]])
def test_no_two_passages_share_a_key_and_no_entry_is_blank(rivals):
    table = played_out(seated_table(rules_of("dynasty"), 4, "keys", {"rivals": rivals}))
    entries = list(book(table).entries())
    keys = [words.key for entry in entries for words in (entry.headline, *entry.passages)]
    assert len(keys) == len(set(keys))
    assert all(entry.facts or entry.written for entry in entries)


def test_a_dynastys_life_says_more_than_its_name():
    table = finished("dynasty")
    text, houses = written(table), table.state.court.houses
    for house in houses:
        assert f"- **After** {house.name}\n" not in text
    assert text.count(". Led by ") == len(houses)


def test_a_correction_is_told():
    table = play_on(seated_table(rules_of("dynasty"), 4, "corrected"), 1)
    while not (ask := next((a for a in table.asks if a.kind == "correct-score"), None)):
        play_on(table, 1)
    table.move(ask.move(points=3, why="We miscounted"))
    assert "> We miscounted\n\nThe points of" in written(table)
    assert "were put at 3, and not 0." in written(table)


def test_a_finished_game_leaves_nothing_open():
    assert book(finished("dynasty")).still_open == ()


def test_a_score_of_nothing_is_told_as_none_and_left_out_of_the_recap():
    game = real().roll(1, WIN)
    first, second, *_ = (house.name for house in game.court.houses)
    assert (
        plain(book(game.table).still_open[0]) == f"The points stand at 2 for {first.replace('The', 'the')}."
    )
    game.do("outcome").fight(2, LOSE).fight(1, WIN).tie_out_the_round()
    assert f"and none for {second.replace('The', 'the')}." in written(game.table)


def test_the_fallen_are_listed_in_the_order_they_fell():
    game = real().fight(3, WIN, DEADLY).fight(2, LOSE, DEADLY)
    [roll] = next(chapter for chapter in book(game.table).chapters if chapter.title == "The Fallen").blocks
    assert [plain(line)[-7:] for _, line in roll.rows] == ["scene 1", "scene 2"]


def test_a_speech_names_its_teller():
    oaths = [entry for entry in book(sample_saga()[1]).entries() if entry.date == "Oath"]
    assert [entry.teller for entry in oaths] == ["Yuki", "Femi", "Ines"]
