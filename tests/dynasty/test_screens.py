import re
from contextlib import suppress
from html import unescape
from random import Random

import pytest

from game.dynasty import events as e
from game.dynasty.rules import RULES
from game.table.refusal import Refusal
from game.table.spot import Spot
from tests.dynasty.scripted import DEADLY, LOSE, WIN, Game, real
from tests.tablet import Tester


def shown(game):
    tester = Tester()
    tester.open(game.table)
    return tester


def words(tester, within=None):
    html = tester.page.html
    if within:
        html = re.search(rf'<(\w+) class="{within}".*?</\1>', html)[0]
    return unescape(re.sub(r"<[^>]+>", "", html))


def face_up(tester):
    return re.findall(r'data-scheme="([\w-]+)"', tester.page.html)


def names(game):
    return [house.name for house in game.court.houses]


@pytest.mark.parametrize("options", [{"players": 5}, {"schemes": "sheets", "dice": "real", "rivals": [2]}])
def test_whatever_the_table_edits_every_step_can_be_shown_with_an_example(options):
    tester, luck = shown(Game(**options)), Random(4)
    while not tester.table.over:
        table = tester.table
        if luck.random() < 0.3:
            with suppress(Refusal):
                table.move(luck.choice([ask for ask in table.asks if ask.aside]).at_random(luck))
        table.move(RULES.random_move(table.state, table.asks, luck))
        tester.sitting.holder = tester.sitting.wanted
        html = tester.tap("panel").page.html
        assert 'class="example"' in html or table.state.court.stage in ("opening", "over")


def test_schemes_lie_face_down_until_the_flip():
    game = real().plot(2, "strength-2").do("scene").pick("answer", "sway-11")
    assert face_up(shown(game)) == []
    tester = shown(game.do("flip"))
    assert face_up(tester) == ["strength-2", "sway-11"]
    assert f"A free die for {names(game)[0]}" in tester.page.announcement
    assert "whoever loses will lose a leader" in words(tester)


def test_the_board_shows_standings_piles_fates_conflicts_left_and_the_triangle():
    game = real(symbols="reverse").roll(1, WIN, DEADLY).do("outcome").do("fall", leader=0, fate="fled")
    tester = shown(game)
    board = words(tester, "board")
    assert "2 points" in board and board.count("2 of 3 conflicts left") == 2
    assert f"{game.court.houses[1].dynasty.leaders[0].name} (fled)" in board
    assert "Victory pile: strength, strength" in tester.page.html
    assert "Strength beats Subterfuge" in tester.page.html
    tester.tap("panel", name="dynasty", seat=0)
    assert face_up(tester) == list(DEADLY)
    tester.tap("panel", name="empire")
    assert game.court.empire.facts[0].answer in words(tester)


def test_the_scene_recalls_defeats_backing_and_oaths():
    game = real().fight(1, LOSE).tie_out_the_round().do("proclaim")
    game.do("oath").do("oath").do("oath", words="Ever yours").deal().plot(0)
    first, second, *_ = names(game)
    between = words(shown(game), "between")
    assert f"In round 1, {second} beat {first} with Empty Scabbards" in between
    assert f"{first} swore loyalty to {second}: Ever yours" in between
    assert re.search(f"{first} (backed|sided against) {second}", between)


def test_a_player_can_look_at_their_own_hand_off_turn_through_the_curtain():
    game = real().plot(1)
    tester = shown(game)
    assert tester.tap("peek", seat=3).page.screen == "curtain" and face_up(tester) == []
    tester.tap("lift", seat=3)
    assert face_up(tester) == list(game.secrets(3).hand)
    assert "You have 7 hidden dice" in words(tester)
    assert tester.tap("lower").page.screen == "table"


def test_a_person_is_asked_to_voice_a_rival():
    game = Game(rivals=[1, 2, 3], **{"name-0": "Ana"}).start(first=1)
    assert "Ana, set the scene for this rival" in words(shown(game))


def test_the_headline_belongs_to_the_step_that_began_the_conflict():
    game = real().roll(1)
    [began] = [
        s.number for s in game.table.play.steps if any(isinstance(x, e.ConflictBegan) for x in s.events)
    ]
    assert f'value="headline-{began}"' in shown(game).page.html


def test_a_scene_can_be_pinned_only_where_there_is_a_map():
    tester = shown(real().plot(1))
    assert "Pin to the map" not in words(tester)
    tester.table.draw()
    assert "Pin to the map" in unescape(tester.tap("panel").page.html)
    assert tester.tap("panel", name="map").page.mood == "map"
    [pin] = [ask for ask in tester.table.asks if ask.kind == "pin"]
    tester.move(pin.move(spot="300,200"))
    assert tester.sitting.map_view is None
    tester.tap("panel", name="map")
    assert [(token.shape, token.spot) for token in tester.sitting.map_view.tokens] == [
        ("pin", Spot(300, 200))
    ]


@pytest.mark.parametrize("panel", ["empire", "dynasty", "amend", "mend", "hands", "correct-fate", "rename"])
def test_markup_in_a_name_stays_text(panel):
    markup = '<py-script>"x"</py-script>'
    game = real().roll(1, WIN).do("rename", name=markup, ruler=markup)
    game.do("amend", 0, name=markup, player=markup, trait=markup, **{"leader-0": markup})
    tester = shown(game)
    tester.tap("panel", name=panel, **({} if panel == "rename" else {"seat": 0}))
    assert 'id="sheet"' in tester.page.html and markup in words(tester)
    assert "<py-script" not in tester.page.html
