"""One person among rivals has nobody to hide from."""

import re
from random import Random

import pytest

from game.dynasty.model.events import Awaiting, ConflictBegan, Flipped
from game.dynasty.model.wants import Want
from game.dynasty.rules import RULES
from game.table.random_play import random_steps
from tests.dynasty.scripted import HARMLESS, Game
from tests.tablet import Tester


def seated(game):
    tester = Tester()
    tester.open(game.table)
    return tester


def tap_on(tester, kind, seat=None, **answers):
    ask = next(ask for ask in tester.table.asks if ask.kind == kind and seat in (None, ask.seat))
    return tester.move(ask.move(**answers)).page


def at_the_opening(rivals):
    return seated(Game(rivals=rivals).do("ready-made", empire="fantasy").do("first", seat=0))


def test_a_whole_game_alone_has_no_curtain_and_no_word_of_passing_the_tablet():
    tester, luck, screens = at_the_opening([1, 2, 3]), Random(1), set()
    while not (table := tester.table).over:
        page = tester.move(RULES.random_move(table.state, table.asks, luck)).page
        screens.add(page.screen)
        assert not [words for words in ("Pass to", "tablet flat", "eyes only") if words in page.html]
    assert screens == {"private", "table", "over"}


@pytest.mark.parametrize("seats", [4, 5, 6])
@pytest.mark.parametrize("seed", ["a", "b", "c", "d"])
def test_no_rival_attacks_a_lone_player_before_their_first_move(seats, seed):
    game = Game(seats, seed, rivals=list(range(1, seats))).start(first=1)
    steps = random_steps(game.table)
    while game.court.conflict.sides[0] != 0:
        next(steps)
    *earlier, _first_move = game.court.conflicts
    assert earlier and not [conflict.sides for conflict in earlier if 0 in conflict.sides]


def support_rows(leave_early, leave_late=()):
    """Seat 0 has bid two of its seven dice, and is now asked to back somebody else."""
    game = Game(dice="real").start().flip(1).do("stakes").do("bid", dice=0)
    for seat in leave_early:
        game.do("hand-over", seat)
    game.do("bid", dice=2).support().do("roll").do("tally", **{"successes-0": 0, "successes-1": 0})
    game.table.enact(
        [ConflictBegan(1, 2, (0,)), Flipped(HARMLESS), Awaiting((Want("support", 0), Want("roll")))]
    )
    for seat in leave_late:
        game.do("hand-over", seat)
    assert game.stage == "support"
    return "".join(re.findall(r'<form[^>]*class="[^"]*supporter[ "].*?</form>', seated(game).page.html, re.S))


def test_a_lone_players_support_row_shows_their_own_dice_and_offers_no_more():
    row = support_rows([1, 2, 3])
    assert "5 dice hidden" in row and re.findall(r'max="(\d+)"', row) == ["5"]


@pytest.mark.parametrize("leave_late", [[], [3]])
def test_with_a_second_person_or_one_who_has_just_left_no_support_row_tells_what_anyone_holds(leave_late):
    rows = support_rows([1, 2], leave_late)
    assert "dice hidden" not in rows and re.findall(r'max="(\d+)"', rows) == ["7"]


@pytest.mark.parametrize("between", [(), ("undo", "redo"), ("reload",)])
def test_whoever_gives_up_the_second_seat_meets_a_curtain_before_the_other_hand(between):
    tester = seated(Game(rivals=[2, 3]).start(first=1).plot(0))
    tap_on(tester, "hand-over", 1)
    for action in between:
        tester.tap("open", slot=tester.open_game.slot) if action == "reload" else tester.tap(action)
    assert tester.tap("peek", seat=0).page.screen == "curtain"
    tester.tap("lower")
    assert tap_on(tester, "scene").screen == "curtain"
    tap_on(tester, "answer", scheme=tester.table.state.secrets[0].hand[0])
    assert tester.tap("peek", seat=0).page.screen == "private"


def test_a_lone_players_open_hand_is_covered_when_a_second_person_sits_down():
    tester = at_the_opening([1, 2, 3])
    assert tap_on(tester, "opening").screen == "private"
    assert tap_on(tester, "take-over", 2, player="Late Lou").screen == "curtain"


def test_a_second_person_brings_the_curtain_back():
    assert tap_on(at_the_opening([2, 3]), "opening").screen == "curtain"
    tester = at_the_opening([1, 2, 3])
    tap_on(tester, "take-over", 2, player="Late Lou")
    assert tap_on(tester, "opening").screen == "curtain"
    assert tester.tap("peek", seat=0).page.screen == "curtain"


def test_the_curtain_stays_down_while_the_last_other_person_leaves():
    tester = seated(
        Game(rivals=[2, 3]).start(first=0).plot(1).do("scene").pick("answer").do("flip").do("stakes")
    )
    assert tap_on(tester, "hand-over", 1).screen == "curtain" and tester.open_game.curtain == 0


@pytest.mark.parametrize("leaving", ["undo", "hidden"])
def test_even_alone_leaving_the_app_lowers_the_curtain_but_undoing_a_draw_does_not(leaving):
    tester = at_the_opening([1, 2, 3])
    tap_on(tester, "opening")
    assert tap_on(tester, "draw", suit="sway").screen == "private"
    assert tester.tap(leaving).page.screen == ("private" if leaving == "undo" else "curtain")


def test_alone_ones_own_hand_is_one_tap_away_and_a_rivals_is_not():
    tester = seated(Game(rivals=[1, 2, 3]).start().plot(1))
    assert tester.tap("peek", seat=0).page.html.count("data-scheme=") == 4
    assert "data-scheme=" not in tester.tap("peek", seat=1).page.html
