"""The named places as RFC 7946 has them, with the top of the map to the north."""

import json

import pytest

from game.atlas.model.map_state import add
from game.atlas.model.marks import BLEED, Label, Stamp
from game.atlas.stamping.stamps import CATALOGUE
from game.table.spot import HEIGHT, WIDTH
from tests.sagas import finished, sample_saga, written


def places(table):
    collection = json.loads(written(table, "geojson"))
    west, south, east, north = collection["bbox"]
    assert -180 <= west < east <= 180 and -90 <= south < north <= 90
    found = {}
    for feature in collection["features"]:
        longitude, latitude = feature["geometry"]["coordinates"]
        assert west <= longitude <= east and south <= latitude <= north
        found[feature["properties"]["name"]] = feature["properties"] | {"at": (longitude, latitude)}
    return found


def test_the_top_of_the_map_is_north_and_a_place_keeps_its_spot_in_the_svg():
    table = finished("empire")
    add(table, [Label(id="0", x=-BLEED, y=-BLEED, name="Top left")])
    add(table, [Label(id="0", x=WIDTH + BLEED, y=HEIGHT + BLEED, name="Bottom right")])
    add(table, [Stamp(id="0", x=400, y=300, stamp="ruins", name="Old Keep")])
    found = places(table)
    assert found["Top left"]["at"] == (-0.1, 1.3)
    assert found["Bottom right"]["at"] == (1.7, -0.1)
    assert found["Top left"]["symbol"] is None
    keep = {"name": "Old Keep", "kind": "stamp", "year": 0, "x": 400, "y": 300, "symbol": "ruins"}
    assert found["Old Keep"] == keep | {"at": (0.4, 0.9)}


@pytest.mark.parametrize("lettered", [False, True], ids=["captioned", "lettered by a player"])
def test_a_game_s_place_has_its_spot_and_the_stamp_that_shows_it(lettered):
    table = finished("empire")
    [capital] = [place for place in places(table).values() if place["kind"] == "capital"]
    if lettered:
        add(table, [Label(id="0", x=50, y=50, name=capital["name"])])
    found = places(table)[capital["name"]]
    assert (found["symbol"], found["at"]) == (capital["symbol"], capital["at"]) and found[
        "symbol"
    ] in CATALOGUE


def test_a_place_drawn_as_terrain_has_its_brush():
    assert {place["symbol"] for place in places(sample_saga()[0]).values()} - {None, *CATALOGUE}
