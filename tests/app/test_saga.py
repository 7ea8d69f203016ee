"""One world through both games."""

import pytest

from game.app.games import box_of, rules_of
from game.app.sagas import lineage
from game.atlas.model.map_state import marks_of
from game.atlas.model.marks import OLD_LAND
from game.table import savefile
from game.table.loading import load
from game.table.random_play import played_out
from tests.sagas import finished, sample_saga
from tests.tablet import Tester, half_played

HOUSES = ["The Reed People", "The Ashen Sisters", "The Silver Company", "The Isle Captains"]


def before_the_throne():
    """The sample's Empire in the year 120."""
    empire, dynasty = sample_saga()
    return load(empire.lines[: lineage.origin_of(dynasty).step], rules_of)


def listed(table, kind):
    return [entry.name for entry in table.state.listed(kind)]


def titles(tester):
    lines = tester.tap("export-story", format="md").file.text.splitlines()
    return [line[3:] for line in lines if line.startswith("## ")]


def fought_over(empire):
    """A tablet on which a Dynasty inside `empire` has just been won, and the two slots."""
    tester = Tester()
    earlier = tester.open(empire).page.slot
    sequel = tester.tap("begin-sequel").page.slot
    played_out(tester.table)
    tester.tap("panel", name="saga")
    return tester, {"slot": earlier, "sequel": sequel}


def test_dynasty_starts_with_the_empires_name_values_conflicts_people_and_map():
    tester, empire = Tester(), before_the_throne()
    slot = tester.open(empire).page.slot
    assert tester.tap("begin-sequel").page.game == "dynasty"
    table = tester.table
    assert (
        {(m.x, m.y) for m in marks_of(table)}
        >= {(m.x, m.y) for m in marks_of(empire) if m.about == "" or hasattr(m, "brush")}
        != set()
    )
    assert not table.can_undo
    assert table.waiting[0].field("name-0").value == "Ines"
    tester.move(table.waiting[0].move(players=5, **{"name-0": "Someone else"}))
    while table.waiting[0].kind != "names":
        assert not tester.move(table.waiting[0].move(pick=0)).refusal
    assert table.waiting[0].field("ruler").suggestions[0] == "Oda the Lampkeeper"
    tester.move(table.waiting[0].move())
    tester.move(table.waiting[1].move())
    court, ask = table.state.court, table.waiting[0]
    assert (court.empire.name, court.empire.throne) == ("Saltmarch", "Lanternmouth")
    assert court.empire.concept == "Saltmarch, in year 120"
    assert [fact.answer(table.told) for fact in court.empire.facts[:2]] == [
        "Hospitality; Fair shares; Keeping the lamp lit; Wonder",
        "The fever laws",
    ]
    assert list(ask.field("name").suggestions[:4]) == HOUSES
    while (ask := table.waiting[0]).kind != "leaders":
        tester.move(ask.move())
    assert [ask.field(f"leader-{n}").suggestions[0] for n in (0, 1)] == [
        "Marrec Tidewright",
        "Issa of the Reeds",
    ]
    assert tester.device.read(slot) == empire.lines


@pytest.mark.parametrize(("game", "steps"), [("empire", 3), ("dynasty", 70)])
def test_the_door_is_shut_until_there_is_a_world_to_give(game, steps):
    tester = Tester()
    tester.open(half_played(game, steps))
    assert "begin-sequel" not in tester.tap("panel", name="saga").page.html
    assert tester.tap("begin-sequel").refusal
    assert len(tester.device.slots()) == 1


@pytest.mark.sampled(1)
@pytest.mark.parametrize("steps", range(60, 64))
def test_the_result_is_carried_back_at_any_point_of_a_turn_and_empire_goes_on(steps):
    tester, slots = fought_over(half_played("empire", steps))
    court = tester.table.state.court
    winner = court.houses[court.ruler]
    ruler = winner.dynasty.leaders[winner.standing[-1]].name
    page = tester.tap("carry-back", **slots, ruler=len(winner.standing) - 1).page
    assert (page.game, page.screen, page.slot) == ("empire", "table", slots["slot"])
    saved = load(tester.device.read(slots["slot"]), rules_of)
    assert listed(saved, "character").count(ruler) == 1
    assert all(listed(saved, "group").count(house.name) == 1 for house in court.houses)
    assert played_out(saved).state.legacy


