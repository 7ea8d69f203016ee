"""The reading edition holds all that the table told, and little else."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import count

import pytest

from game.app.games import rules_of
from game.app.sagas import relatives
from game.atlas.model.marks import HISTORY, Stamp
from game.chronicle import spotlight
from game.chronicle.book import Abridgement, Book, Chapter, Entry, Life, Passage, Plate
from game.chronicle.editions import in_edition
from game.chronicle.formats import FORMATS
from game.chronicle.life_quotes import by_game
from game.chronicle.pieces import Wishes
from game.chronicle.sentences import plain
from game.language import installed, speaking
from game.table.attachments import Recording
from game.table.random_play import seated_table
from tests.sagas import Parsed, finished, played_typing, sample_saga, written

GAMES = ("empire", "dynasty")
TOKEN = re.compile(r"Zq\d+x")


def reading(table, others=()):
    return in_edition(relatives.whole_book(table, others), "reading")


def text_of(html):
    return Parsed(re.sub(r"(?s)<(style|script|svg)\b.*?</\1>", "", html).replace("<", " <")).text


@cache
def typed(game):
    numbers = count()
    return played_typing(seated_table(rules_of(game), 4, "editions"), lambda: f"Zq{next(numbers)}x")


def entry(year, text="", headline="", facts=(), recordings=()):
    return Entry(
        year,
        f"Year {year}",
        "The card’s title",
        Passage(f"{year}/headline", headline, ""),
        (Passage(f"{year}/told", text, "", recordings=recordings),),
        ("Wealth rose to 3.",),
        note=("9 of Clubs",),
        prompt="What came?",
        year=year,
        anchor=f"at-{year}",
        abridgement=Abridgement(facts, "", keeps_prompt=False),
    )


def book_of(*chapters, marks=()):
    return Book("Title", "", (), tuple(Chapter(f"C{n}", c) for n, c in enumerate(chapters)), marks=marks)


def paragraphs(book):
    return FORMATS["md"].write(book).partition("## C0\n\n")[2].partition("\n\n---")[0].split("\n\n")


def test_the_table_s_own_words_are_at_least_half_of_the_sample_empire():
    empire = sample_saga()[0]
    told = [words.said for each in reading(empire).entries() for words in (each.headline, *each.passages)]
    page = written(empire, "html", edition="reading")
    story = text_of(page[: page.rindex("Who’s Who</h2>")])
    ours_and_theirs, theirs = (re.findall(r"\w+", text) for text in (story, " ".join(told)))
    assert not Counter(theirs) - Counter(ours_and_theirs)
    assert len(theirs) >= len(ours_and_theirs) / 2


@pytest.mark.parametrize("kind", ["md", "html"])
@pytest.mark.parametrize("game", GAMES)
def test_nothing_that_was_typed_is_missing(game, kind):
    full, short = (set(TOKEN.findall(written(typed(game), kind, edition=e))) for e in ("full", "reading"))
    assert short == full and len(full) > 20


def test_told_words_stand_alone_and_the_prompt_and_one_line_stand_in_for_none():
    book = book_of((entry(1, "A goat.", "Silver", ("A mine.",)), entry(2, facts=("A city was founded.",))))
    assert paragraphs(book) == [
        "### Year 1: Silver", "> A goat.", "### Year 2", "*What came?*", "A city was founded.",
    ]  # fmt: skip


def test_a_recording_that_was_not_written_down_keeps_its_prompt_and_shows_its_length():
    voice = Recording(f"{0:016}.webm", 75, "Ines")
    book = book_of((entry(1, recordings=(voice,)),))
    assert paragraphs(book) == ["### Year 1", "*What came?*", "*Ines · Told aloud · 1:15*"]
    for voices in (frozenset(), frozenset([voice.file])):
        assert "1:15" in text_of(FORMATS["html"].write(book, Wishes(voices)))


def test_turns_with_nothing_to_say_fold_into_a_neighbour():
    book = book_of((entry(1), entry(2, "Rain."), entry(3), entry(4, "Sun."), entry(5)), (entry(6), entry(7)))
    dates = [each.dates for each in in_edition(book, "reading").entries()]
    assert dates == ["Year 1 – Year 3", "Year 4 – Year 5", "Year 6 – Year 7"]


def test_a_game_that_says_nothing_of_editions_keeps_its_questions_and_facts():
    plain_entries = (replace(each, abridgement=Abridgement()) for each in (entry(1, "Yes."), entry(2)))
    assert paragraphs(book_of(tuple(plain_entries))) == [
        "### Year 1: The card’s title", "*What came?*", "> Yes.",
        "### Year 2: The card’s title", "*What came?*", "Wealth rose to 3.",
    ]  # fmt: skip


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("game", GAMES)
def test_no_heading_is_empty_and_no_stop_is_doubled(game, language):
    for table in (finished(game), typed(game), seated_table(rules_of(game), 4, "new")):
        with speaking(installed()[language]):
            text = written(table, edition="reading")
        assert not re.findall(r"(?m)^(#{2,3}) .*\n\n(?:\1 |## |---)|^#+ *$|,[.,]|[!?.]\.(?!\.) ", text)


@pytest.mark.parametrize("game", GAMES)
def test_a_silent_game_has_no_arithmetic_and_no_card_names(game):
    table = finished(game)
    story = written(table, edition="reading").partition("## Who’s Who")[0]
    figures = r"Wealth|Happiness|strength|points|\w+ to (none|one|two)\b[,.]"
    assert not re.search(figures, "\n".join(re.findall(r"(?m)^[^*].*", story)))
    assert "Bids:" not in story and "of Hearts" not in story
    titles = [card.title for each in relatives.own_book(table).entries() for card in each.cards]
    assert not [title for title in titles if title in story]


def test_every_link_in_a_saga_s_reading_edition_leads_somewhere():
    for table, *others in (sample_saga(), [finished("dynasty")]):
        page = written(table, "html", others, "reading")
        assert set(re.findall(r'href="#([^"]+)"', page)) <= set(re.findall(r' id="([^"]+)"', page))


def test_a_scene_tells_who_wanted_what_what_each_planned_and_what_came_of_it():
    scene = next(each for each in reading(sample_saga()[1]).entries() if each.date == "Scene 2")
    parts = [part.said if isinstance(part, Passage) else plain(part.line) for part in scene.body]
    assert list(filter(None, parts)) == [
        "Madam Assay, of the Silver Company, came looking for Sister Wren, of the Ashen Sisters. "
        "Power, said the Silver Company, should be theirs: “We already pay for the oil.”",
        "Twelve clerks collapse on the step, in alphabetical order.",
        "Start a fire at the front gate. The real harm comes in at the back.",
        "Wait for the biggest audience and make fools of them.",
        "Wren wipes the paint off them to great applause, "
        "while the auditors leave by the back with the deeds.",
        "By a hair, the Silver Company prevailed. It ended in prison for Sister Wren of the Ashen Sisters.",
        "Arrested for touching a clerk.",
    ]


def plates_of(book):
    return [block for chapter in book.chapters for block in chapter.blocks if isinstance(block, Plate)]


def test_a_map_appears_only_when_it_has_changed_and_says_what_is_new():
    fort, mill, inn = (
        Stamp(id=str(n), x=200 * n, y=300, stamp="castle", name=name)
        for n, name in enumerate(("The Fort", "The Mill", "Inn"), 1)
    )
    maps = [(fort,), (fort,), (fort, mill), (mill, inn), (mill, inn)]
    book = book_of(*((entry(n, "Words."), Plate(str(n), marks)) for n, marks in enumerate(maps)))
    shown = [(p.caption, p.news, p.new, p.full_page) for p in plates_of(in_edition(book, "reading"))]
    assert shown == [
        ("0", "", (), False),
        ("2", "New: the Mill.", (mill,), False),
        ("3", "New: Inn. Gone: the Fort.", (), True),
    ]
    assert len(plates_of(in_edition(book, "full"))) == len(maps)
    assert spotlight.view_box(spotlight.lights([mill])) == "0 60 1000 480"


def test_what_history_drew_by_itself_earns_only_the_last_map():
    fort, *grown = (Stamp(id=str(n), x=200, y=300, stamp="castle", about=HISTORY * bool(n)) for n in range(3))
    maps = [(fort,), (fort, grown[0]), (fort, *grown)]
    book = book_of(*((entry(n, "Words."), Plate(str(n), marks)) for n, marks in enumerate(maps)))
    assert [each.caption for each in plates_of(in_edition(book, "reading"))] == ["0", "2"]


def test_a_book_with_a_map_and_no_plates_ends_on_its_map():
    marks = (Stamp(id="1", x=200, y=300, stamp="castle"),)
    [plate] = plates_of(in_edition(book_of((entry(1, "Words."),), marks=marks), "reading"))
    assert (plate.marks, plate.full_page) == (marks, True)


def test_a_saga_has_one_map_of_its_scenes_and_one_full_page():
    empire, dynasty = sample_saga()
    plates = plates_of(reading(empire, [dynasty]))
    assert [sorted(int(label) for _, label in each.pins) for each in plates if each.pins] == [[*range(1, 13)]]
    assert [each.full_page for each in plates] == [False] * (len(plates) - 1) + [True]


def test_a_leader_who_survived_is_not_listed_under_another_s_fall():
    table = sample_saga()[1]
    for each in relatives.own_book(table).entries():
        for words in (each.headline, *each.written):
            if "/fall/" not in words.key:
                table.tell(words.key, "")
    for edition in ("reading", "full"):
        lives = written(table, edition=edition).partition("## Who’s Who")[2].split("### ")
        under = {life.partition("\n")[0] for life in lives if "Finds the only water" in life}
        assert under <= {"Lucky Corm"} and any(life.startswith("Young Pell") for life in lives)


def test_a_life_of_which_nothing_was_said_is_only_a_name():
    places = written(sample_saga()[0], edition="reading").partition("## Places")[2]
    assert "### The Far Light" in places and "### Eels" not in places and " · Eels · " in places


def test_the_final_map_follows_the_ending():
    *_, last = reading(sample_saga()[0]).chapters
    assert last.title == "The Legacy" and last.blocks[-1].full_page


def test_the_index_has_no_figures_and_sends_nobody_to_the_founding_or_to_a_silent_turn():
    index = written(sample_saga()[0], edition="reading").partition("## Who’s Who")[2]
    assert "Wrecker Fleet" in index and "strength" not in index and "See At first" not in index
    book = reading(finished("empire"))
    printed = {each.anchor: plain(each.facts).lower() for each in book.entries()}
    lives = [life for each in book.appendices for life in each.blocks if isinstance(life, Life)]
    sent = [(life, each) for life in lives for each in next(by_game(life))[2].others]
    assert sent and all(life.subject.name.lower() in printed[each.anchor] for life, each in sent)


def test_a_leader_is_described_once():
    counts = [written(sample_saga()[1], edition=e).count("Bites every coin") for e in ("reading", "full")]
    assert counts == [1, 2]


def test_a_recording_names_its_teller_only_if_the_margin_does_not():
    voices = tuple(Recording(f"{n:016}.webm", 5, name) for n, name in enumerate(("Ines", "Femi")))
    page = text_of(FORMATS["html"].write(book_of((replace(entry(1, recordings=voices), teller="Ines"),))))
    assert (page.count("Ines"), page.count("Femi")) == (1, 1)
