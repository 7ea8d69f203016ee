"""A scene may quote a founding answer, and keeps no copy of it."""

import json
import re
from html import unescape
from pathlib import Path
from random import Random

from game.app.games import rules_of
from game.table.loading import load
from game.table.random_play import seated_table
from tests.sagas import written
from tests.tablet import Tester


def is_gone_once_deleted(table, words):
    [moment] = [key for key, text in table.told.items() if text == words]
    assert f"“{words}”" in written(table, "md")
    table.tell(moment, "")
    again = load(table.lines, rules_of)
    return words not in "".join(again.lines) + written(again, "md") and moment not in written(again, "md")


def test_a_deleted_answer_leaves_the_scene_that_quoted_it():
    table, luck, tester = seated_table(rules_of("dynasty"), 4, "quotes"), Random(0), Tester()
    while table.waiting[0].kind != "scene":
        table.move(table.rules.random_move(table.state, table.waiting, luck))
    for number, fact in enumerate(table.state.court.empire.facts):
        table.tell(fact.moment, f"The wells are dry {number}")
    tester.open(table)
    value, words = re.search(r'value="([^"]*)" [^>]*><bdi>[^<]*“(The wells[^<]*)”', tester.page.html).groups()
    tester.move(tester.table.waiting[0].move(complication=unescape(value)))
    table = tester.table
    while not table.state.court.conflict.result:
        table.move(table.rules.random_move(table.state, table.waiting, luck))
    assert is_gone_once_deleted(table, words)


def test_so_does_one_that_release_2_copied():
    log = json.loads((Path(__file__).parents[1] / "saves/2/dynasty-fists.json").read_bytes())["games"][0][
        "log"
    ]
    lines, words = list(map(json.dumps, log)), "The wells are dry"
    at = next(n for n, line in enumerate(lines) if "everyone knows" in line)
    moment = load(lines[:at], rules_of).state.court.empire.facts[0].moment
    told = json.dumps({"v": 2, "tell": [{"key": moment, "text": words}]})
    quoting = re.sub(r"(?<=knows: \\u201c).*?(?=\\u201d)", words, lines[at])
    decided = next(n for n in range(at, len(lines)) if '"Scored"' in lines[n])
    assert is_gone_once_deleted(
        load([*lines[:at], told, quoting, *lines[at + 1 : decided + 1]], rules_of), words
    )
