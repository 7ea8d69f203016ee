import re
from contextlib import suppress
from dataclasses import replace
from html import unescape
from random import Random

import pytest

from game.box.screen import Look
from game.dynasty.model import events as e
from game.dynasty.model import moments
from game.dynasty.rules import RULES
from game.dynasty.screens import screen
from game.dynasty.suggestions import frames
from game.dynasty.view import view
from game.table.attachments import Recording
from game.table.random_play import played_out, random_steps, seated_table
from game.table.refusal import Refusal
from game.table.spot import Spot
from game.table.words import Telling
from tests.dynasty.scripted import DEADLY, HARMLESS, LOSE, WIN, Game, real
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


def within(name):
    return name.replace("The ", "the ")


def face_up(tester):
    return re.findall(r'data-scheme="([\w-]+)"', tester.page.html)


def names(game):
    return [house.name for house in game.court.houses]


@pytest.mark.exhaustive
@pytest.mark.parametrize("options", [{"players": 5}, {"schemes": "sheets", "dice": "real", "rivals": [2]}])
def test_whatever_the_table_edits_every_step_can_be_shown_with_an_example(options):
    tester, luck = shown(Game(**options)), Random(4)
    while not tester.table.over:
        table = tester.table
        if luck.random() < 0.3:
            with suppress(Refusal):
                table.move(luck.choice([ask for ask in table.asks if ask.optional]).at_random(luck))
        table.move(RULES.random_move(table.state, table.asks, luck))
        tester.open_game.holder = tester.open_game.wanted
        html = tester.tap("panel").page.html
        assert 'class="example"' in html or table.state.court.stage in ("opening", "over", "scene")
        assert table.state.court.stage != "scene" or 'name="place"' in html


def test_schemes_lie_face_down_until_the_flip():
    game = real().plot(2, "strength-2").do("scene").pick("answer", "sway-11")
    assert face_up(shown(game)) == []
    tester = shown(game.do("flip"))
    assert face_up(tester) == ["strength-2", "sway-11"]
    assert f"A free die for {within(names(game)[0])}" in tester.page.announcement
    assert "whoever loses will lose a leader" in words(tester)


def test_the_board_shows_standings_piles_fates_conflicts_left_and_the_triangle():
    game = real(symbols="reverse").roll(1, WIN, DEADLY).do("outcome").do("fall", leader=0, fate="fled")
    tester = shown(game)
    assert not re.search('class="(tile|triangle)|&#34;mend', tester.page.html)
    board = words(tester.tap("panel", name="standings"), "houses")
    assert 'aria-label="2 points">2<' in tester.page.html
    assert board.count("2 left") == tester.page.html.count("2 of 3 conflicts left") == 2
    assert f"{game.court.houses[1].dynasty.leaders[0].name} (fled)" in board
    assert "Victory pile: strength, strength" in tester.page.html
    assert "Strength beats Subterfuge" in tester.page.html
    tester.tap("panel", name="dynasty", seat=0)
    assert face_up(tester) == list(DEADLY)
    tester.tap("panel", name="empire")
    assert game.court.empire.facts[0].given in words(tester)


def test_the_scene_recalls_defeats_backing_and_oaths():
    game = real().fight(1, LOSE).tie_out_the_round().do("proclaim")
    game.do("oath").do("oath").do("oath", words="Ever yours").deal().plot(0)
    first, second, *_ = names(game)
    between = words(shown(game), "between")
    assert f"In round 1, {within(second)} beat {within(first)} with Empty Scabbards" in between
    assert f"{first} swore loyalty to {within(second)}: Ever yours" in between
    assert re.search(f"{first} (backed|sided against) {within(second)}", between)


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
    tester = shown(game)
    assert "Ana speaks for Rival 1" in words(tester) and "Set the scene" in words(tester)


def test_the_headline_belongs_to_the_outcome():
    assert 'data-moment="round-1/scene-1/0v1/outcome/tie/headline"' in shown(real().roll(1)).page.html


