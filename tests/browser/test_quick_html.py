"""The page's short cuts through htpy give exactly what htpy gives."""

import sys
from random import Random

import pytest
from htpy import a, br, div, fragment, html, input
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markupsafe import Markup

from game.browser import quick_html
from game.browser.quick_html import SHORT_CUTS
from game.browser.short_cuts import take_short_cuts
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
        tags = [(a(title=v), input(class_=v), a({text: v}), a(class_=[v, None, text])) for v in values]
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


@pytest.fixture
def htpy_as_it_was(monkeypatch):
    for owner, name, _ in SHORT_CUTS:
        monkeypatch.setattr(owner, name, getattr(owner, name))
    return in_place()


def in_place():
    return [getattr(owner, name) for owner, name, _ in SHORT_CUTS]


def test_the_short_cuts_are_taken(htpy_as_it_was):
    assert take_short_cuts.__wrapped__()
    assert in_place() == [short_cut for _, _, short_cut in SHORT_CUTS]


@pytest.mark.parametrize("fault", ["cannot be imported", "names what is gone", "raises", "does not escape"])
def test_short_cuts_that_fail_leave_htpy_to_do_the_work(htpy_as_it_was, monkeypatch, fault):
    if fault == "cannot be imported":
        monkeypatch.setitem(sys.modules, quick_html.__name__, None)
    elif fault == "names what is gone":
        monkeypatch.setattr(quick_html, "SHORT_CUTS", [*SHORT_CUTS, (div, "_gone", str)])
    else:
        monkeypatch.setattr(quick_html, "_escaped", int if fault == "raises" else str)
    assert not take_short_cuts.__wrapped__()
    assert in_place() == htpy_as_it_was
    assert str(div(title="<")["<"]) == '<div title="&lt;">&lt;</div>'
