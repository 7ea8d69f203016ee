"""A Story Synth spreadsheet and a plain list are read as meant, and nothing else is taken for one."""

import csv
import io
import json
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from game.app.decks.own_decks import read_deck
from game.cli import main
from game.decks import files
from game.decks.problems import BadDeck
from game.language import installed, speaking
from game.prompts import markup
from game.prompts.cards import dealt
from game.prompts.deck import LAYOUT, example
from game.table.chance import Chance
from tests.spreadsheets import as_csv, grid_of

FERRY = Path(__file__).with_name("the-last-ferry.csv")
GRID = list(csv.reader(io.StringIO(FERRY.read_text("utf-8"))))
QUESTIONS = [
    "Who, if anyone, waits for you?",
    "What did you lose; and where?",
    "Option, or duty?",
    "¿Por qué?",
]


def game_of(data):
    layout, game, *_ = read_deck(data)
    assert layout is LAYOUT
    return game


def texts(data):
    return [card.text for card in game_of(data).cards]


def problems(data):
    with pytest.raises(BadDeck) as caught:
        read_deck(data)
    return [str(problem) for problem in caught.value.problems]


def test_the_ferry():
    _, game, _, remarks = read_deck(FERRY.read_bytes())
    assert (game.title, game.byline) == ("The Last Ferry", "A test sheet")
    assert game.cards[5].text == "You know the ferryman.\n\nFrom where?"
    orders = {dealt(game, Chance(str(seed))) for seed in range(20)}
    assert len(orders) > 10 and {order[:2] for order in orders} == {(0, 1)}
    assert {tuple(game.cards[place].heading for place in order) for order in orders} == {
        (*["How to play"] * 2, *["The quay"] * 3, *["Midstream"] * 2, "The far bank")
    }
    assert remarks == ("Left out: styles (“style”), pictures (“coverImage”) and widgets (“diceRoller”).",)


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize(
    "top",
    [[GRID[0]], [["number", "title", "text", "back"]], [["Notes"]], [[""] * 4], [["Ours"], [], GRID[0]]],
)
def test_separators_encodings_and_the_first_row_make_no_difference(top, delimiter):
    assert game_of(as_csv(top + GRID[1:], "utf-16", delimiter=delimiter)) == game_of(FERRY.read_bytes())


@pytest.mark.parametrize("format_", files.FORMATS)
def test_what_is_written_reads_back_with_nothing_to_remark(format_):
    ferry = game_of(FERRY.read_bytes())
    odd = replace(ferry.cards[0], text="- one\n  - two; =three", back='"Quoted"')
    for game in (example(), replace(ferry, cards=(odd, *ferry.cards[2:6]), draws=(), last_card="-3")):
        assert read_deck(files.write(LAYOUT, game, format_).encode())[1:] == (game, (), ())


@pytest.mark.parametrize(
    ("location", "counts"),
    [("3", {3}), ("99", {8}), ("-3", {5}), ("-99", {1}), ("0.25", {6, 7, 8}), ('"0,5"', {4, 5, 6, 7, 8})],
)
@pytest.mark.parametrize("ending", ["", "2,,The end"])
def test_the_last_card_comes_where_it_is_put(location, counts, ending):
    rows = "".join(f"1,,Question {n}?\n" for n in range(8))
    game = game_of(f"a,b,c\noption,setLastCardLocation,{location}\n0,,Rules\n{rows}{ending}")
    deals = [Counter(game.cards[place].deck for place in dealt(game, Chance(str(n)))) for n in range(60)]
    assert {deal[1] for deal in deals} == counts
    assert {(deal[0], deal[2]) for deal in deals} == {(1, bool(ending))}


@pytest.mark.parametrize("between", ["\n", "\r\n\r\n"])
@pytest.mark.parametrize(
    "mark",
    ["", "{n}. ", "{n}) ", "({n}) ", "{n}.\t", "{n}\t", "{n}, ", "{n};", "{n} - ", "1. ", "- ", "•", "* "],
)
def test_a_list_loses_only_its_numbers_and_bullets(mark, between):
    lines = (mark.format(n=n) + question for n, question in enumerate(QUESTIONS, 1))
    assert texts(between.join(lines).encode()) == QUESTIONS


@pytest.mark.parametrize(
    "lines",
    [
        ["1, 2, or 3 wishes?", "3 ships came; which sank?", "1.5 million left. Where to?", "*Who* stayed?"],
        ["Suit, rank, title, or name?", "Which number, text, title?"],
        ['"Mercy," she says. Why?', 'Who said "no?', "What then?"],
        ["describe your first home", "name a thing you lost"],
        ["Name your price", "Who pays it?"],
        ["誰が待っていますか？", "何を失いましたか？"],
        ["Only this?"],
    ],
)
def test_a_list_keeps_each_line_as_it_is(lines):
    assert texts("\n".join(lines)) == lines


