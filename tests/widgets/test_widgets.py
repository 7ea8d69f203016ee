import pytest

from game.table.asks import Ask
from game.widgets.dice import die
from game.widgets.forms import ask_form, go
from game.widgets.modal import modal


def test_a_callers_class_joins_the_widgets_own():
    assert 'class="ask wide"' in str(ask_form(Ask("act"), class_="wide"))
    assert 'class="die hit"' in str(die(4, "hit"))
    assert 'class="modal wide"' in str(modal("Rules", wide=True))


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_has_as_many_pips_as_its_face(face):
    assert str(die(face)).count("<circle") == face


def test_only_a_move_that_goes_forward_is_marked_as_one():
    assert "data-move" in str(go(Ask("act"), "Act"))
    assert "data-move" not in str(go(Ask("object", optional=True), "Object"))
