import re
from collections import Counter

import pytest

from game.empire.ledger import ledger
from game.empire.rules import RULES
from game.table.random_play import played_out, seated_table
from tests.empire.playing import Game
from tests.empire.seeing import html_of, text_of

GAMES = 100


@pytest.mark.exhaustive
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_about_six_games_in_ten_reach_spades_and_either_ending_can_come(players):
    found = Counter()
    for seed in range(GAMES):
        facts = ledger(played_out(seated_table(RULES, players, f"arc-{seed}", {"balance": "arc"})))
        found[facts["ending"]] += 1
        found["spades"] += any((turn["card"] or "").endswith("S") for turn in facts["turns"])
    print(players, found)
    assert 0.45 <= found["spades"] / GAMES <= 0.75
    assert min(found["golden-age"], found["revolt"]) >= GAMES / 10


@pytest.mark.parametrize(("balance", "pays"), [("book", True), ("arc", False)])
def test_the_founding_promises_upkeep_only_where_it_is_counted(balance, pays):
    game = Game(balance=balance)
    for step in ("resource", "value", "conflicts"):
        assert ("every era" in text_of(game.until(step))) == pays


def test_upkeep_lists_only_what_has_changed_since_the_founding():
    game = Game(balance="arc").founded()
    assert "there is no upkeep" in text_of(game.skip_to("C", within_era=False).answer())
    game.add("value", name="Thrift")
    assert "1 value gained" in text_of(game) and "0 armies" not in text_of(game)


def test_the_lift_at_the_founding_is_foretold_at_each_choice_and_explained_afterwards():
    game = Game(balance="arc").rolled(2, 6)
    totals = [re.sub("<[^>]*>", "", each) for each in re.findall('<p class="total".*?</p>', html_of(game))]
    assert totals == ["2 6 with Rise and fall3 6 with Rise and fall4 6 with Rise and fall", "6 7 8 "]
    game.answer(**{"point-0": "wealth", "point-1": "happiness"}).until("name")
    assert "Rise and fall starts each stat within 6 to 9: Wealth +3." in text_of(game)
    assert "Wealth +3 from Rise and fall" in text_of(game.answer())
    assert game.stats == (6, 7)


def test_a_game_by_the_book_never_mentions_rise_and_fall():
    game = Game()
    for step in ("boost", "name", "draw"):
        assert "Rise and fall" not in text_of(game.until(step))


def test_the_first_era_says_nothing_of_an_upkeep_that_cannot_yet_matter():
    game = Game(balance="arc").founded().until("era")
    assert "Which stat" in text_of(game) and "upkeep" not in text_of(game).lower()
