"""A setting's jargon, its crests, and its ideas that touch a theme."""

import json
import re
from dataclasses import replace

import pytest

from game.app.games import rules_of
from game.app.worlds.own_settings import OwnSettings, read_setting
from game.atlas.stamping.stamps import crests_for
from game.language import _, installed, speaking
from game.language.jargon import in_jargon
from game.settings.built_in import IDS, built_in
from game.settings.reading import BadSetting
from game.table.loading import load
from game.table.random_play import random_steps
from game.table.themes import ALL_THEMES
from tests.app.test_play_now import play_now
from tests.games import seated_in
from tests.sagas import written
from tests.tablet import Tester

FEVER = {"text": "in the fever ward", "themes": "disease", "gentle text": "in the laundry"}
WAKE = {"text": "at a wake", "themes": "death"}


def world(**lists):
    games = {"empire": {}, "dynasty": {}}
    for key, entries in lists.items():
        games["dynasty" if key == "places" else "empire"][key] = entries
    return json.dumps({"regnal": "setting", "id": "ours", "name": "Ours", "games": games})


def begun(game, file, *lines):
    tester = Tester()
    assert not tester.tap("import", upload=file.encode()).refusal
    play_now(tester, game, players=4, setting="ours")
    tester.send("tick-themes", {"themes": list(lines)})
    return tester


def page_at(tester, reached):
    next(step for step in random_steps(tester.table) if reached(tester.table))
    return tester.tap("redraw").page.html


@pytest.mark.parametrize(
    ("lines", "offered"),
    [
        ((), {"in the fever ward", "at a wake"}),
        (("death",), {"in the fever ward"}),
        (ALL_THEMES, {"in the laundry"}),
    ],
)
def test_a_scene_idea_of_a_ticked_theme_is_made_gentle_or_never_offered(lines, offered):
    tester = begun("dynasty", world(places=[FEVER, WAKE]), *lines)
    html = page_at(tester, lambda table: table.waiting[0].kind == "scene")
    assert set(re.findall("in the fever ward|at a wake|in the laundry", html)) == offered


@pytest.mark.parametrize("lines", [(), ("disease",)])
def test_a_themed_trouble_is_never_dealt_and_is_suggested_only_if_it_is_no_line(lines):
    troubles = [{"text": f"Plague {n}", "themes": "disease"} for n in range(9)]
    tester = begun("empire", world(conflict=[*troubles, "Rain"]), *lines)
    assert [item.name for item in tester.table.state.listed("conflict")] == ["Rain"]
    suggested = repr(tester.open_game.visible_asks())
    assert ("Plague" in suggested) == (not lines)


def test_themes_travel_in_a_save_and_outlast_an_edit_of_their_list():
    tester = begun("dynasty", world(places=[FEVER, WAKE]))
    assert load(tester.table.lines, rules_of).setting.words("dynasty", "places") == ("in the laundry",)
    tester.tap("home")
    tester.tap("edit-list", of="ours", game="dynasty", list="places", entries="at a wake\non the roof")
    assert OwnSettings(tester.device).get("ours").own("dynasty", "places") == (WAKE, "on the roof")


def test_a_word_that_is_no_theme_is_refused_with_its_place():
    with pytest.raises(BadSetting, match=r"places, entry 1, themes.*Did you mean “disease”"):
        read_setting(world(places=[FEVER | {"themes": "war; desease"}]))


def test_jargon_swaps_whole_words_of_a_message_and_nothing_that_a_player_wrote():
    with in_jargon((("army", "crew"), ("an army", "a {crew}"), ("city", "ward"))):
        assert _("An army") == "A crew"
        assert _("Bolstering {army}", army="the army of the city") == "Bolstering the army of the city"
        assert _("A city was founded: {name}.", name="Army City") == "A ward was founded: Army City."
    assert _("An army") == "An army"


@pytest.mark.sampled(1)
@pytest.mark.parametrize(
    ("code", "words"), [("en", "army|armies|capital|explorers?|borders?"), ("es", "ejército|capital")]
)
def test_a_record_label_has_no_army_and_no_capital_on_its_screens_or_in_its_book(code, words):
    with speaking(installed()[code]):
        tester, kinds, shown = Tester(), set(), []
        tester.open(seated_in(rules_of("empire"), 3, "label", ["record"], {"length": "brief"}))
        for _step in random_steps(tester.table):
            if tester.table.waiting and (kind := tester.table.waiting[0].kind) not in kinds:
                kinds.add(kind)
                shown.append(re.sub("<[^>]*>", " ", tester.tap("redraw").page.html))
        oracle = tester.table.state.oracle
        shown += [prompt.text + " " + prompt.gist for card in oracle.cards for prompt in card.prompts]
        text = " ".join([*shown, written(tester.table)])
    assert not re.findall(rf".{{0,30}}\b(?:{words})\b.{{0,30}}", text, re.IGNORECASE)


@pytest.mark.parametrize("setting_id", IDS)
def test_a_setting_offers_the_crests_of_its_own_dynasties(setting_id):
    setting = built_in(setting_id)
    assert {row["crest"] for row in setting.rows("dynasty", "factions")} <= set(crests_for(setting))


def test_a_ship_offers_no_dagger_or_crown_and_a_world_with_one_crest_still_has_a_choice():
    assert not {"plain-dagger", "crown", "crossed-swords"} & set(crests_for(built_in("ship")))
    unfounded = seated_in(rules_of("dynasty"), 6, "crests", ["ship"]).state.court.houses
    assert {house.crest for house in unfounded} < set(built_in("ship").crests)
    crests = crests_for(replace(built_in("ship"), crests=("rat",)))
    assert crests[0] == "rat" and len(crests) == 12


@pytest.mark.parametrize(("setting", "stamp"), [("animal", "oak"), ("corporate", "offices")])
def test_a_warren_and_a_company_are_not_ruled_from_a_walled_city_or_a_ships_bridge(setting, stamp):
    tester = Tester()
    play_now(tester, "empire", setting=setting)
    [capital] = (site for site in tester.open_game.map_view.sites if site.kind == "capital")
    assert tester.open_game.map_editor.shown.layout.drawings[capital.key][0].stamp == stamp
