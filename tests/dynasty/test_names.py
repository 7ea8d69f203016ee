"""No two players or dynasties share a name, so a curtain can always say whose it is."""

import pytest

from game.app.games import rules_of
from game.dynasty import suggestions
from game.dynasty.model.events import PlayerRenamed
from game.table.refusal import Refusal
from tests.dynasty.scripted import Game, real
from tests.dynasty.test_screens import shown, words
from tests.games import seated_in


@pytest.mark.parametrize("game", ["empire", "dynasty"])
@pytest.mark.parametrize(
    ("names", "field"),
    [
        ({"name-0": "Sam", "name-2": "Sam"}, "name-2"),
        ({"name-0": "José Luis", "name-1": "jose\u0301  LUIS\u200b"}, "name-1"),
        ({"name-0": "Player 2"}, "name-0"),
    ],
)
def test_seating_refuses_a_name_twice_and_points_at_it(game, names, field):
    with pytest.raises(Refusal, match="already called") as refusal:
        seated_in(rules_of(game), 4, "names", (), names)
    assert refusal.value.field == field


def test_a_name_left_in_an_unused_seat_is_no_obstacle_but_a_rivals_is():
    assert Game(**{"name-0": "Sam", "name-5": "Sam"}).court.houses[0].player == "Sam"
    with pytest.raises(Refusal, match="already called Rival 1"):
        Game(rivals=[2], **{"name-0": "Rival 1"})


def test_a_rename_or_a_newcomer_cannot_take_a_name():
    game = real(rivals=[3], **{"name-0": "Sam"}).plot(1)
    for kind, seat, answers in [
        ("amend", 1, {"player": "sam"}),
        ("amend", 1, {"name": game.court.houses[0].name.upper()}),
        ("take-over", 3, {"player": "Sam"}),
        ("take-over", 3, {"player": "Player 2"}),
    ]:
        with pytest.raises(Refusal, match="already called"):
            game.do(kind, seat, **answers)
    assert game.do("amend", 0, player="SAM").court.houses[0].player == "SAM"


def test_a_dynasty_is_not_founded_twice_and_a_rival_avoids_a_name_however_it_was_typed():
    game = Game(rivals=[2, 3]).do("kind").do("tone").do("concept", pick=0).do("names").do("enough")
    first, second, *_ = (faction[0] for faction in suggestions.factions(game.court))
    game.do("dynasty", name=second.upper())
    with pytest.raises(Refusal, match="Another dynasty"):
        game.do("dynasty", name=second)
    game.do("dynasty", name=first.lower())
    assert len({house.dynasty.name.lower() for house in game.court.houses}) == 4


def test_a_save_with_two_of_one_name_plays_on_and_its_curtains_tell_them_apart():
    game = real()
    game.table.enact([PlayerRenamed(0, "Sam"), PlayerRenamed(1, "Sam")])
    assert "Pass to Sam (seat 1)" in words(shown(game))
    game.plot(1).do("amend", 1, player="Sam", trait="Spite").do("scene")
    assert "Pass to Sam (seat 2)" in words(shown(game))
    game.pick("answer").do("amend", 1, player="Sam B")
    assert [house.player for house in game.court.houses[:2]] == ["Sam", "Sam B"]
