from random import Random

import pytest

from game.dynasty.model import events as e
from game.dynasty.questions import question_of
from game.dynasty.rules import RULES
from game.dynasty.suggestions.kinds import KINDS
from game.dynasty.suggestions.ready_made import READY_MADE
from game.table.random_play import seated_table
from game.table.records import Header
from game.table.refusal import Refusal
from game.table.table import Table
from tests.dynasty.scripted import Game


def named(players=4, **kind):
    return Game(players).do("kind", **kind).do("tone").do("concept", pick=0).do("names")


@pytest.mark.parametrize("players", [3, 7])
def test_there_are_four_to_six_seats(players):
    with pytest.raises(Refusal, match="from 4 to 6"):
        Game(players)


def test_what_the_table_writes_is_kept():
    game = Game().do("kind", kinds=["mafia", "animal"], own="with pigeons").do("tone", tone="Dry")
    game.do("concept", **{"pitch-0": "No", "pitch-2": "Birds run the docks", "pick": 2})
    game.do("names", name="The Roost", throne="The Ledge", title="Capo", ruler="Coo", ruler_description="Fat")
    empire = game.court.empire
    assert (empire.kinds, empire.own_kind) == (("mafia", "animal"), "with pigeons")
    assert (empire.tone, empire.concept) == ("Dry", "Birds run the docks")
    assert (empire.name, empire.throne, empire.title, empire.ruler) == (
        "The Roost",
        "The Ledge",
        "Capo",
        "Coo",
    )
    game.do("enough").do("dynasty", name="Gulls", trait="Chips", crest="anchor", **{"leader-1": "Squawk"})
    dynasty = game.court.houses[0].dynasty
    assert (dynasty.name, dynasty.trait, dynasty.crest) == ("Gulls", "Chips", "anchor")
    assert dynasty.leaders[1].name == "Squawk"


def test_no_more_than_two_kinds_combine():
    with pytest.raises(Refusal, match="no more than 2"):
        Game().do("kind", kinds=["mafia", "animal", "record"])


def test_the_ten_questions_go_round_the_table_and_its_own_take_no_turn():
    game, asked = named(), []
    while game.stage == "question":
        asked.append(game.asked)
        game.do("fact", question="Ours", answer="Yes").do("question", answer="So")
    assert asked == [0, 1, 2, 3, 0, 1, 2, 3, 0, 1]
    assert len({question_of(fact) for fact in game.court.empire.facts if not fact.own}) == 10
    assert game.stage == "dynasty"


def test_an_answer_typed_before_stopping_is_kept():
    game = named().do("enough", answer="By the sea")
    assert ([fact.answer(game.table.told) for fact in game.court.empire.facts], game.stage) == (
        ["By the sea"],
        "dynasty",
    )


@pytest.mark.parametrize("kind", KINDS)
def test_six_dynasties_need_no_typing_and_fit_their_kind(kind):
    game = named(6, kinds=kind).do("enough")
    for _ in range(6):
        game.do("dynasty")
    dynasties = [house.dynasty for house in game.court.houses]
    leaders = {leader.name for dynasty in dynasties for leader in dynasty.leaders}
    assert len({dynasty.name for dynasty in dynasties}) == len({dynasty.crest for dynasty in dynasties}) == 6
    assert len(leaders) == 18
    assert leaders <= set(KINDS[kind].people)
    assert {dynasty.name for dynasty in dynasties} <= {faction[0] for faction in KINDS[kind].factions}
    assert game.court.empire.name in {realm.name for realm in KINDS[kind].realms}


def test_two_kinds_both_lend_their_ideas():
    ideas = set(named(kinds=["mafia", "sci-fi"]).do("enough").ask("dynasty").field("name").suggestions)
    assert all(ideas & {faction[0] for faction in KINDS[kind].factions} for kind in ("mafia", "sci-fi"))


@pytest.mark.parametrize("empire", READY_MADE)
def test_one_tap_makes_a_whole_empire(empire):
    game = Game(6).do("ready-made", empire=empire)
    assert game.stage == "first"
    assert game.court.empire.ruler and len(game.court.empire.facts) == 4
    assert len({leader.name for house in game.court.houses for leader in house.dynasty.leaders}) == 18


def test_an_inherited_empire_fills_in_what_it_knows():
    game = Game()
    game.table = Table(RULES, Header("dynasty", "a", "seed"))
    game.table.enact(
        [
            e.Inherited("b", players=("Ana", "Ben")),
            e.Described("name", "Old Realm"),
            e.Offered(("The Miners",), ("Queen Bo", "Tam")),
        ]
    )
    assert not game.table.can_undo
    assert game.ask("seats").field("name-1").value == "Ben"
    game.do("seats").do("kind").do("tone").do("concept", pick=0).do("names").do("enough").do("dynasty")
    dynasty = game.court.houses[0].dynasty
    assert (game.court.empire.name, game.court.empire.ruler) == ("Old Realm", "Queen Bo")
    assert (dynasty.name, dynasty.leaders[0].name) == ("The Miners", "Tam")


def test_dynasties_that_only_name_themselves_do_not_share_a_motive():
    table = seated_table(RULES, 4, "motives")
    while (ask := table.waiting[0]).kind != "first":
        table.move(ask.move(name=f"House {ask.seat}") if ask.kind == "dynasty" else ask.at_random(Random(0)))
    assert len({house.dynasty.motive for house in table.state.court.houses}) == 4
