import re
from dataclasses import replace
from typing import get_args
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.atlas.model.centreline import ALPHABET
from game.atlas.model.map_state import Span
from game.atlas.model.marks import Brush, Ink, Label, Stamp, Terrain, Wash, WashColour
from game.atlas.rendering.ink import outline
from game.atlas.rendering.papers import paper_of
from game.atlas.rendering.plate import Plates, year_by_year
from game.atlas.rendering.thumbnail import thumbnail
from game.atlas.sketching.sketches import sketch
from game.table.setting import PAPERS
from tests.atlas.tables import MARKUP, framed, picture, scribbles
from tests.sagas import sample_saga, written

PARCHMENT = paper_of("parchment")
SVG = "{http://www.w3.org/2000/svg}"
steps = st.one_of(st.text(ALPHABET, min_size=3, max_size=3), st.sampled_from(["ggg", "_gg", "AgA"]))
strokes = {
    "id": st.just("1"),
    "x": st.integers(-100, 1700),
    "y": st.integers(-100, 1300),
    "line": st.lists(steps, min_size=1, max_size=40).map("".join),
    "breadth": st.sampled_from([0, 1, 2]),
}


@pytest.mark.exhaustive
@settings(max_examples=400, deadline=None, derandomize=True, database=None)
@given(
    st.builds(Terrain, brush=st.sampled_from(get_args(Brush)), filled=st.booleans(), **strokes)
    | st.builds(Wash, colour=st.sampled_from(get_args(WashColour)), filled=st.booleans(), **strokes)
    | st.builds(Ink, **strokes),
    st.sampled_from(PAPERS),
)
def test_any_stroke_that_a_save_can_hold_can_be_drawn(mark, paper):
    for drawing in (picture([mark], paper), thumbnail([mark], paper_of(paper))):
        for path in fromstring(drawing).iter():
            assert re.fullmatch(r"[MmLlHhVvQqCcSsTtAaZz0-9 .-]*", path.get("d", ""))


def test_pressure_widens_the_line():
    def width(pressure):
        numbers = re.findall(r"\d+", outline(Ink(id="1", x=100, y=100, line=f"gg{pressure}zg{pressure}")))
        return 1000 - int(numbers[1])

    assert width("A") < width("g") < width("_")


def test_players_words_stay_words_in_the_export():
    marks = [
        Label(id="1", x=500, y=500, name=f"{MARKUP}\x07"),
        Stamp(id="2", x=500, y=500, stamp=MARKUP, name=MARKUP, emblem=MARKUP, by=MARKUP),
    ]
    root = fromstring(framed(marks, MARKUP, MARKUP))
    words = [text.text for text in root.iter(f"{SVG}text")]
    assert words.count(MARKUP) == 2
    assert f"{MARKUP}\ufffd" in words
    assert not any("py-script" in str((element.tag, element.attrib)) for element in root.iter())
    assert "py-script" not in thumbnail(marks, PARCHMENT)


def test_the_export_of_a_whole_game_holds_all_that_it_needs():
    export = written(sample_saga()[0], "svg")
    root = fromstring(export)
    ids = [element.get("id") for element in root.iter() if element.get("id")]
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', export)) <= set(ids)
    assert export.count("data:font/woff2;base64,d09GMg") == 4
    words = [text.text or "" for text in root.iter(f"{SVG}text")]
    assert {"Saltmarch", "Highmarket", "at first"} <= set(words) and "Mountains" not in words
    assert any("Lorc, Delapouite" in line and "CC BY 3.0" in line for line in words)


def test_the_time_lapse_dates_each_piece_and_starts_at_the_end():
    [ink] = scribbles(1)
    spans = [Span(replace(ink, year=10), 30), Span(replace(ink, year=20)), Span(replace(ink, year=40), 40)]
    pieces = fromstring(Plates(PARCHMENT).svg(year_by_year(spans))).findall(".//*[@data-from]")
    dates = [(p.get("data-from"), p.get("data-until"), p.get("display")) for p in pieces]
    assert dates == [("10", "30", "none"), ("20", None, None)]


def test_a_thumbnail_stays_small_and_keeps_the_land():
    land = sketch("island", 1)
    small = thumbnail([*land, *scribbles(3000)], PARCHMENT)
    assert len(small) <= 12_000
    bare = thumbnail(land, PARCHMENT)
    assert {p.get("d") for p in fromstring(bare)} < {p.get("d") for p in fromstring(small)}
