"""How far one tap goes, through the app and the forms that the screens draw."""

import re
from html import unescape

import pytest

from tests.empire.playing import Game, quiet_game
from tests.empire.seeing import screen_of
from tests.tablet import Tester


def seated(game):
    tester = Tester()
    tester.open(game.table)
    return tester


def tap(tester, **answers):
    """Sends the step's own form, and gives the kind of step that it leads to."""
    ask = tester.table.waiting[0]
    form = next(part for part in tester.page.html.split("<form") if ask.id in unescape(part))
    hidden = re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', form.partition("</form>")[0])
    tester.tap("move", **dict(hidden) | answers)
    return tester.table.waiting[0].kind


def test_a_plain_turn_takes_four_taps_and_undo_stops_between_turns():
    tester = seated(quiet_game(both_prompts=True).until("prompt"))
    reached = [tap(tester, side="a"), tap(tester), tap(tester, action="event"), tap(tester)]
    assert reached == ["tell", "act", "event", "prompt"]
    assert (tester.table.state.turns, tester.table.state.seat) == (2, 1)
    tester.tap("undo")
    assert {"draw", "join", "real-card"} <= {ask.kind for ask in tester.table.asks}


@pytest.mark.parametrize("new_era", [False, True])
def test_a_card_with_one_prompt_goes_straight_to_the_telling(new_era):
    tester = seated(quiet_game().skip_to("C", within_era=not new_era))
    assert [tap(tester) for _ in range(1 + new_era)] == ["era"] * new_era + ["tell"]


def test_no_card_is_drawn_for_a_table_that_has_its_own():
    assert tap(seated(quiet_game().play("2H").until("event"))) == "draw"


def test_no_card_is_promised_or_drawn_before_an_ending_on_offer():
    tester = seated(quiet_game(5, 0).quiet_turns(5).until("event"))
    assert "draws" not in tester.page.html
    assert tap(tester) == "play-on"


def test_the_speaker_is_whoever_has_the_floor():
    assert screen_of(Game()).speaker == ""
    game = quiet_game().until("act").answer(action="project").answer(turns=1).until("outcome")
    assert (game.state.seat, screen_of(game).speaker) == (1, "Ada")


def test_a_new_place_is_offered_for_drawing_for_one_step():
    game = quiet_game().until("act").answer(action="discovery").answer(name="Amber")
    assert screen_of(game).map.beat == game.state.items[-1].key
    assert screen_of(game.answer()).map.beat == ""
