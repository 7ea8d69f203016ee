"""Saves that a release wrote. They must open forever, so none is ever edited or remade."""

import json
from pathlib import Path

import pytest

from game.app.games import box_of
from game.app.sagas import lineage
from game.app.sagas.relatives import own_book
from game.atlas.model.map_state import marks_of
from game.atlas.model.marks import HISTORY, Erased, Stamp, Terrain, is_grown
from game.atlas.model.photos import underlay_now
from game.cli.files import opened_save, saved_tables
from game.table import savefile
from game.table.codec import encode
from game.table.older.upgrading import OldLog
from game.table.random_play import played_out
from game.table.words import Telling
from tests.tablet import Tester

SAVES = sorted(path for path in (Path(__file__).parent / "saves").glob("*/*.json") if len(path.suffixes) == 1)


def name_of(path):
    return f"{path.parent.name}/{path.stem}"


def holds(now, then):
    """Whether `now` has all that `then` had. It may have gained keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def picture_of(mark):
    if isinstance(mark, Terrain):
        return mark.motif or mark.brush
    return mark.stamp if isinstance(mark, Stamp) else type(mark).__name__.lower()


def map_of(table):
    """What the app shows: each place with its spot and pictures, the photo, and what history adds."""
    tester = Tester()
    tester.open(table)
    shown = tester.open_game.map_editor.shown
    places = {}
    for key, site in shown.sites.items():
        drawing = shown.layout.drawings.get(key, ())
        pictures = [f"{picture_of(mark)} {mark.x},{mark.y}" for mark in drawing]
        places[key] = {"name": site.name, "spot": str(shown.spot_of(key)), "pictures": pictures}
    # A save names one of history's marks by its id when a player erases it, so those ids must last.
    erasures = (event for step in table.map.steps for event in step.events if isinstance(event, Erased))
    history = {key: "erased" for event in erasures for key in event.ids if is_grown(key)}
    history |= {mark.id: "shown" for mark in shown.marks() if mark.about == HISTORY}
    photo = [(mark.file, mark.turn) for mark in underlay_now(table.told)]
    return {"places": places, "photo": photo, "history": history}


def added_by_format_3(path):
    """The part of a `.holds.json` file that the earlier formats' do not have."""
    opened = opened_save(path)
    [table] = opened.saved
    earlier = lineage.origin_of(table)
    return {
        "tellings": {key: encode(Telling, it) for key, it in table.told.tellings.items()},
        "headlines": [entry.headline.text for entry in own_book(table).entries() if entry.headline.text],
        "follows": earlier and [each.header.id for each in opened.linked if lineage.follows(table, each)],
        "map": table.rules.change_type and map_of(table),
    }


def test_every_game_is_there_finished_and_half_played():
    names = {name_of(path) for path in SAVES}
    games = ["1/empire", "1/dynasty", "2/empire", "2/dynasty", "3/empire", "3/dynasty", "3/prompts"]
    assert {f"{game}-{state}" for game in games for state in ("half", "finished")} <= names


@pytest.mark.parametrize("path", SAVES, ids=name_of)
def test_it_opens_whole_and_can_be_played_to_the_end(path):
    [table] = saved_tables(path)
    then = json.loads(path.with_suffix(".holds.json").read_text("utf-8"))
    now = {
        "steps": len(table.play.steps),
        "marks": len(marks_of(table)),
        "ledger": box_of(table.header.game).ledger(table),
    }
    if int(path.parent.name) < 3:
        told = {key: " ".join((it.text, it.transcript)).strip() for key, it in table.told.tellings.items()}
        renamed = OldLog(savefile.read(path.read_bytes())[0], table.rules).words.renamed
        now["told"] = {key: told.get(renamed.get(key, key), "") for key in then["told"]}
    else:
        now |= added_by_format_3(path)
    now = json.loads(json.dumps(now))
    assert [part for part in then if not holds(now[part], then[part])] == []
    assert table.over == path.stem.endswith("finished")
    assert played_out(table).over
