from collections import Counter

import pytest

from game.empire.ledger import ledger
from game.empire.rules import RULES
from game.table.random_play import played_out, seated_table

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
