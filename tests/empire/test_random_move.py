"""Automated players."""

import pytest

from game.empire.box import BOX
from game.empire.model.events import Objected, PlayedOn
from game.table.random_play import played_out, seated_table


@pytest.fixture(scope="module", params=[6, pytest.param(70, marks=pytest.mark.exhaustive)])
def tables(request):
    return [played_out(seated_table(BOX.rules, 1 + seed % 4, str(seed))) for seed in range(request.param)]


def events(tables):
    return [event for table in tables for step in table.public() for event in step.events]


def turns(tables):
    return [turn for table in tables for turn in BOX.ledger(table)["turns"]]


def test_they_object_to_one_decision_in_twenty(tables):
    decisions = sum(bool(turn["card"]) + len(turn["actions"]) for turn in turns(tables))
    objections = sum(isinstance(event, Objected) for event in events(tables))
    assert objections / decisions == pytest.approx(1 / 20, abs=3 * (0.05 * 0.95 / decisions) ** 0.5)


def test_they_never_edit_stop_early_or_play_on(tables):
    assert not any(isinstance(event, PlayedOn) for event in events(tables))
    assert not any(getattr(event, "cause", "") == "edit" for event in events(tables))
    assert {table.state.ending for table in tables} <= {"golden-age", "revolt", "breakthrough", "deck"}


def test_they_take_every_kind_of_action_and_fight(tables):
    played = turns(tables)
    assert {action for turn in played for action in turn["actions"]} == {"project", "discovery", "event"}
    assert any(turn["fights"] for turn in played)


def test_a_ledgers_changes_add_up_to_its_stats(tables):
    for ledger in map(BOX.ledger, tables):
        stats = {stat: ledger["start"][stat] for stat in ("wealth", "happiness")}
        for turn in ledger["turns"]:
            for change in turn["changes"]:
                stats[change["stat"]] += change["by"]
            assert stats == {stat: turn[stat] for stat in stats}
