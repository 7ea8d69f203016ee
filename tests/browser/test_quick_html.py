"""The page's short cuts through htpy give exactly what htpy gives."""

from random import Random

import pytest
from htpy import a, br, div, fragment, html, input
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markupsafe import Markup

from game.browser.quick_html import SHORT_CUTS
from tests.tablet import Tester, half_played


def both_ways(render):
    usual = render()
    with pytest.MonkeyPatch.context() as patch:
        for module, name, short_cut in SHORT_CUTS:
            patch.setattr(module, name, short_cut)  # Raises if htpy no longer has it.
        return render(), usual


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text(alphabet="<>&\"' a=\n\\é", max_size=250))
@example('"><py-script>1</py-script>&amp;')
def test_any_text_in_any_place(text):
    def render():
        values = [text, Markup(text), text * 200, 0, 1, True, False, None]
        children = [values, (br, fragment[text]), (part for part in text), map(str, text), lambda: text, html]
        tags = [(a(title=value), input(class_=value), a({text: value})) for value in values]
        return str(div("#one.two", class_=[text, {"on": True}], data_for=text)[children, tags])

    quick, usual = both_ways(render)
    assert quick == usual


@pytest.mark.parametrize("game", ["empire", "dynasty"])
def test_the_screens_of_a_game(game):
    def screens():
        tester, luck, pages = Tester(), Random(0), []
        tester.open(half_played(game, steps=1))
        while not tester.table.over and len(pages) < 80:
            table = tester.table
            tester.move(table.rules.random_move(table.state, table.asks, luck))
            pages.append(tester.page.html)
        return pages

    quick, usual = both_ways(screens)
    assert quick == usual and len(usual) > 40
