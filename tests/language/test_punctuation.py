"""A player's own stop is never followed by ours."""

import pytest
from htpy import bdi, p

from game.chronicle.sentences import Name, phrased
from game.language import _, filled


@pytest.mark.parametrize(
    ("pattern", "words", "expected"),
    [
        ("It said: “{name}.”", "Death to all!", "It said: “Death to all!”"),
        ("It said: “{name}.”", "We paid.", "It said: “We paid.”"),
        ("It said: “{name}.”", "Wait...", "It said: “Wait...”"),
        ("It went to {name}. So it ended.", "Who?", "It went to Who? So it ended."),
        ("It went to {name}.", "Acme Inc.", "It went to Acme Inc."),
        ("It went to {name}.", "The “Go!”", "It went to The “Go!”"),
        ("It went to {name}.", "Salt,", "It went to Salt."),
        ("It went to {name}, at last.", "Panic!", "It went to Panic!, at last."),
        ("Dijo: «{name}».", "Lo pagamos.", "Dijo: «Lo pagamos»."),
        ("Dijo: «{name}».", "¡Todo!", "Dijo: «¡Todo!»."),
    ],
)
def test_in_the_book(pattern, words, expected):
    assert phrased(pattern, name=Name(words)) == phrased(pattern, name=words) == expected


@pytest.mark.parametrize(("words", "end"), [("Panic!", ""), ("Salt", ".")])
def test_on_a_screen(words, end):
    message = "Won by {name}."
    assert _(message, name=words) == f"Won by {words}{end}"
    assert str(p[filled(message, name=bdi[words])]) == f"<p>Won by <bdi>{words}</bdi>{end}</p>"


def test_a_file_s_suffix_keeps_its_dot():
    message = "Saved as {name}.json"
    assert _(message, name="Panic!") == "Saved as Panic!.json"
