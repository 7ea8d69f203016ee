"""What a life opens with and quotes, in the book and the vault, and the links that a player removes."""

import json
import re
from collections import defaultdict
from html import unescape

from game.app.sagas import relatives
from game.chronicle.book import Book, Chapter, Entry, Passage, Subject
from game.chronicle.formats import FORMATS
from game.chronicle.life_quotes import by_game
from game.chronicle.lives import cross_referenced, with_one_life_each
from game.chronicle.pieces import Wishes
from game.chronicle.quoting import around
from game.empire.rules.course import Course
from tests.empire.playing import quiet_game
from tests.sagas import copied, finished, sample_saga, written
from tests.tablet import Tester


def life_of(book, name):
    (life,) = (each for each in book.lives if each.subject.name == name)
    return life


def quoted(book, name):
    return next(by_game(life_of(book, name)))[2]


def vault(table, others=()):
    notes = defaultdict(str)
    for piece in FORMATS["vault"].pieces(relatives.whole_book(table, others), Wishes()):
        notes[piece.path] += piece.text
    return notes


def small_book(subjects, *texts, game="g", earlier=()):
    entries = tuple(
        Entry(n, f"Day {n}", "", Passage(f"{n}/headline", "", ""), (Passage(f"{n}/more", text, ""),), ())
        for n, text in enumerate(texts, 1)
    )
    return cross_referenced(
        Book("", "", (), (Chapter("", entries),), subjects=tuple(subjects)), game, earlier
    )


def undescribed(table):
    table.tell_all({key: "" for key in table.told if key.startswith("about/")})
    return table


def test_a_life_opens_with_the_sentence_that_brought_it_in_and_quotes_those_that_name_it():
    book = small_book(
        [Subject("a", "figure", "Mrs. Abbot")],
        "It rained. By right of the kettle, Mrs. Abbot rules us all! Nobody minds.",
        "The roof fell in.\nMrs. Abbot mended it",
    )
    said = quoted(book, "Mrs. Abbot")
    assert said.opening.words == "By right of the kettle, Mrs. Abbot rules us all!"
    assert [words for _entry, words in said.quotes] == ["Mrs. Abbot mended it"]


def test_speech_with_no_stops_is_quoted_round_the_name():
    words = around("and then " * 100 + "Oda came " + "and so on " * 100, 900, 240)
    assert "Oda came" in words and len(words) <= 240 and words[0] == words[-1] == "…"


def test_whos_who_and_the_vault_say_who_the_ruler_was_as_the_table_did():
    empire = undescribed(sample_saga()[0])
    ruler = "Nobody else would climb the steps twice a night, so a girl called Oda did."
    assert f"### Oda the Lampkeeper\n\n*Figure*\n\n> {ruler}" in written(empire)
    assert f"> {ruler}" in vault(empire)["Figures/Oda the Lampkeeper.md"]


def test_whoever_a_card_asked_for_opens_with_its_answer_even_if_that_does_not_name_them():
    said = quoted(relatives.own_book(undescribed(sample_saga()[0])), "Marrec Tidewright")
    assert said.opening.words.startswith("He stood up in the fish market")


def test_a_description_comes_first_and_a_silent_life_opens_with_its_arrival():
    assert quoted(relatives.own_book(sample_saga()[0]), "Oda the Lampkeeper").opening is None
    book = relatives.own_book(finished("empire"))
    openings = {life.subject.name: next(by_game(life))[2].opening for life in book.lives}
    ours = {name: opening.words for name, opening in openings.items() if opening}
    assert any(name.split()[-1] in words for name, words in ours.items())


def test_the_index_does_not_print_one_line_under_every_name():
    assert written(sample_saga()[0]).count("A fire on a mudbank") == 1
    names = ["Ann Lee", "Bo Ray", "Cy Fay", "Di May"]
    book = small_book([Subject(name, "figure", name) for name in names], f"We were {', '.join(names)}.")
    assert FORMATS["md"].write(book).count("We were") == 1


def test_in_a_saga_one_person_or_house_has_one_life_and_one_note():
    empire, dynasty = sample_saga()
    text, notes = written(empire, others=[dynasty]), vault(empire, [dynasty])
    assert text.count("## Who’s Who") == 1
    for name in ("Oda the Lampkeeper", "The Reed People", "Issa of the Reeds"):
        assert text.partition("## Who’s Who")[2].count(f"### {name}\n") == 1
        assert sum(name in path and not path.startswith("Entries") for path in notes) == 1
    oda = notes["Figures/Oda the Lampkeeper.md"]
    assert "Smells of fish oil" in oda and "A hundred and twelve years old" in oda
    html = written(empire, "html", [dynasty])
    assert set(re.findall(r'href="#(at-[^"]+)"', html)) <= set(re.findall(r'id="(at-[^"]+)"', html))


