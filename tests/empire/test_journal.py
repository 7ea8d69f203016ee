"""Words belong to their moment: no undo, edit or reload loses them, or shows them at another."""

import json
from itertools import groupby
from pathlib import Path
from random import Random

import pytest

from game.app.games import rules_of
from game.cli.files import saved_tables
from game.empire.box import BOX
from game.empire.model import moments
from game.table.loading import load
from game.table.random_play import random_steps
from tests.empire.playing import Game, quiet_game
from tests.empire.seeing import html_of, text_of
from tests.tablet import in_format

RELEASED = Path(__file__).parents[1] / "saves" / "1"


def passages(table):
    return [words for entry in BOX.book(table).entries() for words in (entry.headline, *entry.passages)]


def in_book(table):
    return {words.key: words.text for words in passages(table) if words.text}


def set_aside(table):
    return [words.text for words in table.told.set_aside(words.key for words in passages(table))]


def write(game, text):
    """As the page does, without leaving the step."""
    game.table.tell(game.box.moment, text)
    return game


def reloaded(game):
    game.table = load(game.table.lines, rules_of)
    return game


def undo_to(game, steps):
    while len(game.table.play.steps) > steps:
        game.table.undo()
    return game


def before_extracting():
    game = quiet_game(players=1).until("act")
    return game, {"extracts": game.add("untapped")}


WAYS_OUT = {
    "real-die": lambda: (quiet_game(players=1, effects={"8H": "hostile army"}).play("8H"), {"face": 4}),
    "own-die": lambda: (Game(1).until("boost"), {"stat": "wealth", "face": 4}),
    "real-card": lambda: (Game(1).founded(), {"suit": "H", "rank": "7"}),
    "extract": before_extracting,
    "conclude": lambda: (quiet_game(players=1).until("tell"), {}),
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_the_journal_reaches_the_book_whichever_way_the_step_is_left(way):
    game, answers = WAYS_OUT[way]()
    assert f'data-moment="{game.box.moment}"' in html_of(game)
    write(game, "The river froze").optional(way, **answers)
    assert list(in_book(game.table).values()) == ["The river froze"]


def test_the_names_of_moments_are_part_of_the_save_format():
    effects = {"9H": "add group; add group; hostile army or stat -1; start project 1 then draw city"}
    game, seen = quiet_game(effects=effects).draw("9H"), []
    while game.state.turn:
        seen.append(game.box.moment)
        game.answer(**{"act": {"action": "event"}, "project": {"name": "Ör"}}.get(game.ask.kind, {}))
    seen += [game.box.moment, game.optional("conclude").box.moment]
    assert seen == [
        "turn-1/9H/prompt",
        "turn-1/9Ha/tell",
        "turn-1/9Ha/card-4/add-group",
        "turn-1/9Ha/card-3/add-group",
        "turn-1/9Ha/card-2/either",
        "turn-1/9Ha/card-2/hostile-army/roll",
        "turn-1/9Ha/card-2/hostile-army",
        "turn-1/9Ha/card-1/start-project-1-then-draw-city",
        "turn-1/9Ha/outcome/project-1-card-1-cc87",
        "turn-1/9Ha/reward/project-1-card-1-cc87/draw-city",
        "turn-1/9Ha/act",
        "turn-1/9Ha/end/event",
        "turn-1/9H/after/draw",
        "end-1/concluded/legacy",
    ]
    dates = BOX.book(game.table).date_of
    assert {moment: dates(moment) for moment in seen if dates(moment) != "Year 10"} == {seen[-2]: "Year 20"}
    assert dates(Game().box.moment) == "At first"


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.exhaustive) for n in range(1, 6))])
def test_no_two_boxes_on_a_road_share_a_name_and_the_book_lists_each_once(seed):
    game = Game(seed % 4 + 1, str(seed), stat_endings="off")
    for _ in random_steps(game.table):
        pass
    # A fight, a march or an objection leaves the same box open.
    road = [box for box, _ in groupby(map(moments.open_box, game.table.states)) if box]
    # If the army to be bolstered falls meanwhile, the player goes back to the same choice of action.
    for at in reversed(range(2, len(road))):
        if road[at] == road[at - 2] and road[at - 1].endswith("/bolster"):
            del road[at - 1 : at + 1]
    listed = [words.key for words in passages(game.table)]
    assert len(road) == len(set(road)) > 200
    assert len(listed) == len(set(listed)) and set(road) <= set(listed)
    assert max(map(len, listed)) <= 150


def test_told_words_come_back_on_undo_even_after_a_reload():
    game = reloaded(quiet_game(players=1).until("tell").answer(story="The bees left"))
    game.table.undo()
    assert game.box.value == "The bees left" and "The bees left" in text_of(game)


