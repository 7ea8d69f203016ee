"""Empire's book."""

import pytest

from game.app.games import rules_of
from game.atlas.sketching.sketches import GEOGRAPHIES
from game.chronicle.book import Chart, Plate
from game.chronicle.sentences import plain
from game.empire.ledger import ledger
from game.empire.prose import book
from game.empire.prose.phrases import WORLDS
from game.table.attachments import Recording
from game.table.random_play import played_out, seated_table
from game.table.words import Telling
from tests.empire.playing import Game, quiet_game
from tests.sagas import play_on, sample_saga, written


def until(table, kind):
    while table.waiting[0].kind != kind:
        play_on(table, 1)
    return table.waiting[0]


def optional(table, kind, /, **answers):
    table.move(next(ask for ask in table.asks if ask.kind == kind).move(**answers))


@pytest.fixture
def table():
    return seated_table(rules_of("empire"), 2, "prose")


def test_a_chapter_for_each_era_shows_the_map_as_it_then_stood():
    told = book(sample_saga()[0])
    titles = ["The Founding", "Unity", "Hardship", "Progress", "Twilight", "The Legacy"]
    assert [chapter.title for chapter in told.contents] == [*titles, "The Empire’s Fortunes"]
    plates = [block for chapter in told.chapters for block in chapter.blocks if isinstance(block, Plate)]
    shown = [{getattr(mark, "name", "") for mark in plate.marks} for plate in plates]
    assert ["Highmarket" in names for names in shown] == [False, False, True, True, True]
    woods = [sum(getattr(mark, "brush", "") == "forest" for mark in plate.marks) for plate in plates]
    assert woods == [4, 4, 4, 4, 3]


@pytest.mark.sampled(1)
@pytest.mark.parametrize("seed", "abc")
def test_every_turn_of_a_wordless_game_has_a_dated_line_that_agrees_with_the_ledger(seed):
    table = played_out(seated_table(rules_of("empire"), 3, seed, {"stat_endings": "off"}))
    told, turns = book(table), ledger(table)["turns"]
    entries = list(told.entries())[1:-1]
    assert [entry.date for entry in entries] == [f"Year {10 * n}" for n in range(1, len(turns) + 1)]
    assert all(entry.prompt and plain(entry.facts)[-1:] in "." for entry in entries)
    for entry, before, turn in zip(entries[1:], turns, turns[1:], strict=False):
        moved = "rose" if turn["wealth"] > before["wealth"] else "fell"
        said = f"Wealth {moved} to {turn['wealth']}".replace("-", "−") in plain(entry.facts)
        assert said == (turn["wealth"] != before["wealth"])
    [chart] = (block for block in told.appendices[-1].blocks if isinstance(block, Chart))
    assert [int(row[2].replace("−", "-")) for row in chart.table[2:]] == [t["happiness"] for t in turns]


def test_only_the_prompt_that_was_picked_is_told():
    table = played_out(seated_table(rules_of("empire"), 3, "prompts", {"stat_endings": "off"}))
    text = written(table)
    for turn in filter(lambda turn: turn["card"], ledger(table)["turns"]):
        for side, prompt in zip("ab", table.deck.card(turn["card"]).prompts, strict=False):
            assert (f": {prompt.title}\n" in text) == (side == turn["option"])
            assert (prompt.text in text) == (side == turn["option"])


def test_a_card_that_is_drawn_but_not_yet_answered_shows_neither_prompt(table):
    until(table, "prompt")
    assert not [prompt for prompt in table.state.prompts.values() if prompt.title in written(table, "html")]


def test_a_prompt_put_in_the_tables_own_words_is_told_in_those_alone(table):
    until(table, "tell")
    printed = table.state.prompt.title
    optional(table, "reword", **{table.state.turn.side: "Tell of a picnic"})
    text = written(play_on(table, 8))
    assert "Tell of a picnic" in text
    assert printed not in text


def test_the_players_words_come_before_the_facts_and_undone_words_are_gone(table):
    table.move(until(table, "tell").move(story="A mistake"))
    table.undo()
    table.move(table.waiting[0].move(story="the bees  left, all at once"))
    until(table, "draw")
    entry, text = list(book(table).entries())[-1], written(table)
    assert text.index("> the bees  left, all at once") < text.index(plain(entry.facts)[:12])
    assert "A mistake" not in text


def test_a_thing_named_late_has_its_name_from_the_start_and_a_renaming_is_told(table):
    until(table, "draw")
    play_on(table, 1)
    optional(table, "add-item", kind="character")
    assert "A new figure" in written(table)
    piece = table.state.items[-1].id
    optional(table, "edit-item", piece=piece, name="Maud")
    assert "A new figure" not in written(table)
    optional(table, "edit-item", piece=piece, name="Maud the Great")
    assert "Until then, Maud the Great had gone by another name: Maud." in written(table)


def test_things_without_names_are_counted_and_never_introduced_by_their_stand_ins():
    game = Game(players=3).until("resource").answer(name="Salt").until("draw")
    game.add("city")
    text = written(game.table)
    assert "Their resources were Salt and two more." in text
    assert "A new city was founded." in text


def test_a_project_with_no_name_of_its_own_goes_by_its_army_or_resource():
    game = quiet_game()
    army, silver = game.add("army", name="Ironsides"), game.add("untapped", name="Silver")
    game.until("act").answer(action="bolster").answer(plan=f"{army}+3").finish_turn()
    game.until("act").optional("extract", extracts=silver, turns=1).finish_turn()
    game.optional("remove", piece=game.state.projects[0].id).until("outcome").answer()
    text = written(game.table)
    assert "The effort to strengthen Ironsides was given up." in text
    assert "A resource came into use: Silver." in text and "xtracting" not in text


def test_every_sketch_of_a_map_has_its_own_sentence():
    assert WORLDS.keys() == GEOGRAPHIES.keys()


def test_a_stat_edited_after_the_ending_is_told():
    game = quiet_game().quiet_turns().optional("conclude").answer()
    assert "Afterwards" not in written(game.table)
    assert "Afterwards Wealth rose to 9." in written(game.set(wealth=9).table)


def test_a_place_that_was_never_drawn_is_still_on_the_books_map(table):
    until(table, "draw")
    [capital] = table.state.listed("capital")
    [mark] = (mark for mark in book(table).marks if getattr(mark, "stamp", "") and mark.about == capital.key)
    assert (mark.name, mark.x, mark.y) == (capital.name, capital.spot.x, capital.spot.y)


def test_the_time_lapse_uses_a_spoken_headline_as_it_does_a_typed_one():
    game = quiet_game().quiet_turns(3).optional("conclude")
    _founding, typed, spoken, plain_turn, _ending = book(game.table).entries()
    game.table.tell(typed.headline.key, "The bees left")
    game.table.keep(
        Telling(spoken.headline.key, "", (Recording("a1b2c3d4e5f60718.webm", 4, "", "The bees came back"),))
    )
    [lapse] = book(game.table).lapses
    assert dict(lapse.captions) == {
        0: "",
        10: "The bees left",
        20: "The bees came back",
        30: plain_turn.title,
    }
    assert lapse.headlines == {10, 20}
