"""Projects, resources, armies and combat."""

import pytest

from game.empire.looking_back.names import name_of
from game.table.refusal import Refusal
from tests.empire.playing import Game, quiet_game


def acting(game, action, **answers):
    return game.until("act").answer(action=action).answer(**answers).finish_turn()


def strengths(game):
    return [army["strength"] for army in game.ledger["now"]["armies"]]


def test_whoever_began_a_project_tells_its_outcome():
    game = acting(quiet_game(players=3), "project", turns=2).until("outcome")
    assert (game.state.turns, game.state.seat, game.ask.seat) == (3, 2, 0)


def test_the_active_player_tells_it_if_they_have_left():
    game = acting(quiet_game(players=3), "project", turns=2).optional("leave", seat=0).until("outcome")
    assert game.ask.seat == 2


@pytest.mark.parametrize(("option", "left"), [("count", [3, 2]), ("wait", [3, 3])])
def test_whether_a_cards_project_counts_down_at_once(option, left):
    game = Game(new_projects=option).founded()
    game.add("project", turns=4)
    assert game.play("10H").answer(turns=3).dice() == left
    assert game.finish_turn().play("2H").dice() == [left[0] - 1, left[1] - 1]


def test_projects_finish_oldest_first_and_the_breakthrough_last():
    game = Game().founded()
    oldest = game.add("project", turns=3)
    game.play("AS").answer()
    ace, newest = game.state.projects[-1].id, game.add("project", turns=1)
    game.optional("edit-project", piece=ace, turns=1).optional("edit-project", piece=oldest, turns=1)
    game.finish_turn().play("2S")
    order = []
    while game.ask.kind == "outcome":
        order.append(int(game.ask.about))
        game.answer()
    assert order == [oldest, newest, ace]


def test_a_project_that_a_card_brings_to_zero_finishes_before_the_count_down():
    game = Game().founded()
    game.add("project", turns=1)
    game.add("project", turns=4)
    assert game.play("3H").answer(side=0).answer().dice() == [0, 4]
    assert game.answer().dice() == [3]


@pytest.mark.parametrize(
    ("result", "kind", "by"),
    [("city", "city", 1), ("group", "group", 1), ("resource", "resource", 1), ("settle", "conflict", -1)],
)
def test_what_a_finished_project_may_bring(result, kind, by):
    game = acting(quiet_game(), "project", turns=1).until("outcome")
    before = game.state.counted(kind)
    game.answer(result=next(option for option in game.options("result") if option.startswith(result)))
    assert game.state.counted(kind) == before + by


def test_a_discovered_resource_counts_only_once_a_project_has_extracted_it():
    game = acting(quiet_game(), "discovery", kind="resource", name="Amber", spot="200,300")
    game.until("act").optional("extract", extracts=game.state.items[-1].id, turns=2).finish_turn()
    [project] = game.state.projects
    assert (name_of(game.state, project), str(project.spot)) == ("Extracting Amber", "200,300")
    turns = game.quiet_turns(2).ledger["turns"]
    assert [turn["lists"]["resources"] for turn in turns] == [2, 2, 2, 3]
    assert [turn["actions"] for turn in turns[:2]] == [["discovery"], ["project"]]


@pytest.mark.parametrize(("name", "renamed"), [("Extracting the truth", ""), ("", "The Deep Mine")])
def test_an_extraction_that_the_table_names_leaves_a_work_of_that_name(name, renamed):
    game = quiet_game()
    acting(game, "project", name=name, extracts=game.add("untapped"), turns=1)
    game.optional("edit-project", piece=game.state.projects[0].id, name=renamed, turns=0).answer()
    assert [work.name for work in game.state.listed("work")] == [name or renamed]


def test_an_army_takes_as_long_to_raise_as_it_is_strong():
    game = acting(quiet_game(), "army", strength=3)
    assert [strengths(game.quiet_turns()) for _ in range(3)] == [[], [], [3]]
    assert game.ledger["turns"][0]["actions"] == ["project"]


def test_bolstering_takes_an_army_away_for_the_strength_it_gains():
    game = quiet_game()
    acting(game, "bolster", plan=f"{game.add('army', strength=2)}+2")
    assert [strengths(game), strengths(game.quiet_turns()), strengths(game.quiet_turns())] == [[], [], [4]]


def test_strength_stops_at_six_and_only_own_armies_are_bolstered():
    game = quiet_game()
    game.add("army", strength=6)
    game.add("army", strength=1, owner="hostile")
    assert "bolster" not in game.until("act").options("action")
    army = game.add("army", strength=4)
    assert game.answer(action="bolster").options("plan") == [f"{army}+1", f"{army}+2"]


def test_an_army_returns_as_it_was_if_its_bolstering_fails():
    game = quiet_game(effects={"9C": "fail project"})
    acting(game, "bolster", plan=f"{game.add('army', strength=2)}+4")
    assert strengths(game.play("9C").answer()) == [2]


@pytest.mark.parametrize(("one", "other", "left"), [(6, 4, [2]), (4, 6, [2]), (3, 3, [])])
def test_each_army_loses_the_others_strength_at_the_same_moment(one, other, left):
    game = quiet_game()
    armies = {"attacker": game.add("army", strength=one), "defender": game.add("army", strength=other)}
    assert game.find("fight") is None
    assert strengths(game.answer().optional("fight", **armies)) == left
    assert game.finish_turn().ledger["turns"][0]["actions"] == ["event"]


def test_an_army_cannot_fight_itself():
    game = quiet_game()
    army, _ = game.add("army"), game.add("army")
    with pytest.raises(Refusal, match="itself"):
        game.answer().optional("fight", attacker=army, defender=army)