def test_a_list_from_a_page_has_its_title_and_its_wrapped_lines_joined():
    game = game_of("The Wake\n1. Who came all the way from\nLisbon?\n2. Who stayed home?\nWhy?\n3. Who sang?")
    assert game.title == "The Wake"
    assert [card.text for card in game.cards][:2] == [
        "Who came all the way from Lisbon?",
        "Who stayed home? Why?",
    ]
    assert texts("What did you\nleave behind?\nWho paid?") == ["What did you leave behind?", "Who paid?"]
    assert texts(as_csv([["Question"], *([each] for each in QUESTIONS)])) == QUESTIONS


@pytest.mark.parametrize(
    "pasted",
    [
        "Who came from\nLisbon?\nWho left?\nWho sang?",
        "Who came\nfrom Lisbon?\n\n- 2 -\n\nWho left?\nPage 2 of 2\nWho sang?",
        "1. Who came\n\n7\n\nfrom Lisbon?\n2. Who left?\n3. Who sang?",
        "1.\nWho came from Lisbon?\n2.\nWho left?\n3.\nWho sang?",
        "1 Who came from\nLisbon?\n2 Who\nleft?\n3 Who\nsang?",
        "1. Who came from Lisbon? 2. Who left? 3. Who sang?",
        "Set I\n1. Who came from Lisbon?\nThe kitchen\n2. Who left?\n3. Who sang?",
        "Part one:\nWho came from Lisbon?\nPart two:\nWho left?\n## Later\nWho sang?",
        "i. Who came from Lisbon?\nii. Who left?\niii. Who sang?",
        "Question 1: Who came from Lisbon?\nQ: Who left?\n-Who sang?",
        'No,Question\n1,"Who came from Lisbon?"\n2,Who left?\n3,Who sang?',
    ],
)
def test_what_a_page_adds_to_a_list_is_no_question(pasted):
    assert (texts(pasted), game_of(pasted).title) == (["Who came from Lisbon?", "Who left?", "Who sang?"], "")


@pytest.mark.parametrize(
    ("pasted", "first"),
    [
        ("Si todo acaba,\n¿a quién llamas?\n¿Quién se fue?", "Si todo acaba, ¿a quién llamas?"),
        ("¿Por qué odias a\nMaría?\n¿Quién se fue?", "¿Por qué odias a María?"),
        ("You meet her.\nWhy?\n\nYou fall.\nWhere?\n\nWho sang?", "You meet her. Why?"),
        ("Who?\nWhy?\n\n" + "You meet\nher.\nWhy?\n\n" * 4, "Who? Why?"),
        ("1. You meet her.\nWhy?\nWhere?\n2. Who sang?", "You meet her. Why? Where?"),
        ("1. Who is well-\nknown?\n2. Who sang?", "Who is well-known?"),
        ('"You know him.\n\nFrom where?"\nWho sang?', "You know him.\n\nFrom where?"),
        ("Name your price\nWho pays it?\nWho sang?", "Name your price"),
        ("Say where you come from\nWho pays it?", "Say where you come from"),
        ("Who came?\nWho left?\n\nWho sang?\nWho wept?\n\nWhy?", "Who came?"),
    ],
)
def test_a_question_is_all_its_lines_and_no_more(pasted, first):
    assert texts(pasted)[0] == first


def test_what_stands_above_a_list_is_its_title_byline_and_instructions():
    game = game_of("The Wake\nby Ann Lee\nTake turns to\nanswer.\n1. Who came?\n2. Who left?")
    assert (game.title, game.byline) == ("The Wake", "by Ann Lee")
    assert [(card.deck, card.text) for card in game.cards][:2] == [
        (0, "Take turns to answer."),
        (1, "Who came?"),
    ]
    for between in ("\n", "\n\n"):
        assert game_of(between.join(["El velorio", "¿Quién vino?", "¿Quién se fue?"])).title == "El velorio"
    assert read_deck("Set I\n1. Who?\nSet II\n2. Why?").remarks == (
        "Left out: headings (“Set I”, “Set II”).",
    )


@pytest.mark.parametrize(
    "row", ["1,,Who, then?", 'option,cardsDrawnPerDeck,"1,,1"', "option,setLastCardLocation,100%"]
)
def test_a_row_that_could_mean_two_things_is_refused(row):
    assert problems(f"deck,header,body,back\n{row}\n1,,Why?\n1,,How?")[0].startswith("Row 2, column C")


@pytest.mark.parametrize("game", ["empire", "dynasty"])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_deck_with_a_slip_is_never_a_game(game, delimiter):
    header, *cards = grid_of(game)
    for grid in (
        cards,
        cards[5:7],
        [[name + "x" for name in header], *cards],
        [row[1:] for row in (header, *cards)],
        [row[::-1] for row in cards],
    ):
        with pytest.raises(BadDeck) as caught:
            read_deck(as_csv(grid, delimiter=delimiter))
        assert not caught.value.of_a_game


@pytest.mark.parametrize(
    "text",
    ["topic,question\nLove,Who?\nWar,Why?", "Dear Ann", "<html>\n<p>Hello there you</p>", "a = 1\nb = 2"],
)
def test_other_texts_are_no_list(text):
    assert "does not look like" in problems(text)[0]