def test_a_scene_can_be_pinned_only_where_there_is_a_map():
    tester = shown(real().plot(1))
    assert "Pin to the map" not in words(tester)
    tester.table.draw()
    assert "Pin to the map" in unescape(tester.tap("panel").page.html)
    assert tester.tap("panel", name="map").page.mood == "map"
    [pin] = [ask for ask in tester.table.asks if ask.kind == "pin"]
    tester.move(pin.move(spot="300,200"))
    assert tester.open_game.map_view is None
    tester.tap("panel", name="map")
    assert [(token.shape, token.spot) for token in tester.open_game.map_view.tokens] == [
        ("pin", Spot(300, 200))
    ]


@pytest.mark.parametrize("panel", ["empire", "dynasty", "amend", "mend", "hands", "correct-fate", "rename"])
def test_markup_in_a_name_stays_text(panel):
    markup = '<py-script>"x"</py-script>'
    game = real().roll(1, WIN).do("rename", name=markup, ruler=markup)
    game.do("amend", 0, name=markup, player=markup, trait=markup, **{"leader-0": markup})
    tester = shown(game)
    tester.tap("panel", name=panel, **({} if panel == "rename" else {"seat": 0}))
    assert 'id="modal"' in tester.page.html and markup in words(tester)
    assert "<py-script" not in tester.page.html


def lifted(game):
    return shown(game).tap("lift", seat=game.asked)


def test_a_deck_takes_a_quick_second_tap_but_not_the_second_half_of_one_on_the_curtain():
    game = Game().open()
    assert "data-repeats" not in lifted(game).page.html
    decks = re.findall(r'<button class="deck"[^>]*>', lifted(game.do("draw", suit="sway")).page.html)
    assert len(decks) == 3 and all("data-repeats" in deck for deck in decks)


def before_the_first_conflict(game):
    while game.stage != "begin":
        game.table.move(game.table.waiting[0].at_random(Random(game.table.next_number)))
    return game


def test_each_round_begins_by_saying_what_it_is_for():
    first = before_the_first_conflict(Game(dice="real").open())
    assert "named successor" in words(shown(first)) and "bid" not in words(shown(first))
    assert "successor" not in words(shown(first.do("ruler-died")))
    first.do("begin").tie_out_the_round()
    if first.stage == "showdown":
        first.do("showdown", winner=first.choices("winner")[0])
    first.speeches()
    second = words(shown(before_the_first_conflict(first)))
    assert "rules for good" in second and "successor" not in second and "Take sides" not in second


@pytest.mark.parametrize(("deadly", "cost"), [("either", "even if that is you"), ("winner", "if you win")])
def test_a_player_is_told_what_a_deadly_scheme_risks_before_picking_it(deadly, cost):
    game = real(deadly=deadly)
    game.table.enact([e.Dealt(0, (*HARMLESS, "sway-1"))])
    assert 'class="warning"' not in lifted(game).page.html
    game.table.enact([e.Dealt(0, (*DEADLY, "sway-1"))])
    assert cost in words(lifted(game), "warning")


def test_targets_and_sides_name_their_players():
    game = real(**{"name-1": "Bo"})
    assert "Bo: 0 points" in words(lifted(game))
    bidding = words(lifted(game.flip(1, DEADLY).do("stakes")))
    assert "You: 0 points" in bidding and "whoever loses will lose a leader" in bidding


def test_nobody_is_told_to_hint_at_a_rivals_unknown_scheme():
    assert "Hint at your scheme" not in words(shown(Game(rivals=[1]).start(first=1)))
    assert "Hint at your scheme" in words(shown(real().plot(1)))


def test_the_loser_is_reminded_which_leaders_were_in_the_scene():
    game = real().roll(1, LOSE, DEADLY).do("outcome")
    leaders = game.court.houses[0].dynasty.leaders
    choice = words(shown(game), "field at-risk")
    assert choice.count("Was in the scene") == 1
    assert f"{leaders[0].description}Was in the scene{leaders[1].name}" in choice


