import json

import pytest

from game.cli.files import saved_tables
from game.table.spot import HEIGHT, WIDTH
from tests.sagas import sample_saga, written
from tests.tablet import half_played
from tools.sample import saga
from tools.sample.dynasty import DYNASTIES
from tools.sample.player import Drifted, Player


@pytest.mark.exhaustive
def test_the_sample_is_two_finished_games_and_the_same_every_time(tmp_path):
    saga.write(tmp_path)
    tables = saved_tables(tmp_path / saga.FILE)
    assert [(table.header.game, table.over) for table in tables] == [("empire", True), ("dynasty", True)]
    assert [table.lines for table in tables] == [table.lines for table in saga.played()]


@pytest.mark.parametrize(
    ("kind", "answers", "reason"),
    [
        ("capital", {}, "waits for geography"),
        ("geography", {"climate": "wet"}, "no field “climate”"),
        ("geography", {"land": "moon"}, "was refused"),
    ],
)
def test_a_script_that_no_longer_fits_the_rules_stops_with_the_reason(kind, answers, reason):
    with pytest.raises(Drifted, match=reason):
        Player(half_played("empire", 0)).answer(kind, **answers)


def test_the_sample_s_dynasties_keep_all_that_the_script_gives_them():
    houses = sample_saga()[1].state.court.houses
    kept = [(house.dynasty.trait, house.dynasty.motive, house.dynasty.belief) for house in houses]
    assert kept == [(trait, *claims) for (_, trait, _), claims, *_leaders in DYNASTIES]


def test_history_puts_the_sample_s_neighbours_where_its_story_has_them():
    features = json.loads(written(sample_saga()[0], "geojson"))["features"]
    places = [feature["properties"] for feature in features]
    corners = {it["name"]: (it["x"] > WIDTH / 2, it["y"] > HEIGHT / 2) for it in places}
    neighbours = ("THE WRECKER FLEET", "THE ISLE CAPTAINS", "THE REED PEOPLE")
    assert [corners[name] for name in neighbours] == [(False, False), (False, True), (True, True)]
