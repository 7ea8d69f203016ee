"""Whole games in a setting."""

import re
from html import unescape

import pytest

from game.app.games import rules_of
from game.settings.built_in import IDS, built_in
from game.table.loading import load
from game.table.random_play import random_steps
from tests.dynasty.scripted import WIN, Game
from tests.games import WITH_SETTINGS, seated_in
from tests.sagas import written
from tests.tablet import Tester

MEDIEVAL = re.compile(
    r"\b(swords?|spears?|castles?|knights?|envoys?|peasants?|thrones?|crown(?:s|ed)?|dragons?|river towns?"
    r"|(?:old|the|your) (?:king|queen)\b(?! of)|granary|standing stones)\b",
    re.IGNORECASE,
)


def medieval_in(html):
    # A crest is picked by its picture, and every crest is on offer.
    html = re.sub(r'<label[^>]*><input[^>]*name="(?:crest|symbol)".*?</label>', "", html)
    return set(MEDIEVAL.findall(unescape(re.sub(r"<[^>]*>", " ", html))))


def medieval_words(game, setting):
    # About credits every stamp by name.
    tester, found, seen, panels = Tester(), set(), set(), {("about", None, "name")}
    tester.open(seated_in(rules_of(game), 4, "worlds", [setting], {"length": "brief"}))
    for _ in random_steps(tester.table):
        kind = "over" if tester.table.over else tester.table.waiting[0].kind
        if kind not in seen or kind in ("prompt", "plot"):
            seen.add(kind)
            tester.open_game.holder = tester.open_game.wanted
            found |= medieval_in(tester.tap("redraw").page.html)
            for page in tester.panels(set(panels) if kind == "over" else panels):
                found |= medieval_in(page.html)
    return found | set(MEDIEVAL.findall(re.sub(r"Crest: .*", "", written(tester.table))))


@pytest.mark.sampled(1)
@pytest.mark.parametrize("game", WITH_SETTINGS)
@pytest.mark.parametrize("setting", ["ship", "mafia"])
def test_a_ship_and_a_city_never_read_medieval(game, setting):
    assert medieval_words(game, setting) == set()


@pytest.mark.exhaustive
def test_the_search_finds_the_medieval_where_it_belongs():
    assert medieval_words("empire", "fantasy")


@pytest.mark.parametrize("setting", IDS)
def test_each_setting_has_its_own_ideas_for_the_longest_game(setting):
    for key in ("places", "occasions", "complications"):
        ideas = built_in(setting).words("dynasty", key)
        assert len(ideas) >= 18
        assert [other for other in IDS if built_in(other).words("dynasty", key) == ideas] == [setting]


class AsOffered(Game):
    """Sets each scene with the ideas that its screen has ticked."""

    def do(self, kind, by=None, /, **answers):
        if kind == "scene":
            html = Tester().open(self.table).page.html
            ticked = re.findall(r'name="(place|occasion|complication)" value="([^"]*)" checked', html)
            answers = {part: unescape(idea) for part, idea in ticked}
        return super().do(kind, by, **answers)


def test_with_no_typing_every_scene_of_a_record_label_has_a_place_people_and_a_stake_and_none_repeats():
    game = (
        AsOffered(6, settings=["record"], dice="real").do("ready-made", empire="record").do("first", seat=0)
    )
    game.do("opening").deal().fight(1, WIN).tie_out_the_round().speeches()
    game.deal().tie_out_the_round()
    frames = [conflict.frame for conflict in game.court.conflicts]
    for part in ("place", "occasion", "complication"):
        assert len({getattr(frame, part) for frame in frames} - {""}) == len(frames) == 18
    scenes = written(game.table).split("### Scene")[1:]
    for scene, conflict in zip(scenes, game.court.conflicts, strict=True):
        leader = game.court.houses[conflict.sides[0]].dynasty.leaders[conflict.present[0][0]]
        assert conflict.frame.place[1:] in scene and leader.name in scene
        assert f"“{game.court.houses[conflict.sides[0]].dynasty.motive}.”" in scene


def test_a_save_carries_a_tables_own_world_to_a_tablet_that_lacks_it():
    tester = Tester()
    tester.tap("copy-setting", of="ship")
    own = tester.dispatcher.app.panel["of"]
    tester.tap(
        "edit-list", of=own, game="empire", list="terrain", entries="The Keel\n\nThe Keel\n The Bilge "
    )
    card = {"game": "empire", "world": own, "card": "3 of Clubs a"}
    assert not tester.tap("edit-card", **card, title="No air", text="Who breathes?", gist="").refusal
    tester.tap("new", game="empire")
    tester.move(tester.table.waiting[0].move(players=2, setting=own))
    table = load(tester.table.lines, rules_of)
    assert (table.setting.paper, table.setting.words("empire", "terrain")) == (
        "blueprint",
        ("The Keel", "The Bilge"),
    )
    ours, regnals = table.state.oracle.card("3C").prompts[0], table.deck.card("3C").prompts[0]
    assert (ours.title, ours.text, ours.effects) == ("No air", "Who breathes?", regnals.effects)
