"""The scripts' messages: Babel finds them all, and the map has one for each of its ids."""

import json
from typing import get_args

from game.atlas.model.brushes import Brush, InkColour, WashColour
from tools.messages.extracting import sources, template
from tools.site.workshop import run

MAP_NAMES = """import "./tests/scripts/page-stub.js";
const { BRUSHES, COLOURS, nameOf } = await import("./assets/scripts/map/names.js");
const washes = Object.keys(COLOURS).filter((colour) => nameOf("wash", colour) !== colour);
console.log(JSON.stringify([Object.keys(BRUSHES), Object.keys(COLOURS), washes]));"""


def test_babel_extracts_every_message_that_typescript_s_parser_finds():
    """Babel's JavaScript lexer can lose its place, and then skips messages in silence."""
    scripts = [path for path in sources() if path.suffix == ".js"]
    parsed = json.loads(run("node", "tests/scripts/message-calls.js", *scripts))
    assert any(parsed)
    for path, messages in zip(scripts, parsed, strict=True):
        extracted = {m.id[0] if m.pluralizable else m.id for m in template([path]) if m.id}
        assert set(messages) == extracted, path


def test_the_map_has_a_name_for_every_colour_and_brush():
    brushes, colours, washes = map(set, json.loads(run("node", "--input-type=module", "-e", MAP_NAMES)))
    assert brushes == set(get_args(Brush))
    assert washes == set(get_args(WashColour))
    assert colours == {*get_args(InkColour), *get_args(WashColour)}
