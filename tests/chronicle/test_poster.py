"""The poster, the playback and the favourite moments, for every game."""

import re
from dataclasses import replace
from itertools import cycle
from xml.etree import ElementTree

import pytest

from game.app.games import GAMES, rules_of
from game.app.sagas import relatives
from game.chronicle.choices import Choices, favourite_key
from game.chronicle.formats import FORMATS
from game.chronicle.highlights import favourites, highlights, line_of
from game.chronicle.life_words import gist
from game.chronicle.playback import playback
from game.chronicle.poster.layout import HEIGHT
from game.language import installed, speaking
from game.table.random_play import random_steps, seated_table
from tests.sagas import Parsed, copied, finished, played_typing, sample_saga
from tests.tablet import Tester, half_played

SVG = "{http://www.w3.org/2000/svg}"
HOSTILE = (
    "W" * 58,
    "<script>alert(1)</script> & ]]>",
    "مملكة الشمس",
    "帝国の最後" * 11,
    "\u202eevil",
    "🐉" * 20,
)


def drawn(book):
    return ElementTree.fromstring(FORMATS["poster"].write(book))


def words_on(table):
    return " ".join(each.text or "" for each in drawn(relatives.own_book(table)).iter(f"{SVG}text"))


def test_an_empires_poster_has_its_title_map_headlines_legacy_and_players():
    words = words_on(sample_saga()[0])
    expected = (
        "Saltmarch",
        "Lanternmouth",
        "A fire on a mudbank",
        "“You, apparently.”",
        "Ines, Tomas and Yuki",
        "Chosen by Yuki",
        "Its players and their story are made up",
    )
    assert [each for each in expected if each not in words] == []


def test_a_dynastys_poster_has_every_house_and_the_winners_last_word():
    words = words_on(sample_saga()[1])
    expected = ("The Isle Captains", "Femi", "The era of the Reed People", "Still there.")
    assert [each for each in expected if each not in words] == []
    assert "Lanternmouth" not in words


@pytest.mark.parametrize("game", GAMES)
def test_a_silent_game_has_four_different_moments_and_an_unbegun_one_still_has_a_poster(game):
    assert len({each.line for each in highlights(relatives.own_book(finished(game)), 4)}) == 4
    assert "Played with Regnal." in words_on(seated_table(rules_of(game), 4, "unbegun"))


def test_an_unfinished_game_has_no_ending_and_a_book_with_no_picture_ends_on_its_last_entry():
    assert "The end" not in words_on(half_played("empire", 60))
    book = replace(relatives.own_book(sample_saga()[0]), marks=(), lapses=(), ending=None)
    words = " ".join(drawn(book).itertext())
    assert "The end" in words and "never large" in words


def test_the_poster_credits_the_cards_that_it_may_quote():
    book = replace(relatives.own_book(finished("prompts")), credits=("Tides · by Ana · CC BY 4.0",))
    assert any("by Ana · CC BY 4.0" in each.text for each in drawn(book).iter(f"{SVG}text"))


def test_the_poster_speaks_spanish():
    with speaking(installed()["es"]):
        assert "Jugado con Regnal." in words_on(finished("dynasty"))


def test_hostile_words_stay_text_and_stay_on_the_paper():
    words = (f"{n}{text}" for n, text in zip(range(10_000), cycle(HOSTILE)))
    book = relatives.own_book(
        played_typing(seated_table(rules_of("dynasty"), 6, "h"), lambda: next(words)[:58])
    )
    picks = {favourite_key(n): entry.key for n, entry in enumerate(book.entries())}
    poster = drawn(replace(book, players=HOSTILE * 2, title=" ".join(HOSTILE), choices=Choices(picks)))
    assert not list(poster.iter(f"{SVG}script"))
    lines = poster.findall(f"{SVG}g/{SVG}text")
    assert all(0 < float(line.get("y")) < HEIGHT - 40 and "\u202e" not in line.text for line in lines)
    assert "script" not in Parsed(str(playback(book))).tags