def test_a_renamed_figure_keeps_one_life_and_namesakes_keep_their_own():
    first = small_book(
        [
            Subject("a", "figure", "Oda the Old", former_names=("Oda",)),
            *(Subject(key, "figure", "Tam") for key in "bc"),
        ]
    )
    second = small_book(
        [Subject("x", "figure", "Oda"), Subject("y", "figure", "Tam")], game="h", earlier=first.lives
    )
    whole = with_one_life_each(
        Book("", "", (), (), lives=first.lives + second.lives), {"g": "One", "h": "Two"}
    )
    assert [(life.subject.name, len(life.parts)) for life in whole.lives] == [
        ("Oda the Old", 2),
        *[("Tam", 1)] * 3,
    ]


def switches(page):
    found = re.findall(r'data-do="set-link" data-with="([^"]*)"', page.html)
    return [json.loads(unescape(each)) for each in found]


def test_a_removed_link_is_saved_left_out_of_every_export_and_can_come_back():
    tester, sentence = Tester(), "The whole coast stood on the Sea Wall and was quiet."
    tester.open(sample_saga()[0])
    wall = life_of(relatives.own_book(tester.table), "The Sea Wall")
    entry, before = wall.entries[-1], written(tester.table, "html")
    tester.tap("panel", name="story", tab="lately", mend=entry.headline.key)
    (switch,) = (each for each in switches(tester.page) if each["subject"] == wall.subject.key)
    tester.tap("set-link", **switch)

    saved = copied(tester.table)
    assert tester.device.logs[tester.open_game.slot] == saved.lines
    assert written(saved).count(sentence) == written(saved, "html").count(sentence) == 1
    assert "".join(vault(saved).values()).count(sentence) == 1
    assert "Set-aside" not in tester.page.html and 'aria-pressed="false"' in tester.page.html

    tester.tap("set-link", **next(it for it in switches(tester.page) if it["subject"] == wall.subject.key))
    assert written(tester.table, "html") == before


def test_a_name_in_lately_leads_to_a_life_that_began_in_an_earlier_game():
    tester = Tester()
    empire, dynasty = sample_saga()
    tester.open(empire)
    tester.open(dynasty)
    issa = life_of(relatives.own_book(dynasty), "Issa of the Reeds").anchor
    assert f'href="#/{issa}"' in tester.tap("panel", name="story", tab="lately").page.html
    page = tester.tap("follow-link", to=issa).page.html
    assert f'id="{issa}"' in page and "Reads old logbooks" in page


def test_a_leader_s_life_quotes_their_own_fall():
    quotes = quoted(relatives.own_book(sample_saga()[1]), "Lucky Corm").quotes
    assert [each.words for each in quotes] == ["Finds the only water in the mountain."]


def test_a_link_in_a_description_can_be_removed():
    tester = Tester()
    tester.open(sample_saga()[0])
    marrec = life_of(relatives.own_book(tester.table), "Marrec Tidewright")
    tester.type(marrec.subject.description.key, "Afraid of Oda.")
    tester.tap("follow-link", to=marrec.anchor)
    tester.tap(
        "set-link",
        **next(it for it in switches(tester.page) if it["words"] == marrec.subject.description.key),
    )
    assert "> Afraid of Oda." in vault(tester.table)["Figures/Marrec Tidewright.md"]


def test_a_place_lives_on_into_a_new_age_and_a_namesake_there_is_somebody_else():
    game = quiet_game()
    ford = game.add("city", name="Ford")
    game.add("character", name="Oda")
    game.optional("conclude").until("legacy").answer()
    tester = Tester()
    tester.open(game.table)
    tester.tap("begin-again", stands=ford, span="long")
    course = Course(tester.table.state, tester.table.chance)
    course.enter("character", "Oda", "edit", None)
    tester.table.enact(course.events)
    lives = relatives.whole_book(tester.table, [game.table]).lives
    parts = [(life.subject.name, len(life.parts)) for life in lives if life.subject.name in ("Ford", "Oda")]
    assert sorted(parts) == [("Ford", 2), ("Oda", 1), ("Oda", 1)]
