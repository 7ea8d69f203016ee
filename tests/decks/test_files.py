"""Each game's deck, saved as people really save it."""

import csv
import io
import json
from dataclasses import replace
from random import Random

import pytest

from game.app.decks.own_decks import layout_of, read_deck
from game.app.games import rules_of
from game.decks import files, limits
from game.decks.layout import Column, Layout
from game.decks.problems import BadDeck
from game.table.codec import decode, encode
from tests.games import WITH_DECKS
from tests.spreadsheets import as_csv, changed, clean, exported, grid_of, problems


def each_cell(grid, columns, change):
    places = [n for n, name in enumerate(grid[0]) if name in columns]
    return [
        grid[0],
        *([change(cell) if n in places else cell for n, cell in enumerate(row)] for row in grid[1:]),
    ]


def respelt(grid, columns, **spellings):
    return each_cell(grid, columns, lambda cell: spellings.get(cell, cell))


KEYWORDS = ("suit", "rank", "prompt", "number", "deadly", "effects", "looks back")
FORMS = {
    "semicolons": lambda g: as_csv(g, delimiter=";"),
    "tabs": lambda g: as_csv(g, delimiter="\t"),
    "a sep line": lambda g: b"sep=;\r\n" + as_csv(g, delimiter=";"),
    "a byte-order mark before a quote": lambda g: as_csv(g, "utf-8-sig", quoting=csv.QUOTE_ALL),
    "UTF-16": lambda g: as_csv(g, "utf-16", delimiter="\t"),
    "UTF-16 LE without a mark": lambda g: as_csv(g, "utf-16-le"),
    "UTF-16 BE without a mark": lambda g: as_csv(g, "utf-16-be"),
    "Windows-1252": lambda g: as_csv(g, "cp1252", delimiter=";"),
    "LF": lambda g: as_csv(g, lineterminator="\n"),
    "CR": lambda g: as_csv(g, lineterminator="\r"),
    "no last line end": lambda g: as_csv(g).rstrip(),
    "headings in capitals": lambda g: as_csv([[f" {h.upper().replace(' ', '_')}\xa0" for h in g[0]], *g[1:]]),
    "keywords in capitals": lambda g: as_csv(each_cell(g, KEYWORDS, lambda c: f"  {c.upper()} ")),
    "spaces round quotes": lambda g: as_csv(g, quoting=csv.QUOTE_ALL).replace(b'","', b'" , "'),
    "columns reversed": lambda g: as_csv([row[::-1] for row in g]),
    "rows reversed": lambda g: as_csv([g[0], *g[:0:-1]]),
    "extra columns": lambda g: as_csv([["", *g[0], "Notes", "#"], *(["7", *r, "a, b", ""] for r in g[1:])]),
    "empty rows": lambda g: as_csv([line for row in g for line in ([], [""] * 9, [" "], row)]),
    "a title": lambda g: as_csv([["Our cards; suit, text"], ["Spring", "draft 2"], [], *g], delimiter=";"),
    "a remark and the header again": lambda g: as_csv([*g[:9], ["# Checked, so far"], g[0], *g[9:]]),
    "line breaks": lambda g: as_csv(each_cell(g, ("title", "text"), lambda c: c.replace(" ", "\r\n"))),
    "an effect a line": lambda g: as_csv(each_cell(g, ("effects",), lambda c: c.replace("; ", "\n"))),
    "no-break spaces": lambda g: as_csv([[cell.replace(" ", "\xa0") for cell in row] for row in g]),
    "letters for ranks": lambda g: as_csv(respelt(g, ("rank",), Jack="J", Queen="q", King="king", Ace="A")),
    "pips": lambda g: as_csv(respelt(g, ("suit",), Hearts="♥\ufe0f", Clubs="♣", Diamonds="♢", Spades="s")),
    "TRUE": lambda g: as_csv(respelt(g, ("deadly",), yes="TRUE", no="FALSE")),
    "x": lambda g: as_csv(respelt(g, ("deadly",), yes="x", no="")),
    "numbers as a spreadsheet formats them": lambda g: as_csv(
        respelt(g, ("rank", "number"), **{"2": "2.0", "3": "03", "4": "4,00", "5": "5E+00", "6": "'6"})
    ),
    "a code fence": lambda g: b"```csv\n" + as_csv(g) + b"```\n",
}
JSON_FORMS = {
    "a bare list": lambda d: json.dumps(d["cards"]).encode(),
    "UTF-16": lambda d: json.dumps(d, ensure_ascii=False).encode("utf-16"),
    "keys in capitals": lambda d: json.dumps(
        [{k.upper(): v for k, v in c.items()} for c in d["cards"]]
    ).encode(),
    "blanks left out": lambda d: json.dumps([{k: v for k, v in c.items() if v} for c in d["cards"]]).encode(),
    "nulls": lambda d: json.dumps([{k: v or None for k, v in c.items()} for c in d["cards"]]).encode(),
    "comments and last commas": lambda d: (
        b"// Ours\n" + json.dumps(d).encode().replace(b'"}', b'", /* " */ }')
    ),
}