def test_a_result_is_carried_back_once_even_from_a_duplicate():
    tester, slots = fought_over(half_played("empire", 60))
    assert "carry-back" in tester.page.html
    tester.tap("duplicate", slot=slots["sequel"])
    copy = tester.device.slots()[0]
    tester.tap("carry-back", **slots)
    saved = tester.device.read(slots["slot"])
    for sequel in (slots["sequel"], copy):
        assert "already" in tester.tap("carry-back", slot=slots["slot"], sequel=sequel).refusal.message
    assert tester.device.read(slots["slot"]) == saved
    assert "carry-back" not in tester.tap("panel", name="saga").page.html
    assert titles(tester).count("The Winner") == 1


def test_a_thing_that_was_never_named_lends_no_name_to_a_house():
    empire = before_the_throne()
    empire.move(next(ask for ask in empire.asks if ask.kind == "add-item").move(kind="group"))
    assert listed(empire, "group")[-1] == ""
    assert list(box_of("empire").saga.give(empire).groups) == listed(empire, "group")[:-1]


def test_an_undone_return_can_be_made_again():
    tester, slots = fought_over(half_played("empire", 60))
    tester.tap("carry-back", **slots)
    tester.tap("undo")
    assert tester.tap("carry-back", **slots).notice


def test_a_result_goes_only_to_the_game_it_came_from():
    tester, slots = fought_over(half_played("empire", 60))
    other = tester.open(half_played("empire", 60, "another")).page.slot
    assert "no result" in tester.tap("carry-back", slot=other, sequel=slots["sequel"]).refusal.message
    assert "no longer saved" in tester.tap("carry-back", slot="gone", sequel=slots["sequel"]).refusal.message


def test_those_who_died_in_the_fight_leave_the_empires_list():
    assert listed(sample_saga()[0], "character") == ["Marrec Tidewright", "Issa of the Reeds"]


def test_a_finished_empire_takes_the_result_as_an_afterword():
    empire = finished("empire")
    tester, slots = fought_over(empire)
    assert tester.tap("carry-back", **slots, words="And so it was.").page.screen == "over"
    assert tester.table.state == empire.state
    chapters = titles(tester)
    assert chapters.index("The Legacy") < chapters.index("The Winner") < chapters.index("Afterword")
    assert "And so it was." in tester.tap("export-story", format="md").file.text


def test_a_finished_dynasty_starts_an_empire_for_up_to_six():
    tester, (empire, dynasty) = Tester(), sample_saga()
    tester.open(empire)
    tester.open(dynasty)
    assert tester.tap("begin-sequel").page.game == "empire"
    table = tester.table
    tester.move(table.waiting[0].move(players=6))
    assert (table.state.name, listed(table, "capital")) == ("Saltmarch", ["Lanternmouth"])
    assert sorted(listed(table, "group")) == sorted(HOUSES)
    assert listed(table, "character")[0] == "Issa of the Reeds"
    assert table.waiting[0].kind == "terrain"
    assert {mark.year for mark in marks_of(table)} == {0}
    assert {mark.about for mark in marks_of(table)} == {"", OLD_LAND, table.state.listed("capital")[0].key}
    assert len(played_out(table).state.seats) == 6
    assert len({title for title in titles(tester) if title.startswith("The Founding (")}) == 2


def test_linked_games_make_the_same_book_from_either_and_each_opens_alone():
    tester, slots = fought_over(half_played("empire", 60))
    tester.tap("carry-back", **slots)
    chapters = titles(tester)
    assert chapters[:3] == ["The Founding", "Unity", "The Empire"] and "Unity, resumed" in chapters
    tester.tap("open", slot=slots["sequel"])
    assert titles(tester) == chapters
    for gone, kept, first in (("slot", "sequel", "The Empire"), ("sequel", "slot", "The Founding")):
        tester.tap("delete", slot=slots[gone])
        tester.tap("open", slot=slots[kept])
        assert titles(tester)[0] == first and len(titles(tester)) < len(chapters)
        assert ("not on this tablet" in tester.tap("panel", name="saga").page.html) == (kept == "sequel")
        tester.tap("restore", of=slots[gone])


def test_a_damaged_relative_harms_nothing():
    tester, slots = fought_over(half_played("empire", 60))
    tester.device.logs[slots["slot"]][5] = tester.device.backups[slots["slot"]][5] = "{"
    tester.tap("open", slot=slots["sequel"])
    assert titles(tester)[0] == "The Empire"


def test_the_sample_opens_at_its_book_is_marked_and_is_shelved_once():
    tester, file = Tester(), savefile.write(table.lines for table in sample_saga()).encode()
    for _ in range(2):
        page = tester.tap("open-sample", upload=file).page
        assert page.game == "empire" and "A sample saga." in page.html
    shelved = [tester.dispatcher.app.shelf.listing(slot).title for slot in tester.device.slots()]
    assert shelved == ["Saltmarch (sample)", "The Lampkeeper’s Heirs (sample)"]
