from random import Random

import pytest

from game.dynasty.model import events as e
from game.dynasty.questions import question_of
from game.dynasty.rules import RULES
from game.settings.built_in import IDS, built_in
from game.table.random_play import played_out, seated_table
from game.table.records import Header
from game.table.refusal import Refusal
from game.table.table import Table
from tests.dynasty.scripted import Game
from tests.empire.playing import Game as Empire
from tests.tablet import Tester


def named(players=4, settings=()):
    return Game(players, settings=settings).do("kind").do("tone").do("concept", pick=0).do("names")


def go_round(game, *passes):
    for kind in passes:
        for _ in game.court.houses:
            game.do(kind)
    return game


def names_in(setting, key):
    return {row["name"] for row in built_in(setting).rows("dynasty", key)}


@pytest.mark.parametrize("players", [3, 7])
def test_there_are_four_to_six_seats(players):
    with pytest.raises(Refusal, match="from 4 to 6"):
        Game(players)


def test_what_the_table_writes_is_kept():
    game = Game(settings=["mafia", "animal"]).do("kind", own="with pigeons").do("tone", tone="Dry")
    game.do("concept", **{"pitch-0": "No", "pitch-2": "Birds run the docks", "pick": 2})
    game.do("names", name="The Roost", throne="The Ledge", title="Capo", ruler="Coo", ruler_description="Fat")
    empire = game.court.empire
    assert (game.court.setting.title, empire.own_kind) == ("Mafia and Animal", "with pigeons")
    assert (empire.tone, empire.concept) == ("Dry", "Birds run the docks")
    assert (empire.name, empire.throne, empire.title, empire.ruler) == (
        "The Roost",
        "The Ledge",
        "Capo",
        "Coo",
    )
    game.do("enough").do("dynasty", name="Gulls", trait="Chips", crest="anchor")
    go_round(game.do("dynasty").do("dynasty").do("dynasty"), "claim").do("leaders", **{"leader-1": "Squawk"})
    dynasty = game.court.houses[0].dynasty
    assert (dynasty.name, dynasty.trait, dynasty.crest) == ("Gulls", "Chips", "anchor")
    assert dynasty.leaders[1].name == "Squawk"


def test_the_dynasties_are_made_in_three_short_passes_round_the_table():
    game, asked = named().do("enough"), []
    while game.stage != "first":
        asked.append((game.stage, game.asked))
        assert len(game.table.waiting[0].fields) <= 3
        game.do(game.stage)
    assert asked == [(kind, seat) for kind in ("dynasty", "claim", "leaders") for seat in range(4)]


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


@pytest.mark.parametrize("kind", IDS)
def test_six_dynasties_need_no_typing_and_fit_their_kind(kind):
    game = go_round(named(6, [kind]).do("enough"), "dynasty", "claim", "leaders")
    dynasties = [house.dynasty for house in game.court.houses]
    leaders = {leader.name for dynasty in dynasties for leader in dynasty.leaders}
    assert len({dynasty.name for dynasty in dynasties}) == len({dynasty.crest for dynasty in dynasties}) == 6
    assert len(leaders) == 18
    assert leaders <= set(built_in(kind).words("dynasty", "people"))
    assert {dynasty.name for dynasty in dynasties} <= names_in(kind, "factions")
    assert game.court.empire.name in names_in(kind, "realms")


def test_two_kinds_both_lend_their_ideas():
    ideas = set(named(settings=["mafia", "sci-fi"]).do("enough").ask("dynasty").field("name").suggestions)
    assert all(ideas & names_in(kind, "factions") for kind in ("mafia", "sci-fi"))


@pytest.mark.parametrize("empire", IDS)
def test_one_tap_makes_a_whole_empire(empire):
    game = Game(6, settings=[empire]).do("ready-made", empire=empire)
    assert game.stage == "first"
    assert game.court.empire.name in names_in(empire, "realms")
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
    game.do("seats").do("tone").do("names").do("enough")
    go_round(game, "dynasty", "claim", "leaders")
    dynasty = game.court.houses[0].dynasty
    assert (game.court.empire.name, game.court.empire.ruler) == ("Old Realm", "Queen Bo")
    assert (dynasty.name, dynasty.leaders[0].name) == ("The Miners", "Tam")


def after_an_empire(name):
    empire = Empire().until("value").answer(name="Thrift").until("name").answer(name=name)
    tester = Tester()
    tester.open(empire.table)
    tester.tap("begin-sequel")
    return tester


def test_a_game_that_follows_an_empire_asks_nothing_that_the_empire_has_answered():
    tester, asked = after_an_empire("Kesh"), []
    while (ask := tester.table.waiting[0]).kind != "dynasty":
        asked.append(ask.kind)
        if ask.kind == "names":  # The capital was left unnamed.
            assert [field.name for field in ask.fields] == ["throne", "title", "ruler", "ruler_description"]
        if ask.kind == "question":
            assert f"Question {asked.count('question')} of 6" in tester.page.html
        tester.move(ask.move())
    empire = tester.table.state.court.empire
    assert asked == ["seats", "tone", "names", *["question"] * 6]
    assert (empire.name, empire.concept) == ("Kesh", "Kesh, at its founding")
    assert [fact.number for fact in empire.facts if not fact.own] == [2, 5, 6, 7, 8, 9]


@pytest.mark.parametrize("founding", ["book", "quick"])
def test_an_empire_that_came_with_no_name_gets_one_and_a_whole_concept(founding):
    table = after_an_empire("").table
    table.move(table.waiting[0].move(founding=founding))
    empire = played_out(table).state.court.empire
    assert empire.name and empire.concept[0].isalpha()


def test_dynasties_that_only_name_themselves_do_not_share_a_motive():
    table = seated_table(RULES, 4, "motives")
    while (ask := table.waiting[0]).kind != "first":
        plain = {"dynasty": ask.move(name=f"House {ask.seat}"), "claim": ask.move()}
        table.move(plain.get(ask.kind) or ask.at_random(Random(0)))
    assert len({house.dynasty.motive for house in table.state.court.houses}) == 4


def test_a_trait_left_blank_goes_with_the_name_and_none_is_given_twice():
    game = named(settings=["record"]).do("enough")
    game.do("dynasty", name="Our own").do("dynasty", name="Another")
    picked = game.ask("dynasty").field("name").suggestions[2]
    game.do("dynasty", name=picked).do("dynasty")
    traits = [house.dynasty.trait for house in game.court.houses]
    own = {row["name"]: row["trait"] for row in built_in("record").rows("dynasty", "factions")}
    assert len(set(traits)) == 4 and traits[2] == own[picked]
