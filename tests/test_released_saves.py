"""Saves that a release wrote. They must open forever, so none is ever edited or remade."""

import json
from pathlib import Path

import pytest

from game.app.games import box_of
from game.atlas.model.map_state import marks_of
from game.cli.files import saved_tables
from game.table import savefile
from game.table.older.upgrading import OldLog
from game.table.random_play import played_out

SAVES = sorted(path for path in (Path(__file__).parent / "saves").glob("*/*.json") if len(path.suffixes) == 1)


def holds(now, then):
    """Whether `now` has all that `then` had. A ledger may gain keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_both_games_are_there_finished_and_half_played():
    stems = {path.stem for path in SAVES}
    assert {"empire-half", "empire-finished", "dynasty-half", "dynasty-finished"} <= stems


@pytest.mark.parametrize("path", SAVES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_it_opens_whole_and_can_be_played_to_the_end(path):
    [table] = saved_tables(path)
    ledger = json.loads(json.dumps(box_of(table.header.game).ledger(table)))
    then = json.loads(path.with_suffix(".holds.json").read_text("utf-8"))
    told = {key: " ".join((it.text, it.transcript)).strip() for key, it in table.told.tellings.items()}
    renamed = OldLog(savefile.read(path.read_bytes())[0], table.rules).words.renamed
    now = {
        "steps": len(table.play.steps),
        "marks": len(marks_of(table)),
        "told": {key: told.get(renamed.get(key, key), "") for key in then["told"]},
        "ledger": ledger,
    }
    assert holds(now, then)
    assert table.over == path.stem.endswith("finished")
    assert played_out(table).over