def test_the_verdict_explains_a_dynasty_left_short_and_a_leader_on_points_who_is_out():
    game = real().roll(1, WIN)
    game.do("correct-score", 1, points=9)
    for leader in range(3):
        game.do("correct-fate", 1, leader=leader, fate="died")
    game.do("outcome").tie_out_the_round()
    if game.stage == "showdown":
        game.do("showdown", winner=game.choices("winner")[0])
    assert f"With no leader left, {within(names(game)[1])} cannot win." in words(shown(game))

    five = real(5).fight(1, WIN).tie_out_the_round()
    [short] = five.court.able
    assert f"Nobody was left for {within(short.name)} to face." in words(shown(five))


def test_the_final_standings_put_the_ruler_first_and_the_rest_by_points():
    table = Game(players=5).table
    luck = Random(2)
    while not table.over:
        table.move(RULES.random_move(table.state, table.asks, luck))
    tester, court = Tester(), table.state.court
    tester.open(table)
    order = [int(seat) for seat in re.findall(r'class="tile[^>]*data-seat="(\d)"', tester.page.html)]
    points = [court.houses[seat].points for seat in order if not court.houses[seat].out]
    assert order[0] == court.ruler and order != sorted(order) and points == sorted(points, reverse=True)


def test_a_fickle_backer_is_recalled_in_one_line():
    game = real()
    for target, sides in ((1, {2: 0, 3: 0}), (0, {2: 1, 3: 0})):
        game.flip(target, HARMLESS).bid()
        for seat, to in sides.items():
            game.do("support", seat, to=to)
        game.do("roll").do("tally", **{"successes-0": 0, "successes-1": 0}).do("outcome")
    first, _, third, _ = names(game)
    between = words(shown(game.plot(0)), "between")
    assert between.endswith(f"them{third} backed {within(first)} once, and sided against them once.")


def test_a_table_must_mark_its_favourite_pitch_so_that_a_typed_one_is_not_lost():
    game = Game().do("kind").do("tone")
    assert " checked" not in shown(game).page.html
    with pytest.raises(Refusal):
        game.do("concept", **{"pitch-2": "Birds run the docks"})
    alone = Game(rivals=[1, 2, 3]).do("kind").do("tone").do("concept", **{"pitch-0": "Birds run the docks"})
    assert alone.court.empire.concept == "Birds run the docks"


@pytest.mark.parametrize(
    ("title", "ruler", "read"),
    [
        ("Keeper", "Oda", "Oda, our Keeper,"),
        ("The Regent", "Good Dame Hob", "Good Dame Hob, our Regent,"),
        ("Keeper", "Oda the keeper", "Oda the keeper"),
        ("Don", "Gordon", "Gordon, our Don,"),
        ("Don", "Donna", "Donna, our Don,"),
        ("Dr.", "Dr. Imre", "Dr. Imre"),
        ("Царь", "Рыцарь", "Рыцарь, our Царь,"),
        ("皇帝", "始皇帝", "始皇帝"),
    ],
)
def test_the_opening_gives_the_rulers_title_once(title, ruler, read):
    game = (
        Game().do("ready-made", empire="fantasy").do("rename", title=title, ruler=ruler).do("first", seat=0)
    )
    assert f"but {read} is failing" in words(shown(game))


def test_a_newcomer_is_introduced_by_the_move_that_leaves_the_step():
    game = real().plot(1)
    ours, theirs = game.court.houses[0].dynasty.leaders, game.court.houses[1].dynasty.leaders
    assert f"Introduce {ours[0].name}" in words(shown(game))
    game.do("scene", **{"description-0": "Never sits down"}).pick("answer", leaders=2)
    game.do("flip", **{"role-2": "Cook"})
    first, second = (house.dynasty.leaders for house in game.court.houses[:2])
    assert first == (replace(ours[0], description="Never sits down"), *ours[1:])
    assert second == (*theirs[:2], replace(theirs[2], role="Cook"))


def test_an_epilogue_that_was_only_spoken_can_be_heard_on_the_last_screen():
    table = played_out(Game().table)
    moment = moments.words(moments.speech(table.state.court, "epilogue", 1))
    table.keep(Telling(moment, "", (Recording("a1b2c3d4e5f60718.webm", 4),)))
    tester = Tester()
    tester.open(table)
    assert 'data-hear="a1b2c3d4e5f60718.webm"' in tester.page.html