@pytest.mark.sampled(16)
@pytest.mark.parametrize("game", WITH_DECKS)
@pytest.mark.parametrize("form", FORMS)
def test_a_spreadsheet_reads_the_same_as_a_clean_one(game, form):
    assert read_deck(FORMS[form](grid_of(game)))[:2] == (layout_of(game), clean(game))


@pytest.mark.parametrize("game", WITH_DECKS)
@pytest.mark.parametrize("form", JSON_FORMS)
def test_json_reads_the_same_as_a_clean_one(game, form):
    assert read_deck(JSON_FORMS[form](json.loads(exported(game, "json"))))[1] == clean(game)


def test_cells_reach_the_right_fields():
    grid = changed(grid_of("dynasty"), 28, deadly="X", title="Écu d’or", text="« Oui\xa0? » // 5 €")
    scheme = read_deck(as_csv(grid, "cp1252"))[1].scheme("sway-11")
    assert (scheme.deadly, scheme.title, scheme.text) == (True, "Écu d’or", "« Oui\xa0? » // 5 €")


def test_everything_wrong_is_reported_at_once_by_row_and_column():
    grid = grid_of("dynasty")
    grid = changed(changed(grid, 3, deadly="perhaps", title=""), 6, suit="Might")
    grid = changed(changed(grid, 20, text="#NAME?"), 49, number="15")
    found = problems(as_csv([["Our deck"], [], *changed(grid, 2, text="Two\nlines")]))
    assert [problem.where for problem in found] == [
        "Row 5, column C (deadly)",
        "Row 5, column D (title)",
        "Row 8, column A (suit)",
        "Row 22, column E (text)",
        "Row 51, column B (number)",
    ]
    assert found[0].what == "“perhaps” is not understood. Write yes or no."
    assert found[4].what.startswith("Row 50 is Subterfuge 15 too.")


def with_line(number, line):
    lines = as_csv(grid_of("dynasty")).split(b"\r\n")
    return b"\n".join([*lines[: number - 1], line, *lines[number:]])


def with_entry(**entry):
    cards = json.loads(exported("dynasty", "json"))["cards"]
    return json.dumps([cards[0] | entry, *cards[1:]]).encode()


def titled(title, encoding):
    grid = [[cell.encode("ascii", "ignore").decode() for cell in row] for row in grid_of("dynasty")]
    return as_csv(changed(grid, 2, title=title), encoding)


BAD = {
    "Row 2, column L: “then strike” lies beyond": lambda: with_line(
        2, b"strength,1,no,Wall,Wait,,,,,,, then strike"
    ),
    "Row 49, column E (text): A quotation mark": lambda: with_line(49, b'subterfuge,16,no,Cut,"Dig up the'),
    "Row 2, column E (text): A quotation mark": lambda: with_line(
        2, b'strength,1,no,A,"Say "no" now, twice"'
    ),
    "Row 3: “the rest” stands alone": lambda: with_line(2, b"strength,1,no,Wall,Half and\nthe rest"),
    "Row 1, column F: “text” is here twice": lambda: with_line(1, b"suit,number,deadly,title,text,Text"),
    "Row 1, column C: “daedly” is not a heading": lambda: with_line(1, b"suit,number,daedly,title,text"),
    "There is no column headed “number”": lambda: b"suit,deadly,title\nsway,no,Ours",
    "Row 2, column D (title): Some letters": lambda: titled("It’s".encode().decode("cp1252"), "utf-8"),
    "Row 2, column E (text): Some letters": lambda: with_line(2, "strength,1,no,A,caf\ufffd".encode()),
    "(U+0000)": lambda: titled("a\0b", "utf-8"),
    "201 characters, and 200 is the most": lambda: titled("x" * 201, "utf-8"),
    "400,001 characters": lambda: with_entry().replace(
        b'"text": "', ('"text": "a' + "\u0301\u0316" * 200_000 + '", "was": "').encode(), 1
    ),
    "in an old encoding": lambda: titled("Leçon", "mac-roman") + b" " * (len(titled("", "ascii")) % 2),
    "a picture": lambda: b"\x89PNG\r\n",
    "Row 2, column E (text): This has 200,000": lambda: with_line(2, b"strength,1,no,A," + b"x" * 200_000),
    "Excel, Numbers": lambda: b"PK\x03\x04" + bytes(99),
    "not a text file": lambda: Random(1).randbytes(3000),
    "is empty": lambda: b"\xef\xbb\xbf \r\n",
    "does not look like a deck": lambda: b"name,age\nAda,36\n",
    "over 1 MB": lambda: b" " * (limits.FILE_BYTES + 1),
    "over 500 rows": lambda: as_csv(grid_of("dynasty") + grid_of("dynasty")[1:] * 10),
    "over 200,000 cells": lambda: b"," * 300_000,
    "in every save": lambda: as_csv(each_cell(grid_of("dynasty"), ("text",), lambda cell: "龍" * 2000)),
    "nested more than": lambda: b"[" * 100_000,
    "cut off": lambda: exported("dynasty", "json")[:900].encode(),
    "Line 2, column 1: This is not valid JSON": lambda: b'{"cards"\n[]}',
    "a saved game": lambda: b'{"app":"regnal","format":1,"games":[]}',
    "Its “game” is “empire”": lambda: exported("dynasty", "json").replace('"dynasty"', '"empire"').encode(),
    "Entry 1, title: This should be text": lambda: with_entry(title={"en": "Wall"}),
    "Entry 1, text: This holds a character": lambda: with_entry(text="\ud800"),
    "Entry 1, title: “title” is here twice": lambda: with_entry().replace(
        b'"title"', b'"title":"A","title"', 1
    ),
    "Entry 1, number: “9999": lambda: with_entry().replace(b": 1,", b": " + b"9" * 9000 + b",", 1),
}


