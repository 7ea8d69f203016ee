import json
from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.table.codec import UNPRINTABLE, Between, Malformed, Matching, decode, encode


@dataclass(frozen=True)
class Rolled:
    dice: tuple[Annotated[int, Between(1, 6)], ...]
    lucky: bool = False


@dataclass(frozen=True)
class Named:
    name: str
    suit: Literal["H", "S"] | None = None
    colour: Annotated[str, Matching("[a-z]+")] = "red"
    pair: tuple[int, str] | None = None
    line: Annotated[str, Between(0, 9, 3)] = ""


Events = tuple[Rolled | Named, ...]
texts = st.text().filter(lambda text: not UNPRINTABLE.search(text))
events = st.builds(Rolled, st.lists(st.integers(1, 6)).map(tuple), st.booleans()) | st.builds(
    Named, texts, st.sampled_from(["H", "S", None]), pair=st.none() | st.tuples(st.integers(-9, 9), texts)
)


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.lists(events).map(tuple))
def test_what_is_written_reads_back_equal(value):
    assert decode(Events, json.loads(json.dumps(encode(Events, value)))) == value


def test_defaults_are_left_out_and_unions_are_tagged():
    assert encode(Events, (Rolled((4, 2)), Named("Io", "H"))) == [
        {"is": "Rolled", "dice": [4, 2]},
        {"is": "Named", "name": "Io", "suit": "H"},
    ]


@pytest.mark.parametrize(
    ("event", "message"),
    [
        ({"is": "Rolled", "dice": [1, 7]}, "0.dice.1 must be a whole number from 1 to 6"),
        ({"is": "Rolled", "dice": [True]}, "0.dice.0 must be a whole number"),
        ({"is": "Rolled", "dice": [1.0]}, "0.dice.0 must be a whole number"),
        ({"is": "Rolled", "dice": [], "lucky": 1}, "0.lucky must be one of"),
        ({"is": "Rolled"}, "0 lacks dice"),
        ({"is": "Rolled", "dice": [], "more": 1}, "0.more is not a field"),
        ({"is": "Flown"}, "0 is of no kind"),
        ({"is": ["Named"]}, "0 is of no kind"),
        ({"is": "Named", "name": "a", "suit": []}, "0.suit must be one of H, S"),
        ({"is": "Named", "name": "a", "colour": 'red"'}, "0.colour is not in the form"),
        ({"is": "Named", "name": "a", "line": "abcd"}, "0.line is not in the form"),
        ({"is": "Named", "name": "\ud800"}, "0.name holds a character that is not text"),
        ({"is": "Named", "name": "x" * 20_001}, "0.name must be text of 0 to 20000"),
        ({"is": "Named", "name": "a", "pair": [1]}, "0.pair must be a list of 2 to 2"),
    ],
)
def test_a_wrong_value_is_named_by_its_path(event, message):
    with pytest.raises(Malformed, match=message):
        decode(Events, [event])


def test_a_renamed_class_keeps_its_stored_name():
    @dataclass(frozen=True, slots=True)
    class Item:
        stored_as: ClassVar[str] = "Entry"
        words: str

    stored = {"is": "Entry", "words": "Salt"}
    assert encode(Item | None, Item("Salt")) == stored
    assert decode(Item | None, stored) == Item("Salt")