def test_the_largest_game_reads_back_with_its_options():
    game = replace(example(), cards=example().cards[2:3] * 500)
    assert game_of(files.write(LAYOUT, game, "csv")) == game
    assert "over 500 cards" in problems(files.write(LAYOUT, game, "csv") + "1,,One more?")[0]


def test_any_jumble_is_refused_or_gives_a_game_that_reads_back_and_shows_only_our_tags():
    luck, games = Random(1), 0
    pieces = [
        *',,;\t\n\n\n"*_#-=<>&![]{}01 ',
        "Who?",
        "1,",
        "option,",
        "license,",
        "1. ",
        "<li>",
        "<b>",
        "</p>",
        "<svg>",
    ]
    for _ in range(400):
        text = luck.choice(["", "a,b,c\n1,,", "Who?\n"]) + "".join(
            luck.choices(pieces, k=luck.randint(1, 14))
        )
        assert not re.search(r"<(?!/?(p|em|strong|ul|ol|li|br)( start=.\d+.)?>)", markup.as_html(text))
        try:
            game = game_of(text)
        except BadDeck:
            continue
        games += 1
        assert game_of(files.stored(LAYOUT, game)) == game, text
    assert games > 50


def test_every_fault_is_given_with_its_place():
    found = problems(
        "deck,header,body,back\noption,cardsDrawnPerDeck,some\noption,setLastCardLocation,1.5\n"
        f'one,,Who?\n1,,,Only a back\n1,,{"x" * 4001}\n1,,Who,what,why\n1,,"Open\n1,,Sound?\n2,,End\n'
    )
    assert [each.partition(":")[0] for each in found] == [
        "Row 2, column C (draws)",
        "Row 3, column C (last card)",
        "Row 4, column A (deck)",
        "Row 5, column C (text)",
        "Row 6, column C (text)",
        "Row 7, column E",
        "Row 8, column C (text)",
    ]
    assert problems("Who?\n\n" + "x " * 3000 + "?")[0].startswith("Line 3, text: This has 6,001")
    assert "go by position" in problems(as_csv([row[::-1] for row in GRID]))[0]
    assert "501 questions" in problems("Who is it?\n" * 501)[0]
    assert "deck 1" in problems("deck,header,body\n0,,Rules\n0,,More rules")[0]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("order,Phase 1,Phase 2\n0,Rules,\n1,Who?,Why?\n1,What?,How?", "Phases format"),
        ("order,a,b\noption,generatorRowLayout,1\n1,Who?,Why?", "Generator format"),
        ("order,public,Player 1,Player 2\n0,Rules\n1,All,Mine,Yours", "Secrets format"),
        ("time,a,b\n0,Rules\n60,Go\n300,Stop", "Timed format"),
        ("order,a,b,c,d,e\n1,A,B,C,D,E\n1,F,G,H,I,J", "more columns"),
    ],
)
def test_another_format_is_named(text, named):
    assert named in problems(text)[0]


def test_the_command_prints_it(capsys):
    assert main(["deck", "check", str(FERRY)]) == 0
    out, said = capsys.readouterr()
    printed = json.loads(out)
    assert (printed["game"], printed["title"], len(printed["cards"])) == ("prompts", "The Last Ferry", 10)
    assert "diceRoller" in said


def test_the_spanish_example_has_the_same_shape():
    def shape():
        return example().draws, [(c.deck, bool(c.back), c.text.count("|")) for c in example().cards]

    english = shape()
    with speaking(installed()["es"]):
        assert (example().title, shape()) == ("La última noche", english)


@pytest.mark.parametrize(
    ("source", "html", "text"),
    [
        (
            "You *may* **pass**.\n\nOr not.",
            "<p>You <em>may</em> <strong>pass</strong>.</p><p>Or not.</p>",
            None,
        ),
        ("- a\n- b\n\n3. c", '<ul><li>a</li><li>b</li></ul><ol start="3"><li>c</li></ol>', "• a\n• b\n3. c"),
        ("<b onclick=x>Two</b> to<br>six", "<p><strong>Two</strong> to<br>six</p>", "Two to\nsix"),
        ("<script>x()</script><style>a{}</style>Hi", "<p>Hi</p>", "Hi"),
        (
            "![a](http://x/y)<img src=x onerror=y>[Go](javascript:x) [on](http://x)",
            None,
            "[Go](javascript:x) on",
        ),
        (
            "I am <your name> & 1 < 2",
            "<p>I am &lt;your name&gt; &amp; 1 &lt; 2</p>",
            "I am <your name> & 1 < 2",
        ),
        ("</div></ul><li><i>Open", "<ul><li><em>Open</em></li></ul>", "• Open"),
    ],
)
def test_markdown_gives_emphasis_lists_and_paragraphs_and_no_more(source, html, text):
    assert markup.as_html(source) == (html or f"<p>{text}</p>")
    assert text is None or markup.as_text(source) == text