@pytest.mark.parametrize("words", BAD)
def test_a_bad_file_is_refused_for_its_own_cause(words):
    assert words in str(problems(BAD[words]())[0])


@pytest.mark.parametrize(
    "words", ['"Mercy" they call it', 'A 7" blade', 'Say "no", then "yes"', '"A" or "B"']
)
def test_copied_cells_keep_their_quotation_marks(words):
    text = "\n".join(map("\t".join, changed(grid_of("dynasty"), 2, text=words)))
    assert read_deck(text).deck.schemes[0].text == words


def test_an_unclosed_quotation_mark_hides_no_later_problem():
    data = with_line(2, b'strength,1,no,"Two\nlines","Dig in').replace(b"sway,1,", b"swy,1,")
    assert [each.where for each in problems(data)] == [
        "Row 2, column E (text)",
        "Row 18, column A (suit)",
    ]


def _pairs(rows):
    cards = tuple((row.text("title", 40, required=True), row.text("text", 99)) for row in rows.cards)
    rows.check()
    return cards


@pytest.mark.parametrize("format_", files.FORMATS)
def test_a_deck_may_have_two_columns(format_):
    layout = Layout("tiny", "", (Column("title", ""), Column("text", "")), _pairs, iter)
    deck, known = (("Rain", "=Who, then?"), ("Sun", "")), [layout, *map(layout_of, WITH_DECKS)]
    assert files.read(files.write(layout, deck, format_).encode(), known) == (layout, deck, (), ())
    assert files.read(exported("dynasty", format_).encode(), known).deck == clean("dynasty")


def test_a_missing_column_is_one_problem():
    assert len(problems(as_csv([row[1:] for row in grid_of("dynasty")]))) == 1


def test_the_csv_is_as_excel_wants_it():
    data = exported("empire", "csv").encode()
    assert data.startswith(
        b"\xef\xbb\xbfsuit,rank,prompt,title,text,effects,looks back,stamps,gist,"
        b"follow-up,themes,gentle title,gentle text,gentle follow-up\r\n"
    )
    assert data.count(b"\n") == data.count(b"\r\n") == 1 + 4 + 98


RISKY = [*"=+-@＝'\";,|#/ aé龍ש", "# ", "; ", "SUM(1)"]


@pytest.mark.parametrize("seed", range(12))
def test_no_exported_cell_is_a_formula_and_every_one_comes_back(seed):
    luck = Random(seed)
    texts = [" ".join("".join(luck.choices(RISKY, k=luck.randint(1, 8))).split()) for _ in range(48)]
    schemes = (
        replace(s, text=text, gist="", approach="")
        for s, text in zip(clean("dynasty").schemes, texts, strict=True)
    )
    layout, deck = layout_of("dynasty"), replace(clean("dynasty"), schemes=tuple(schemes))
    written = files.write(layout, deck, "csv")
    for separator in ",;":
        cells = [cell for row in csv.reader(io.StringIO(written), delimiter=separator) for cell in row]
        assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@＝"))]
    for text in (written, files.write(layout, deck, "json"), files.stored(layout, deck)):
        assert read_deck(text.encode())[1] == deck


@pytest.mark.sampled(2)
@pytest.mark.parametrize("game", WITH_DECKS)
@pytest.mark.parametrize("format_", files.FORMATS)
def test_a_damaged_file_is_refused_or_gives_a_deck_that_can_be_saved(game, format_):
    luck, kind, outcomes = Random(f"{game} {format_}"), rules_of(game).deck_type, set()
    for _ in range(30):
        data = bytearray(exported(game, format_).encode())
        at = luck.randrange(len(data))
        data[at : at + luck.choice((0, 1, 50))] = luck.choice(
            [*(bytes([b]) for b in b'",\n{]\\\0\xff;x'), b""]
        )
        try:
            deck = read_deck(bytes(data))[1]
        except BadDeck as bad:
            outcomes.add("refused")
            assert str(bad).isprintable()
        else:
            outcomes.add("read")
            assert decode(kind, json.loads(json.dumps(encode(kind, deck)))) == deck
    assert outcomes == {"read", "refused"}