def test_a_favourite_is_saved_can_be_changed_and_keeps_no_copy_of_the_words():
    tester = Tester()
    tester.open(sample_saga()[0])
    entries = {entry.headline.said: entry for entry in relatives.own_book(tester.table).entries()}
    goat, ships = entries["A goat finds silver"], entries["Forty ships"]
    assert "A goat finds silver" in tester.tap("panel", name="favourite", player=1).page.html
    tester.tap("pick-favourite", player=1, entry=goat.key)
    assert "Chosen by Tomas" in Parsed(tester.page.html).text
    assert "A goat finds silver" in words_on(copied(tester.table))

    tester.type(goat.headline.key, "")
    assert "A goat finds silver" not in tester.device.everything()
    assert "It came home with one hoof shining." in words_on(tester.table)

    tester.tap("pick-favourite", player=1, entry=ships.key)
    assert "Forty ships" in words_on(tester.table) and "hoof" not in words_on(tester.table)
    assert "Set-aside" not in tester.tap("panel", name="story", tab="lately").page.html
    tester.tap("pick-favourite", player=1, entry="")
    assert "Chosen by Tomas" not in words_on(tester.table)


def test_a_favourite_scene_stays_one_when_it_is_decided():
    table = seated_table(rules_of("dynasty"), 4, "early")
    steps = random_steps(table)
    next(_ for _ in steps if table.state.court.conflicts)
    table.tell(favourite_key(0), list(relatives.own_book(table).entries())[-1].key)
    next(_ for _ in steps if table.state.court.conflicts[0].result)
    assert favourites(relatives.own_book(table))[0][1].date == "Scene 1"


def test_a_silent_moment_names_both_sides_of_a_scene_and_no_card():
    for entry in relatives.own_book(finished("dynasty")).entries():
        if entry.cards:
            sides = entry.title.lower().split(" against ")
            assert all(side in line_of(entry).lower() for side in sides)
    turns = [entry for entry in relatives.own_book(finished("empire", "x")).entries() if entry.prompt]
    assert turns and all(line_of(entry) != entry.title for entry in turns)
    assert "The map stays" not in words_on(finished("empire"))


@pytest.mark.parametrize("pick", [{"player": 9, "entry": ""}, {"player": 0, "entry": "some words"}])
def test_a_pick_by_nobody_or_of_nothing_saves_nothing(pick):
    tester = Tester()
    tester.open(finished("empire"))
    before = tester.device.everything()
    tester.tap("pick-favourite", **pick)
    assert tester.device.everything() == before


@pytest.mark.parametrize("game", GAMES)
def test_a_last_screen_offers_the_poster_before_the_book(game):
    html = Tester().open(finished(game)).page.html
    assert html.index("See the poster") < html.index("Read the chronicle")


def test_the_playback_of_a_contest_climbs_from_nothing_to_the_last_scores():
    dynasty = sample_saga()[1]
    scores = re.findall(r'data-scores="([^"]*)"', str(playback(relatives.own_book(dynasty))))
    assert scores[0] == "0 0 0 0" and len(set(scores)) > 6
    assert scores[-1] == " ".join(str(house.points) for house in dynasty.state.court.houses)


def test_an_answer_is_not_quoted_without_its_question():
    table = seated_table(rules_of("dynasty"), 4, "answers", {"founding": "quick"})
    next(_ for _ in random_steps(table) if table.state.court.conflicts)
    first = next(iter(relatives.own_book(table).entries()))
    assert first.written
    for line in (line_of(first), gist(first)):
        assert not any(words.said[:20] in line for words in first.written)
        assert (
            table.state.court.empire.name.removeprefix("The ") in line
            or table.state.court.empire.title in line
        )


def test_a_turn_with_no_words_is_offered_as_a_favourite_by_its_cards_title():
    tester = Tester()
    tester.open(finished("empire", "x"))
    offered = Parsed(tester.tap("panel", name="favourite", player=0).page.html).text
    turns = [
        entry for entry in relatives.own_book(tester.table).entries() if entry.prompt and not entry.is_told
    ]
    assert turns and all(f"{entry.title} · {line_of(entry)}" in offered for entry in turns)