def test_whoever_speaks_for_a_rival_gets_no_walk_on_part():
    game = Game(5, rivals=[1]).start().plot(1).do("scene")
    parts = words(shown(game), "walk-ons")
    assert "Player 3, add a detail" in words(shown(game))
    assert "Player 3" not in parts and "Player 4 could play" in parts


def public_screens(**options):
    """The game and its Screen at each public step of play."""
    game, luck = Game(**options).open(), Random(3)
    while not game.table.over:
        if not game.table.waiting[0].secret:
            yield game, screen(view(game.table, None), Look(tuple(game.table.asks), told=game.table.told))
        game.table.move(RULES.random_move(game.table.state, game.table.asks, luck))


@pytest.mark.sampled(1)
@pytest.mark.parametrize("options", [{"dice": "real"}, {"players": 5, "rivals": [1, 3], "bids": "fists"}])
def test_a_screen_has_one_microphone_and_one_prompt_at_most_and_faces_whoever_is_recorded(options):
    heard = set()
    for game, drawn in public_screens(**options):
        html = str(drawn.body)
        microphones = re.findall(r'data-voice="(.*?)"', html)
        assert len(microphones) <= 1 and html.count("data-prompt") <= 1
        assert microphones or "say why" not in html.lower() or game.stage == "begin"
        assert drawn.speaker in ("", *RULES.tellers(game.table.state))
        if microphones and (teller := RULES.teller(game.table.states, microphones[0])):
            assert drawn.speaker == teller
            heard.add(game.stage)
    assert heard >= {"scene", "flip", "support", "outcome", "proclaim", "oath", "epilogue"}


def test_supporters_are_asked_clockwise_unless_another_goes_first():
    tester = shown(real(5).flip(1, HARMLESS).bid())
    assert "Player 3’s turn" in words(tester) and "Player 5 goes first" in words(tester)
    tester.tap("panel", name="supporter", seat=4)
    assert "Player 5’s turn" in words(tester) and "0v1/support/4" in tester.page.html
    tester.move(next(ask for ask in tester.table.waiting if ask.seat == 4).move(to=0))
    assert "Player 3’s turn" in words(tester) and "Player 5 goes first" not in words(tester)


def test_the_standings_hold_a_conflicts_schemes_only_once_they_are_flipped():
    game = real().plot(2, "strength-2").do("scene").pick("answer", "sway-11")
    assert face_up(shown(game).tap("panel", name="standings")) == []
    assert face_up(shown(game.do("flip")).tap("panel", name="standings")) == ["strength-2", "sway-11"] * 2


def test_a_rival_goes_by_one_name():
    for _game, drawn in public_screens(rivals=[2]):
        assert not re.search(r">(A rival|Rival)<|Player 3", str(drawn.body))


def test_each_rivals_reason_is_recorded_under_its_own_support():
    game, luck = Game(5, rivals=[1, 2, 3, 4]).start(), Random(0)
    while not (
        game.table.waiting[0].kind == "roll" and sum(s.rival for s in game.court.conflict.support) > 1
    ):
        game.table.move(RULES.random_move(game.table.state, game.table.waiting, luck))
    tester, conflict = shown(game), game.court.conflict
    for number, given in enumerate(each for each in conflict.support if each.rival):
        [moment] = re.findall(r'data-voice="([^"]+)"', tester.tap("redraw").page.html)
        assert moment == moments.support(conflict, given.seat)
        tester.table.keep(Telling(moment, "", (Recording(f"00000000000000a{number}.m4a", 2),)))


def test_an_example_follows_the_prompt_that_it_answers_and_not_a_rule():
    tester = Tester()
    table = seated_table(RULES, 4, "examples")
    next(
        _ for _ in random_steps(table) if any(ask.kind == "support" and not ask.secret for ask in table.asks)
    )
    tester.open(table)
    assert re.search(r"then tap a side\.“[^”]+”One die costs you nothing", words(tester))


def test_a_scene_is_set_in_two_sentences():
    frame = e.Framed("in the hall", "at cockcrow", "the guards have not been paid")
    assert (
        frames.in_words(frame, Game().court, {}) == "In the hall, at cockcrow. The guards have not been paid."
    )
