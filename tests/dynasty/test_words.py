"""Words are kept by their moment, and have one home."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from game.app.games import rules_of
from game.cli.files import saved_tables
from game.dynasty.prose import book
from game.dynasty.rules import RULES
from game.table.fields import Text
from game.table.loading import load
from game.table.refusal import Refusal
from tests.dynasty.scripted import DEADLY, LOSE, TIE, WIN, Game, real
from tests.dynasty.test_corrections import recount, won
from tests.dynasty.test_screens import shown, words
from tests.sagas import written
from tests.tablet import in_format

RELEASED = sorted((Path(__file__).parents[1] / "saves" / "1").glob("dynasty-*[!s].json"))


def box(game):
    return game.table.waiting[0].boxes[0]


def passages(table):
    return {p.key: p.text for entry in book(table).entries() for p in (entry.headline, *entry.passages)}


def test_the_names_that_saves_rely_on():
    game = real().roll(1, WIN, DEADLY).do("reword", scheme=DEADLY[0]).do("outcome").do("fall", leader=0)
    game.do("fact", answer="x").do("ruler-died").do("correct-score", 0, points=9)
    game.do("fallen").tie_out_the_round().do("proclaim").do("oath")
    scene = "opening flip rewording-1 support/2 support/3 outcome/0 fall/1/0 outcome/0/headline more"
    assert set(passages(game.table)) >= {
        *(f"round-1/scene-1/0v1/{part}" for part in scene.split()),
        *("empire/headline", "empire/question-1/ready-made", "empire/fact-1", "ruler/death/words"),
        *("round-1/after-1/mend-1/score/0/words", "round-1/successor/0/words"),
        "round-1/successor/0/oath/1/words",
    }
    dated = map(
        book(game.table).date_of, ("round-2/scene-9/0v1/flip~4", "round-1/successor/0", "empire/fact-1")
    )
    assert list(dated) == ["Round 2, scene 9", "Round 1", "At first"]


def test_words_come_back_with_their_moment_and_stay_off_another_road():
    game = real().plot(1).do("scene", words="At the docks")
    game.table.undo()
    game.table.undo()
    assert box(game.plot(2)).value == "" and "docks" not in written(game.table)
    game.table.undo()
    game.table = load(game.table.lines, rules_of)
    assert box(game.plot(1)).value == "At the docks" and "docks" in written(game.table)


def test_an_outcome_told_for_the_wrong_winner_leaves_the_book_and_is_kept():
    game = recount(real().roll(1, WIN).do("outcome", words="We win"), LOSE)
    assert "We win" not in written(game.table)
    assert "We win" in written(recount(game, WIN).table)


def set_aside(table):
    return [told.text for told in table.told.set_aside(passages(table))]


def fallen(words):
    return real().roll(1, WIN, DEADLY).do("outcome").do("fall", leader=0).do("fallen", words=words)


def test_a_falls_words_are_set_aside_when_another_leader_is_chosen_and_come_back_with_theirs():
    game = fallen("Poisoned")
    game.table.undo()
    game.table.undo()
    assert set_aside(game.table) == ["Poisoned"]
    assert box(game.do("fall", leader=1)).value == "" and "Poisoned" not in written(game.table)
    game.table.undo()
    assert box(game.do("fall", leader=0)).value == "Poisoned" and "Poisoned" in written(game.table)


@pytest.mark.parametrize(
    "withdraw",
    [
        lambda game: game.do("correct-fate", 1, leader=0, fate="standing"),
        lambda game: recount(game, LOSE),
        lambda game: recount(game, TIE),
    ],
)
def test_a_withdrawn_falls_words_are_set_aside(withdraw):
    game = withdraw(fallen("Poisoned").plot(2))
    assert set_aside(game.table) == ["Poisoned"] and "Poisoned" not in written(game.table)
    game.table.undo()
    assert "Poisoned" in written(game.table)


def headline(table):
    return [entry.headline for entry in book(table).entries() if "/scene-" in entry.headline.key][-1]


def test_a_headline_is_set_aside_when_the_winner_changes_by_fix_or_by_undo():
    game = real().roll(1, WIN)
    game.table.tell(headline(game.table).key, "We win")
    assert headline(recount(game, (1, 1)).table).text == "" and set_aside(game.table) == ["We win"]
    assert "We win" not in shown(game).page.html
    assert headline(recount(game, WIN).table).text == "We win"
    for _ in range(3):
        game.table.undo()
    game.do("tally", **{"successes-0": 0, "successes-1": 1})
    assert set_aside(game.table) == ["We win"]


def test_a_headline_written_before_the_roll_stays_with_the_first_result():
    game = real().flip(1)
    game.table.tell(headline(game.table).key, "At the docks")
    game.bid().support().do("roll").do("tally", **{"successes-0": 1, "successes-1": 0})
    assert headline(game.table).text == "At the docks" and "At the docks" in shown(game).page.html
    assert set_aside(recount(game, LOSE).table) == ["At the docks"]


def test_the_second_formats_fall_and_headline_show_where_they_did_until_they_are_corrected():
    game = recount(real().roll(1, LOSE, DEADLY), WIN).do("outcome").do("fall", leader=2)
    told = {"round-1/scene-1/0v1/fall/1": "Poisoned", "round-1/scene-1/0v1/headline": "We win"}
    records = [json.loads(line) for line in game.table.lines]
    records.append({"tell": [{"key": key, "text": text} for key, text in told.items()]})
    game.table = load([json.dumps({**record, "v": 2}) for record in records], rules_of)
    assert told.items() <= passages(game.table).items() and box(game).value == "Poisoned"
    assert sorted(set_aside(recount(game, LOSE).table)) == ["Poisoned", "We win"]


def test_each_moment_is_credited_to_whoever_was_asked_for_it():
    game = real(**{f"name-{n}": name for n, name in enumerate(["Ada", "Bo", "Cy", "Di"])})
    game.fight(1, WIN, DEADLY).plot(2).do("amend", 0, player="Ade").do("hand-over", 3)
    expected = {"opening": "Ade", "flip": "Bo", "support/3": "Di", "outcome/0": "Ade", "fall/1/0": "Bo"}
    expected |= {"outcome/0/headline": "Ade", "more": "Ade"}
    states = game.table.states
    assert {part: RULES.teller(states, f"round-1/scene-1/0v1/{part}") for part in expected} == expected
    assert RULES.teller(states, "empire/headline") == RULES.teller(states, "ruler/death/words") == ""
    assert RULES.tellers(game.table.state) == ["Ade", "Bo", "Cy", "Di"]
    alone = Game(rivals=[1, 2, 3], **{"name-0": "Ada"}).start(first=1).table
    assert RULES.teller(alone.states, alone.waiting[0].boxes[0].moment) == "Ada"


def test_a_scene_is_one_moment_from_its_plotting_to_its_end():
    game = real()
    assert RULES.moment(Game().table.state) == "founding"
    assert RULES.moment(game.table.state) == RULES.moment(game.roll(2).table.state) == "round-1/scene-1"
    assert RULES.moment(game.do("outcome").table.state) == "round-1/scene-2"


def test_screens_quote_the_words_as_last_mended():
    game = won().do("proclaim").do("oath", words="Ever yours").do("oath").do("oath").deal().plot(1)
    game.table.tell("round-1/successor/0/oath/1/words", "Yours for now")
    game.table.tell("empire/question-1/ready-made", "One small island")
    tester = shown(game)
    assert "Yours for now" in words(tester, "between")
    tester.tap("panel", name="empire")
    assert "One small island" in words(tester)
    game.do("scene").pick("answer", "sway-1").do("flip").do("reword", scheme="sway-1", text="Tea")
    game.table.tell("round-2/scene-7/0v1/rewording-1", "Coffee")
    assert "A scheme of our ownCoffee" in words(shown(game))
    game.bid().do("support", 2, to=0, why="Love").do("support", 3, to=0)
    game.table.tell("round-2/scene-7/0v1/support/2", "Money")
    assert "Money" in words(shown(game)) and "Love" not in words(shown(game))


@pytest.mark.sampled(1)
@pytest.mark.parametrize("options", [{}, {"players": 5, "rivals": [1, 3], "schemes": "sheets"}])
def test_every_public_box_has_a_name_of_its_own_and_a_place_in_the_book(options):
    table, luck, typed = Game(**options).do("kind").table, Random(5), {}
    while not table.over:
        for ask in table.asks:
            texts = [field for field in ask.fields if isinstance(field, Text)]
            assert all(not f.moment if ask.secret else f.moment or not f.long for f in texts), ask
        optional = [ask for ask in table.asks if ask.optional and ask.boxes]
        edits = optional and luck.random() < 0.15
        move = (
            luck.choice(optional).at_random(luck)
            if edits
            else RULES.random_move(table.state, table.asks, luck)
        )
        boxes, text = table.open_ask(move.ask).boxes, f"Passage {table.next_number}"
        with suppress(Refusal):
            table.move(type(move)(move.ask, {**move.form, **{one.name: [text] for one in boxes}}))
            for one in boxes:
                assert one.moment not in typed
                typed[one.moment] = text
    withdrawn = {key for key in typed if key not in passages(table)}
    assert all("/successor/" in key or "/throne/" in key for key in withdrawn)
    assert (
        len(typed) > 50
        and {k: t for k, t in typed.items() if k not in withdrawn}.items() <= passages(table).items()
    )
    assert not any("Passage" in line for line in table.lines if '"play"' in line)


@pytest.mark.sampled(1)
@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.stem)
def test_every_passage_of_a_released_save_is_in_its_book(path):
    [table] = saved_tables(path)
    fields = ("words", "why", "answer")
    log = json.loads(path.read_text("utf-8"))["games"][0]["log"]
    events = [event for step in table.play.steps for event in log[step.number]["play"]]
    assert set(table.told) - set(passages(table)) <= {"title", "lines", "veils"} | {
        k for k in table.told if "~" in k
    }
    said = [text for event in events for name in fields if isinstance(text := event.get(name), str)]
    assert said and all(any(text in told for told in passages(table).values()) for text in said)


def in_format_one(game, *records):
    """The game so far, and then records as the first release wrote them."""
    return load(in_format(1, [*game.table.lines, *map(json.dumps, records)]), rules_of)


def awaiting(kind, **seat):
    return {"is": "Awaiting", "wants": [{"kind": kind, **seat}]}


def test_the_first_formats_mended_and_undone_words_reappear():
    game = real().plot(1)
    step = game.table.next_number
    opening = {"play": [{"is": "Narrated", "moment": "scene", "words": "Dcoks"}, awaiting("answer", seat=1)]}
    mend = {"tell": [{"key": f"told-{step}-0", "text": "Docks"}]}
    assert passages(in_format_one(game, opening, mend))["round-1/scene-1/0v1/opening"] == "Docks"
    undone = in_format_one(game, opening, mend, {"undo": step})
    assert [told.text for told in undone.told.set_aside(passages(undone))] == ["Docks"]

    reworded = {"is": "Reworded", "scheme": "sway-1", "title": "A scheme of our own", "text": "Tea"}
    table = in_format_one(real().flip(1, ("sway-1", "sway-2")), {"play": [reworded, awaiting("stakes")]})
    assert table.state.court.reworded[0].title == ""
    assert passages(table)["round-1/scene-1/0v1/rewording-1"] == "Tea"


def test_a_founding_that_the_first_format_began_goes_on_to_claims_and_leaders():
    game = Game().do("kind").do("tone").do("concept", pick=0).do("names")
    wants = [*({"kind": "dynasty", "seat": seat} for seat in range(4)), {"kind": "first"}]
    game.table = in_format_one(game, {"play": [{"is": "Awaiting", "wants": wants}]})
    for kind in ("dynasty", "claim", "leaders"):
        for seat in range(4):
            game.do(kind, seat)
    assert game.stage == "first" and all(house.dynasty.leaders[2].name for house in game.court.houses)


def test_a_save_holds_no_name_or_question_of_regnals():
    game = Game(rivals=[1, 3], **{"name-3": "Player 4"}).do("kind").do("tone").do("concept", pick=0)
    game.do("names").do("question").do("hand-over", 2)
    assert [house.player for house in game.court.houses] == ["Player 1", "Rival 1", "Player 3", "Player 4"]
    log = "".join(game.table.lines[1:])
    assert log.count("Player") == 1 and "Rival" not in log and "?" not in log


def test_the_first_formats_stand_in_names_are_read_as_blanks():
    seated = {"is": "Seated", "players": ["Player 1", "Bo", "Rival 1", "Player 2"], "rivals": [2]}
    header = Game().table.lines[0]
    table = load([header, json.dumps({"v": 1, "play": [seated, awaiting("kind")]})], rules_of)
    assert [house.player_name for house in table.state.court.houses] == ["", "Bo", "", "Player 2"]
    assert [house.player for house in table.state.court.houses] == seated["players"]