def test_unsent_words_stay_in_their_own_year():
    game = quiet_game(players=1).quiet_turns().until("tell")
    earlier = len(game.table.play.steps)
    write(game.finish_turn().until("tell"), "Of year 30")
    assert undo_to(game, earlier).box.value == ""
    assert (in_book(game.table), set_aside(game.table)) == ({}, ["Of year 30"])
    assert game.finish_turn().until("tell").box.value == "Of year 30"


def test_the_same_card_brings_back_its_words_and_headline_and_another_does_not():
    game = quiet_game()
    start = len(game.table.play.steps)
    game.draw("7H").until("tell").answer(story="Answer").until("event").answer(story="Event")
    game.table.tell(list(BOX.book(game.table).entries())[-1].headline.key, "Headline")
    told = in_book(game.table)
    undo_to(game, start).draw("2H").finish_turn()
    assert (in_book(game.table), set_aside(game.table)) == ({}, ["Headline", "Event", "Answer"])
    undo_to(game, start).add("group")
    assert in_book(game.draw("7H").finish_turn().table) == told
    assert "Headline" in html_of(undo_to(game, len(game.table.play.steps) - 1))


def test_the_other_prompt_is_another_road():
    game = Game().founded().skip_to("H").draw("6H").answer(side="a")
    write(game, "Of the first").table.undo()
    assert game.answer(side="b").box.value == ""


def test_a_project_set_to_no_turns_interrupts_the_writing_and_gives_it_back():
    game = quiet_game(players=1).until("tell")
    write(game, "Half a thought").optional("edit-project", piece=game.add("project"), turns=0)
    assert (game.ask.kind, game.box.value) == ("outcome", "")
    assert game.answer(story="It stood").box.value == "Half a thought"


def test_an_outcome_follows_its_project_through_edits_but_not_to_another_project():
    def finished(name):
        game.answer(name=name, turns=1)
        return game.until("outcome")

    game = quiet_game().until("act").answer(action="project")
    start = len(game.table.play.steps)
    write(finished("A bridge"), "It held")
    undo_to(game, start)
    assert finished("A temple").box.value == ""
    undo_to(game, start).add("project", turns=6)
    finished("A bridge").optional("edit-project", piece=game.state.projects[-1].id, name="The Span", turns=0)
    assert game.box.value == "It held"


def test_a_tables_box_is_shown_open_wherever_it_has_words():
    for kind in ("terrain", "prompt", "tell"):
        assert '<details class="fold writing" open>' in html_of(write(Game().until(kind), "Put back here"))
    assert "Put back here" in text_of(write(quiet_game(players=1).quiet_turns(), "Put back here"))


def test_the_legacy_and_the_tables_own_prompt_are_boxes_too():
    game = quiet_game().until("tell").optional("reword", a="A picnic")
    game.table.undo()
    assert game.find("reword").field("a").value == "A picnic"
    game.optional("conclude").answer(legacy="Good roads")
    game.table.tell(moments.legacy(game.state), "Very good roads")
    assert "Very good roads" in text_of(game)
    game.table.undo()
    assert game.box.value == "Very good roads"


def as_format_one(game, old, *events):
    """Notes in `old` the last step as release 1 wrote it, with its words inside. Gives its number."""
    number = len(game.table.lines) - 1
    old[number] = json.dumps({"play": [*events, *json.loads(game.table.lines[-1])["play"]]})
    return number


def test_release_ones_words_mends_and_undone_words_reappear():
    game, old = quiet_game().draw("7H"), {}
    began = as_format_one(game, old)
    told = as_format_one(game.until("tell").answer(), old, {"is": "Narrated", "of": "tell", "text": "Tpyo"})
    mends = {f"told-{told}-0": "Typo", f"headline-{began}": "Head", f"entry-{began}": "Margin"}
    undone = as_format_one(
        game.until("event").answer(), old, {"is": "Narrated", "of": "event", "text": "Gone"}
    )
    later = [*({"tell": [{"key": key, "text": text}]} for key, text in mends.items()), {"undo": undone}]
    lines = [old.get(number, line) for number, line in enumerate(game.table.lines)]
    game.table = load(in_format(1, [*lines, *map(json.dumps, later)]), rules_of)
    assert in_book(game.table) == {
        "turn-1/7H/headline": "Head",
        "turn-1/7Ha/tell": "Typo",
        "turn-1/7H/more": "Margin",
    }
    assert set_aside(game.table) == ["Gone"]


@pytest.mark.parametrize("name", ["empire-half", "empire-edited", "empire-finished"])
def test_every_word_in_force_in_a_released_save_is_in_its_book(name):
    [table] = saved_tables(RELEASED / f"{name}.json")
    told = json.loads((RELEASED / f"{name}.holds.json").read_text("utf-8"))["told"]
    log = json.loads((RELEASED / f"{name}.json").read_text("utf-8"))["games"][0]["log"]
    first = {
        f"told-{step.number}-{n}": event.get("text") or event.get("words")
        for step in table.play.steps
        for n, event in enumerate(log[step.number]["play"])
    }
    words = [text for key, text in (first | told).items() if text and key not in ("title", "lines", "veils")]
    shown = "\n".join(in_book(table).values())
    assert words and [text for text in words if text not in shown] == []


