"""A tablet's later games start with what its earlier ones did not show."""

import re
from html import unescape
from itertools import islice

import pytest

from game.app.games import rules_of
from game.dynasty.schemes.cards import SCHEME_IDS
from game.language import ENGLISH, installed, speaking
from game.settings.built_in import IDS, built_in
from game.table.loading import load
from game.table.random_play import random_steps
from game.table.setting import EVERY_LINE
from tests.app.test_play_now import play_now
from tests.tablet import Tester


def evening(tester, game, steps=None, **changes):
    """Plays a quick game, without drawing its screens, and saves it."""
    play_now(tester, game, **{"players": 4, "setting": "record", **changes})
    table = tester.table
    list(islice(random_steps(table), steps))
    tester.tap("redraw")
    tester.tap("home")
    return table


def scenes(tester, count):
    """Plays a quick Dynasty that takes each scene as its screen offers it."""
    play_now(tester, "dynasty", players=4, setting="record")
    table, offered = tester.table, []
    for _ in random_steps(table):
        if table.waiting[0].kind == "scene":
            html = tester.tap("redraw").page.html
            ticked = re.findall(r'name="(place|occasion|complication)" value="([^"]*)" checked', html)
            ideas = {part: unescape(idea) for part, idea in ticked}
            offered += ideas.values()
            tester.move(table.waiting[0].move(**ideas))
            if len(offered) == 3 * count:
                break
    tester.tap("home")
    return table.state.court, offered


@pytest.mark.exhaustive
def test_quick_games_repeat_no_card_but_the_last_while_unseen_ones_remain():
    tester = Tester()
    drawn = [card for _ in range(4) for card in evening(tester, "empire").state.drawn if card != "AS"]
    assert len(drawn) == len(set(drawn)) > 30


def test_a_second_game_has_other_last_days():
    tester = Tester()
    first, second = (evening(tester, "empire").state.last_days for _ in range(2))
    assert len(first) > 2 and set(first).isdisjoint(second)


@pytest.mark.parametrize("game", ["empire", "dynasty"])
def test_a_save_does_not_name_the_settings_of_earlier_games(game):
    tester = Tester()
    evening(tester, game, steps=20, setting="mafia")
    table = evening(tester, game, steps=0)
    assert "/" in table.header.seen and "mafia" not in table.header.seen


def test_a_short_game_keeps_the_card_that_it_must_repeat_for_the_end_of_its_suit():
    tester, options = Tester(), {"length": "short", "stat_endings": "off"}
    first, second = (evening(tester, "empire", **options).state.drawn[:7] for _ in range(2))
    assert [card in first for card in second] == [False] * 6 + [True]


def test_a_second_world_shares_no_name_with_the_first_even_in_another_language():
    def places(table):
        state = table.state
        names = {("empire", state.name), *((item.kind, item.name) for item in state.items)}
        return {state.sketch, *((kind, state.setting.words("empire", kind).index(n)) for kind, n in names)}

    tester = Tester()
    with speaking(installed()["es"]):
        first = places(evening(tester, "empire", steps=0))
    [slot] = tester.device.slots()
    shelf = tester.dispatcher.app.shelf
    with speaking(ENGLISH):
        shelf.describe(slot, shelf.load(slot), played=False)  # as after a change of language
        assert len(first) == 12 and not first & places(evening(tester, "empire", steps=0))


def test_a_second_dynasty_has_another_empire_other_dynasties_and_other_scenes():
    tester, setting = Tester(), built_in("record")
    stock = {
        idea for key in ("places", "occasions", "complications") for idea in setting.words("dynasty", key)
    }
    (first, ideas), (second, later) = scenes(tester, 4), scenes(tester, 4)
    assert first.empire.name != second.empire.name and len(second.empire.facts) == 4
    assert len({house.name for court in (first, second) for house in court.houses}) == 8
    leaders = [leader.name for court in (first, second) for h in court.houses for leader in h.dynasty.leaders]
    assert len(set(leaders)) == 24
    assert stock & set(later) and not stock & set(ideas) & set(later)


@pytest.mark.parametrize("game", ["empire", "dynasty"])
def test_neither_undo_nor_other_games_nor_another_tablet_change_the_deal(game):
    def played_on(table):
        list(islice(random_steps(table), 25))
        return [step.events for step in table.play.steps]

    tester = Tester()
    evening(tester, game, steps=25)
    slot = play_now(tester, game, players=4, setting="record")
    elsewhere = load(tester.table.lines, rules_of)
    tester.tap("undo")
    evening(tester, game, steps=25)
    tester.tap("open", slot=slot)
    tester.tap("redo")
    assert elsewhere.header.seen and played_on(tester.table) == played_on(elsewhere)


def test_what_was_seen_is_read_from_listings_holds_no_scheme_and_goes_with_its_game():
    tester = Tester()
    evening(tester, "dynasty", steps=40)
    [slot] = tester.device.slots()
    tester.device.put_away()
    shelf = tester.dispatcher.app.shelf
    seen = shelf.new_table("dynasty").header.seen
    assert "/places=" in seen and not any(scheme in seen for scheme in SCHEME_IDS)
    tester.device.remove(slot)
    assert shelf.new_table("dynasty").header.seen == ""


@pytest.mark.parametrize("setting_id", IDS)
def test_each_setting_has_enough_for_a_second_evening_with_every_line_ticked(setting_id):
    setting = built_in(setting_id)
    needs = {"resource": 8, "value": 8, "conflict": 4, "empire": 4, "capital": 4}
    assert all(len(setting.words("empire", key, EVERY_LINE)) >= least for key, least in needs.items())
    assert len(setting.words("dynasty", "walk_ons", EVERY_LINE)) >= 18
    assert len(setting.rows("dynasty", "realms")) >= 4 and len(setting.rows("dynasty", "factions")) >= 12
