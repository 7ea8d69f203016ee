"""Babel's JavaScript lexer can lose its place, and then skips messages in silence."""

import re
from typing import get_args

from game.atlas.model.brushes import Brush, InkColour, WashColour
from tools.messages.extracting import ROOT, sources, template

CALL = re.compile(r'\b(?:_\(|ngettext\(|pgettext\(\s*"[^"]*",)\s*"([^"]*)"')


def test_every_message_in_the_scripts_is_extracted():
    for path in (path for path in sources() if path.suffix == ".js"):
        extracted = {m.id[0] if m.pluralizable else m.id for m in template([path]) if m.id}
        assert set(CALL.findall(path.read_text("utf-8"))) == extracted, path


def test_the_map_has_a_name_for_every_colour_and_brush():
    script = (ROOT / "assets/scripts/map/names.js").read_text("utf-8")
    tables = re.findall(r"const (\w+) = {(.*?)};", script, re.DOTALL)
    named = {table: set(re.findall(r"(\w+): ", rows)) for table, rows in tables}
    assert named["BRUSHES"] == set(get_args(Brush))
    assert named["WASHES"] == set(get_args(WashColour))
    assert named["COLOURS"] == {*get_args(InkColour), *get_args(WashColour)}