@pytest.mark.sampled(2)
@pytest.mark.parametrize("seed", range(4))
def test_through_moves_edits_and_undos_words_are_in_their_own_place_or_set_aside(seed):
    luck, game, typed = Random(seed), Game(seed % 2 + 1, str(seed)), {}
    for n in range(250):
        if game.table.over:
            break
        assert game.box.value == typed.get(game.box.moment, "")
        if not game.box.value:
            typed[game.box.moment] = f"Passage {n}"
            write(game, f"Passage {n}")
        chance = luck.random()
        if chance < 0.1:
            undo_to(game, max(1, len(game.table.play.steps) - luck.randint(1, 8)))
        elif chance < 0.15 and game.state.founded:
            game.optional("edit-project", piece=game.add("project"), turns=0)
        else:
            game.table.move(game.table.rules.random_move(game.state, game.table.asks, luck))
    shown, aside = in_book(reloaded(game).table), set_aside(game.table)
    assert aside and shown.items() <= typed.items()
    assert sorted([*shown.values(), *aside]) == sorted(typed.values())


def dated(table):
    entries = BOX.book(table).entries()
    return {words.text: entry.date for entry in entries for words in entry.passages if words.text}


@pytest.mark.parametrize("turns", [0, 1])
def test_words_written_before_the_draw_are_printed_under_the_years_that_head_them(turns):
    game, year = quiet_game(players=1).quiet_turns(turns), 10 * turns + 10
    assert f"Years {year - 9} to {year}" in text_of(game)
    moment = write(game, "A long winter").box.moment
    game.add("group")
    assert dated(game.table) == {}
    assert dated(game.answer().table) == {"A long winter": f"Year {year}"}
    assert BOX.book(game.table).date_of(moment) == f"Year {year}"
    assert BOX.last_pages(game.table, 1).chapters[0].entries[0].written[0].text == "A long winter"


def acting(action):
    game = quiet_game(players=1).until("act")
    game.add("army")
    return game.answer(action=action)


def at_an_outcome():
    game = quiet_game(players=1)
    game.add("project", turns=1)
    return game.until("outcome")


def at_an_effect(effect):
    game = quiet_game(players=1, effects={"9H": effect})
    game.add("army", strength=1)
    game.add("army", strength=5, owner="hostile")
    return game.play("9H")


def at_an_heir():
    game = quiet_game(players=1)
    game.add("character")
    return game.until("heir")


def go_back(game):
    game.optional("rethink")


def conclude(game):
    game.optional("conclude")


def remove_last(pieces):
    return lambda game: game.optional("remove", piece=getattr(game.state, pieces)[-1].id)


ABANDONED = {
    **{a: (lambda a=a: acting(a), go_back) for a in ("army", "project", "discovery", "bolster")},
    "no army to bolster": (lambda: acting("bolster"), remove_last("armies")),
    "concluded at an action": (lambda: acting("army"), conclude),
    "concluded at the draw": (lambda: quiet_game(players=1).quiet_turns(), conclude),
    "concluded at an effect": (lambda: at_an_effect("raise army"), conclude),
    "no army to lose": (
        lambda: at_an_effect("remove army"),
        lambda game: game.optional(
            "fight", attacker=game.state.armies[0].id, defender=game.state.armies[1].id
        ),
    ),
    "project cancelled": (at_an_outcome, remove_last("projects")),
    "project prolonged": (
        at_an_outcome,
        lambda game: game.optional("edit-project", piece=game.state.projects[0].id, turns=2),
    ),
    "elder removed": (at_an_heir, remove_last("items")),
}


@pytest.mark.parametrize("case", ABANDONED)
def test_words_about_what_never_happened_are_set_aside_and_return_with_their_step(case):
    reach, leave = ABANDONED[case]
    game = write(reach(), "It was to be")
    leave(game.set(wealth=7))
    assert (in_book(game.table), set_aside(game.table)) == ({}, ["It was to be"])
    game.table.undo()
    assert game.box.value == "It was to be"
    assert (list(dated(game.answer().table)), set_aside(game.table)) == (["It was to be"], [])


def test_an_army_left_by_back_and_then_raised_has_its_words_again():
    game = write(acting("army"), "The levy").optional("rethink").answer(action="army").answer()
    assert dated(game.table) == {"The levy": "Year 10"}


def test_a_prompt_never_recalls_words_that_were_set_aside():
    game = Game(1).founded().play("7H").answer(action="army")
    write(game, "The levy").optional("rethink").finish_turn()
    game.skip_to("D").draw("JD").answer(side="b")
    assert "From your own history" in text_of(game) and "The levy" not in text_of(game)
