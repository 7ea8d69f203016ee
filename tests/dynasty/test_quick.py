"""One round, the offer of a second, and hands that are drawn when they are first needed."""

from dataclasses import replace

import pytest

from game.dynasty.box import BOX
from game.dynasty.rules import RULES
from game.dynasty.schemes.cards import SUITS, suit_of
from game.dynasty.suggestions import ANSWERS
from game.settings.built_in import built_in
from game.settings.carrying import adopt
from game.table.random_play import played_out, random_steps, seated_table
from game.table.records import Header
from game.table.table import Table
from tests.dynasty.scripted import Game
from tests.tablet import Tester

QUICK = {"rounds": "one", "founding": "quick"}


def at_the_crowning(players=4, seed="crowning"):
    game = Game(players, seed, **QUICK)
    next(None for _ in random_steps(game.table) if game.stage == "proclaim")
    return game


@pytest.mark.parametrize("players", [4, 5, 6])
def test_the_winner_of_one_round_is_crowned_and_nobody_swears(players):
    game = at_the_crowning(players)
    speeches = [kind for kind, _seat in game.speeches()]
    assert speeches == ["proclaim", *["display"] * (players - 1), *["epilogue"] * players]
    ledger = game.ledger
    assert game.table.over and len(ledger["scores"]) == 1
    assert ledger["successor"] == ledger["ruler"] is not None
    assert {conflict["round"] for conflict in ledger["conflicts"]} == {1}


@pytest.mark.parametrize("seed", range(4))
def test_a_second_round_makes_the_winner_the_successor(seed):
    game = at_the_crowning(seed=f"second/{seed}")
    crowned = game.ledger
    game.do("second-round")
    assert game.ledger == crowned | {"ruler": None, "ending": None}
    game.table.undo()
    assert game.ledger == crowned
    game.table.redo()
    assert [kind for kind, _seat in game.speeches()] == ["proclaim", "oath", "oath", "oath"]
    assert (game.court.round, game.court.turn) == (2, crowned["ruler"])
    played_out(game.table)
    assert len(game.ledger["scores"]) == 2 and game.ledger["successor"] == crowned["ruler"]
    titles = [entry.title for entry in BOX.book(game.table).entries()]
    assert (titles.count("The successor is named"), titles.count("A new ruler")) == (1, 1)


def test_a_second_round_is_offered_only_at_the_crowning_of_a_game_of_one():
    for rounds, stages in (("one", {"proclaim"}), ("two", set())):
        table = seated_table(RULES, 4, "offer", QUICK | {"rounds": rounds})
        offers = (any(ask.kind == "second-round" for ask in table.asks) for _ in random_steps(table))
        assert {table.state.court.stage for offered in offers if offered} == stages


def test_a_hand_is_drawn_when_it_is_first_needed_in_one_move_or_deck_by_deck():
    game = Game(**QUICK).do("opening")
    active, target = game.asked, (game.asked + 2) % 4
    assert game.do("draw", suit="any").stage == "plot"
    assert set(map(suit_of, game.secrets(active).hand)) == set(SUITS)
    assert [bool(game.secrets(seat).hand) for seat in range(4)] == [seat == active for seat in range(4)]
    assert game.dice == [7] * 4
    game.plot(target).do("scene")
    assert (game.stage, game.asked) == ("draw", target)
    for _ in range(4):
        game.do("draw", suit="sway")
    assert game.stage == "answer" and list(map(suit_of, game.secrets(target).hand)) == ["sway"] * 4


def test_a_lone_player_goes_first_and_rivals_draw_for_themselves():
    game = Game(rivals=[1, 2, 3], **QUICK).do("opening")
    assert (game.stage, game.asked) == ("draw", 0)
    assert played_out(game.table).state.court.ruler is not None


@pytest.mark.parametrize(("rounds", "heading"), [("one", "Round 1"), ("two", "Round 1 of 2")])
def test_the_standings_promise_no_second_round_in_a_game_of_one(rounds, heading):
    tester = Tester()
    tester.open(Game(**QUICK | {"rounds": rounds}).do("opening").table)
    assert f">{heading}<" in tester.tap("panel", name="standings").page.html


@pytest.mark.parametrize("schemes", ["cards", "sheets"])
def test_a_rival_that_takes_its_schemes_late_does_not_stop_undo_and_a_person_does(schemes):
    for rival in (True, False):
        game = Game(rivals=[2] * rival, schemes=schemes, **QUICK).do("opening")
        game = game.do("draw", suit="any") if schemes == "cards" else game.do("hand")
        target = 2 if rival else (game.asked + 1) % 4
        game.do("plot", scheme=game.choices("scheme")[0], target=target, leaders=0).do("scene")
        if game.stage == "draw":
            game.do("draw", suit="any")
        assert game.table.can_undo == rival
        if rival:
            theirs = game.secrets(2)
            game.table.undo()
            assert game.stage == "scene" and game.do("scene").secrets(2) == theirs


def test_with_sheets_each_player_meets_their_dynasty_once_just_before_their_first_scheme():
    tester, met = Tester(), []
    tester.open(seated_table(RULES, 4, "meeting", QUICK | {"schemes": "sheets"}))
    table = tester.table
    for _ in random_steps(table):
        if table.waiting and (ask := table.waiting[0]).kind in ("plot", "answer"):
            assert ask.seat in met
        elif table.waiting and ask.kind == "hand":
            met.append(ask.seat)
            tester.tap("lower")
            page = tester.tap("lift", seat=ask.seat).page.html
            assert "You lead" in page and 'class="meeting"' in page and "Reword" not in page
    assert sorted(met) == [0, 1, 2, 3]


@pytest.mark.parametrize(("founding", "said"), [("quick", True), ("book", False)])
def test_the_opening_says_how_to_win_where_no_later_screen_does(founding, said):
    table = seated_table(RULES, 4, "goal", {"rounds": "one", "founding": founding})
    steps = random_steps(table)
    while table.waiting[0].kind != "opening":
        next(steps)
    assert ("Whoever has most points" in Tester().open(table).page.html) == said


def test_a_ready_made_answer_after_a_blank_one_is_dealt_to_its_own_question():
    base = built_in("mafia")
    third = {"answer-3": "Whoever pays"}
    realms = tuple(
        {k: row[k] for k in row if k not in ANSWERS} | third for row in base.own("dynasty", "realms")
    )
    table = Table(RULES, Header("dynasty", "blank", "blank"))
    adopt(table, replace(base, id="own", like="mafia", lists={**base.lists, ("dynasty", "realms"): realms}))
    table.move(table.waiting[0].move(players=4, **QUICK))
    assert [(fact.number, fact.given) for fact in table.state.court.empire.facts if fact.given] == [
        (2, "Whoever pays")
    ]
