"""Every format holds the players' words as typed, and nothing that they could mean as markup."""

import json
import re
from itertools import count
from random import Random
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from game.app.games import GAMES, rules_of
from game.app.sagas import relatives
from game.atlas.model.map_state import add
from game.atlas.model.marks import Label
from game.chronicle.as_markdown import escaped
from game.chronicle.formats import FORMATS
from game.table.loading import load
from game.table.random_play import seated_table
from game.table.records import Header
from game.table.records import written as line_of
from game.table.refusal import Refusal
from game.table.table import Table
from tests.app.test_mutations import mutate
from tests.sagas import Parsed, finished, played_typing, sample_saga, written

MARKUP = """<py-script>x</py-script>"><img src=x onerror=y> **b** [l](u) `c` ~~s~~ &amp; {0} | مرحبا 🐉"""
MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
OUR_TAGS = {"h1", "h2", "h3", "p", "em", "strong", "ul", "li", "blockquote", "br", "hr"}
TABLE_TAGS = {"table", "thead", "tbody", "tr", "th", "td"}


@pytest.fixture(scope="module", params=GAMES)
def marked_up(request):
    numbers = count()
    table = Table(rules_of(request.param), Header(request.param, "markup", "markup"))
    played_typing(table, lambda: f"{MARKUP} {next(numbers)}")
    add(table, [Label(id="0", x=400, y=400, name=MARKUP)])
    for entry in relatives.own_book(table).entries():
        table.tell(entry.headline.key, MARKUP)
    return table


def entries_in(table):
    return len(list(relatives.own_book(table).entries()))


def test_markup_stays_text_in_html(marked_up):
    page = Parsed(written(marked_up, "html"))
    assert page.tags.count("script") == 1
    assert not {"py-script", "img"} & set(page.tags)
    assert "onerror" not in page.attributes
    assert page.text.count(MARKUP) > 2 * entries_in(marked_up)


def test_markup_stays_text_in_markdown(marked_up):
    page = Parsed(MARKDOWN.render(written(marked_up, "md")))
    assert set(page.tags) <= OUR_TAGS | TABLE_TAGS
    assert page.text.count("<py-script>") == page.text.count(MARKUP) > 2 * entries_in(marked_up)


def test_markup_stays_text_in_svg(marked_up):
    root = ElementTree.fromstring(written(marked_up, "svg"))
    assert not [node for node in root.iter() if "script" in node.tag or "img" in node.tag]
    assert MARKUP in [node.text for node in root.iter()]


def test_any_line_of_punctuation_comes_back_from_markdown_as_it_was():
    luck = Random(7)
    pieces = [*"\\`*_{}[]()<>#+-.!|~&$=:@;'\" a1", "www.", "http://", "---", "1. ", "&lt;"]
    for _ in range(2000):
        text = "".join(luck.choices(pieces, k=luck.randint(1, 9))).strip() or "a"
        page = Parsed(MARKDOWN.render(escaped(text)))
        assert (page.tags, page.text.strip()) == (["p"], text)


def test_line_breaks_in_a_passage_survive_and_start_no_block():
    table = finished("empire")
    entry = next(relatives.own_book(table).entries())
    table.tell(entry.passages[-1].key, "One\n# two\n    three\n===\n- four")
    assert "One<br />\n# two<br />\nthree<br />\n===<br />\n- four" in MARKDOWN.render(written(table))


def test_the_html_book_needs_nothing_from_outside_and_credits_its_stamps():
    empire, dynasty = sample_saga()
    html = written(empire, "html", [dynasty])
    targets = re.findall(r"""(?:href=|src=|url\()["']?([^"')]{0,5})""", html)
    assert {target[0] if target[0] == "#" else target for target in targets} == {"#", "data:"}
    ids = re.findall(r' id="([^"]+)"', html)
    assert len(ids) == len(set(ids))
    assert "game-icons.net" in Parsed(html).text


def test_the_map_carries_its_title_legend_fonts_and_credits():
    svg = written(sample_saga()[0], "svg")
    words = " ".join(node.text or "" for node in ElementTree.fromstring(svg).iter())
    assert all(part in words for part in ("Saltmarch", "Highmarket", "font/woff2", "CC BY 3.0"))


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_a_book_before_anyone_has_sat_down_and_after(game):
    for table in (Table(rules_of(game), Header(game, "new", "new")), seated_table(rules_of(game), 4, "new")):
        title = table.deck.title if GAMES[game].from_file else GAMES[game].untitled
        has_map = relatives.own_book(table).has_map
        assert has_map != GAMES[game].from_file
        assert all(title in written(table, kind) for kind in FORMATS if has_map or not FORMATS[kind].of_map)


@pytest.mark.sampled(1)
@pytest.mark.parametrize("game", GAMES)
def test_any_save_that_loads_has_a_book(game, rounds=40):
    lines, loaded = finished(game).lines, 0
    for seed in range(rounds):
        log = [json.loads(line) for line in lines]
        mutate(log, Random(seed))
        try:
            table = load([line_of(record) for record in log], rules_of)
        except Refusal as refusal:
            table = getattr(refusal, "good", None)
        if table:
            loaded += 1
            assert written(table).startswith("# ")
            assert seed % 8 or written(table, "html").startswith("<!doctype html>")
    assert loaded > rounds / 2
