"""A save holds no name that the table did not give. What stands in for one is worded when it is shown."""

import json
from pathlib import Path

import pytest

from game.app.games import rules_of
from game.cli.files import saved_tables
from game.empire.looking_back.names import UNNAMED, name_of
from game.empire.model.events import Added, Changed
from game.empire.model.migrations import without_stand_ins
from game.table import savefile
from game.table.loading import Damaged, load
from tests.empire.playing import Game, quiet_game
from tests.empire.seeing import screen_of, text_of
from tests.sagas import written

RELEASED = sorted((Path(__file__).parents[1] / "saves" / "1").glob("empire-*[!s].json"))


def shown(game, pieces):
    return [name_of(game.state, piece) for piece in pieces]


def texts(value, field=""):
    if isinstance(value, dict):
        return [text for name, part in value.items() for text in texts(part, name)]
    if isinstance(value, list):
        return [text for part in value for text in texts(part, field)]
    return [value] if field in ("name", "names", "value", "text") else []


def test_a_game_in_which_nothing_is_typed_stores_no_words():
    game = Game(players=1, stat_endings="off")
    game.table.undo()
    game.answer(players=2).until("draw").optional("join")
    army, silver = game.add("army"), game.add("untapped")
    game.until("act").answer(action="bolster").answer(plan=f"{army}+1").optional("object").finish_turn()
    game.until("act").optional("extract", extracts=silver, turns=2).until("legacy").answer()
    stored = texts([json.loads(line) for line in game.table.lines[3:]])
    assert len(stored) > 30 and set(stored) == {""}
    book = written(game.table)
    for words in ("The Empire", "Player 2", "Player 3 joined", "valley"):
        assert words.lower() in book.lower()
    assert screen_of(game).heading == "The Empire"


def test_a_table_that_types_a_stand_in_has_named_the_thing():
    game = quiet_game()
    silver = game.add("untapped", name="Silver")
    game.until("act").answer(action="project").answer(name=UNNAMED["project"], extracts=silver, turns=1)
    assert "Begun: A great work" in text_of(game)
    game.until("outcome").answer()
    assert [work.name for work in game.state.listed("work")] == ["A great work"]
    assert screen_of(game).map.offers[-1].name == "A great work"


def test_what_goes_by_another_things_name_follows_it():
    game = quiet_game()
    silver = game.add("untapped")
    game.until("act").optional("extract", extracts=silver, turns=1)
    assert shown(game, game.state.projects) == ["Extracting an unnamed resource"]
    game.optional("edit-item", piece=silver, name="Silver", state="untapped")
    game.optional("edit-project", piece=game.state.projects[0].id, turns=1)
    assert shown(game, game.state.projects) == ["Extracting Silver"]
    game.until("outcome").answer()
    assert shown(game, game.state.listed("extraction")) == ["The works at Silver"]


def test_an_unnamed_monument_is_still_one_when_it_is_finished():
    game = Game().founded().play("AH").answer()
    game.optional("edit-project", piece=game.state.projects[0].id, turns=0).answer()
    assert shown(game, game.state.listed("work")) == ["A monument"]


def test_unnamed_armies_are_told_apart_and_keep_their_numbers():
    game = quiet_game().until("tell")
    first, foe = game.add("army"), game.add("army", owner="hostile")
    assert shown(game, game.state.armies) == ["An army", "A hostile army"]
    game.add("army"), game.add("army", owner="hostile")
    game.optional("edit-army", piece=foe, owner="own")
    armies = ["The first army", "The first foreign army", "The second army", "The second hostile army"]
    assert [option.label for option in game.find("fight").field("attacker").options] == armies
    game.optional("remove", piece=first)
    assert [
        token.label for token in screen_of(game).map.tokens if token.shape in ("army", "hostile")
    ] == armies[1:]
    for _ in range(10):
        game.add("army")
    assert len(set(shown(game, game.state.armies))) == 13


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.stem)
def test_a_released_save_shows_the_names_it_stored(path):
    [table], [stored] = saved_tables(path), savefile.read(path.read_bytes())
    for step, before in zip(table.play.steps, table.states, strict=False):
        for event, old in zip(step.events, json.loads(stored[step.number])["play"], strict=True):
            if isinstance(event, Added | Changed):
                assert event.piece.name not in UNNAMED.values()
                assert not event.piece.name.startswith(("Extracting ", "Bolstering ", "The works at "))
                if "army" not in old["piece"]["name"]:
                    assert name_of(before, event.piece) == old["piece"]["name"]
    assert not (table.state.sketch and table.state.geography)


@pytest.mark.parametrize(
    ("piece", "kept"),
    [
        ({"is": "Entry", "kind": "landmark", "name": "A wonder"}, False),
        ({"is": "Entry", "kind": "character", "name": "A wonder"}, True),
        ({"is": "Entry", "kind": "extraction", "name": "The works at Silver"}, False),
        ({"is": "Entry", "kind": "city", "name": "The works at Silver"}, True),
        ({"is": "Project", "name": "A great work"}, False),
        ({"is": "Project", "name": "A monument"}, True),
        ({"is": "Project", "name": "The breakthrough", "then": {"is": "EndGame"}}, False),
        ({"is": "Project", "name": "Extracting Silver", "extracts": 3, "only_extracts": True}, False),
        ({"is": "Project", "name": "Extracting the truth"}, True),
        ({"is": "Project", "name": "Bolstering an army", "strength": 1, "bolsters": 3}, False),
        ({"is": "Project", "name": "Drill", "strength": 1, "bolsters": 3}, True),
        ({"is": "Army", "name": "A hostile army"}, False),
    ],
)
def test_only_regnals_own_english_is_taken_out_of_an_old_save(piece, kept):
    [event] = without_stand_ins({"play": [{"is": "Added", "piece": piece}]})["play"]
    assert event["piece"] == piece | {"name": piece["name"] if kept else ""}


def test_a_damaged_old_record_is_still_reported_as_damaged():
    with pytest.raises(Damaged):
        load([*Game().table.lines, '{"v":1,"play":[{"is":"Added","piece":7}]}'], rules_of)
