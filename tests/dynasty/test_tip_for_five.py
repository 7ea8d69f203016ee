"""The seating form is not redrawn as it is filled in, so a style shows the tip. These tests read it."""

import re
from itertools import product
from pathlib import Path

import pytest

from tests.dynasty.scripted import Game, real
from tests.tablet import Tester

STYLES = Path(__file__).parents[2] / "assets/styles/dynasty/founding.css"


def rules():
    """Each selector that styles the tip, with what it must find ticked and the display that it sets."""
    for selectors, body in re.findall(r"([^{}]+)\{([^{}]*)\}", STYLES.read_text()):
        for selector in selectors.split(","):
            if selector.strip().endswith(".for-five"):
                ticked = re.findall(r':has\(\[name="(\w+)"\]\[value="(\w+)"\]:checked\)', selector)
                yield dict(ticked), re.search(r"display: (\w+)", body)[1]


def is_shown(**form):
    displays = [display for ticked, display in rules() if ticked.items() <= form.items()]
    return displays[-1:] != ["none"]


@pytest.mark.sampled(4)
@pytest.mark.parametrize(
    ("players", "schemes", "missed"), list(product("456", ("cards", "sheets"), ("book", "always")))
)
def test_it_shows_only_where_a_round_leaves_somebody_short_and_unpaid(players, schemes, missed):
    court = real(int(players), schemes=schemes, missed=missed).tie_out_the_round().court
    unpaid = any(house.conflicts_left and not any(house.missed) for house in court.houses)
    assert is_shown(players=players, schemes=schemes, missed=missed) == (unpaid and players == "5")


def test_the_seating_form_has_the_tip_and_every_button_that_its_style_reads():
    tester = Tester()
    html = tester.tap("new", game="dynasty").page.html
    form = re.search(r'<form[^>]*class="[^"]*seating[ "].*?</form>', html, re.S)[0]
    assert 'class="for-five"' in form
    radios = [tag for tag in re.findall(r"<input[^>]*>", form) if 'type="radio"' in tag]
    for name, value in (pair for ticked, _display in rules() for pair in ticked.items()):
        assert any(f'name="{name}"' in tag and f'value="{value}"' in tag for tag in radios)
    assert "for-five" not in tester.open(Game(5).table).page.html
