"""When an era or a round ends, the table is offered the entries that it gave no words."""

import json
import re
from html import unescape
from random import Random

import pytest

from game.app.games import rules_of
from game.table.random_play import seated_table
from tests.tablet import Tester

OFFER = re.compile(r'(\d+) entries have no words yet.*?data-with="([^"]*)"')


@pytest.mark.parametrize("game", ["empire", "dynasty"])
def test_each_blank_entry_is_offered_until_it_has_a_line(game):
    tester, luck = Tester(), Random(1)
    tester.open(seated_table(rules_of(game), 4, "blanks"))
    while not (offer := OFFER.search(tester.page.html)):
        move = tester.table.rules.random_move(tester.table.state, tester.table.waiting, luck)
        tester.move(move)
    fields = json.loads(unescape(offer[2]))
    first, *others = fields["of"].split()
    assert int(offer[1]) == 1 + len(others)

    tester.tap("panel", **fields)
    assert f"1 of {offer[1]}" in tester.page.html and first in tester.page.html
    tester.type(first, "A hard winter", "panel")
    assert json.loads(unescape(OFFER.search(tester.page.html)[2]))["of"].split() == others
    tester.tap("pass-blanks")
    assert not OFFER.search(tester.page.html)


def test_empires_last_era_is_offered_after_the_legacy_and_not_while_it_is_told():
    tester, luck = Tester(), Random(1)
    table = seated_table(rules_of("empire"), 3, "blanks", {"length": "brief"})
    while table.waiting[0].kind != "legacy":
        table.move(table.rules.random_move(table.state, table.waiting[:1], luck))
    tester.open(table)
    assert not OFFER.search(tester.tap("dismiss-recap").page.html)
    assert OFFER.search(tester.move(tester.table.waiting[0].move()).page.html)
