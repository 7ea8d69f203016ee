"""When a form that was filled in comes back."""

import json
from dataclasses import replace
from random import Random

import pytest

from game.app.core.drafts import MOST, Context, Drafts
from game.table.asks import Ask
from game.table.fields import Text
from tests.tablet import Tester, half_played

NAME = Ask("project", 0, (Text("name", "Name"),))
EDIT = Ask("edit", None, (Text("name", "Name", value="Old"),), optional=True)
TURN = Context("turn-1", (NAME, EDIT), steps={1, 2})


def typed(context=TURN, ask=NAME, name="The Long Wall", onto=None):
    return (onto or Drafts()).filled_in(context, ask.key, {"name": [name]})


def names(drafts, context=TURN):
    return [fields["name"][0] for fields in drafts.shown(context).values() if fields]


def test_an_unsent_form_comes_back_anywhere_in_its_moment_and_in_no_other():
    assert names(typed(), replace(TURN, steps={1, 5, 6})) == ["The Long Wall"]
    assert names(typed(), replace(TURN, moment="turn-2")) == []


def test_a_sent_form_comes_back_only_when_its_step_is_undone():
    drafts = typed().answered(TURN, NAME.key, step=3)
    assert names(drafts, replace(TURN, steps={1, 2, 3})) == []
    assert names(drafts, replace(TURN, steps={1, 4})) == ["The Long Wall"]


def test_each_answer_to_a_repeated_ask_comes_back_in_its_turn():
    second = replace(TURN, steps={1, 2, 3})
    drafts = typed(name="First").answered(TURN, NAME.key, 3)
    drafts = typed(second, name="Second", onto=drafts).answered(second, NAME.key, 4)
    assert (names(drafts), names(drafts, second)) == (["First"], ["Second"])
    assert names(drafts, replace(TURN, steps={1, 2, 3, 4})) == []


def test_an_edit_is_forgotten_once_accepted_and_keeps_only_long_text_once_closed():
    drafts = Drafts().filled_in(TURN, EDIT.key, {"name": ["New"], "story": ["Much"]}, long=["story"])
    assert drafts.accepted(EDIT.key) == Drafts()
    assert drafts.closed([EDIT.key]).shown(TURN) == {EDIT.key: {"story": ("Much",)}}
    assert typed().closed([NAME.key]).accepted(NAME.key) == typed()


def test_a_field_does_not_come_back_over_a_later_fix():
    fixed = replace(TURN, asks=(replace(NAME, fields=(Text("name", "Name", value="Fixed"),)),))
    assert names(typed(), fixed) == []
    assert names(typed(fixed), fixed) == ["The Long Wall"]


def test_a_private_form_comes_back_only_behind_its_own_curtain_and_is_never_stored():
    private = replace(TURN, holder=0)
    drafts = typed(private)
    assert [names(drafts, replace(TURN, holder=seat)) for seat in (0, 1, None)] == [["The Long Wall"], [], []]
    assert drafts.as_note() == ""


def test_the_latest_forms_are_stored_and_a_damaged_note_holds_none():
    drafts = Drafts()
    for turn in range(MOST + 5):
        drafts = typed(replace(TURN, moment=f"turn-{turn}"), name=f"Café {turn}", onto=drafts)
    assert Drafts.read(drafts.as_note()) == drafts and len(drafts.all) == MOST
    assert Drafts.read('{"all":[7]}') == Drafts.read("{") == Drafts()


def at(game, kind):
    table, luck, tester = half_played(game, 5), Random(1), Tester()
    while table.waiting[0].kind != kind:
        table.move(table.rules.random_move(table.state, table.waiting, luck))
    tester.open(table)
    return tester, table.waiting[0]


def test_a_name_comes_back_after_it_was_sent_a_reload_and_an_undo():
    tester, ask = at("empire", "project")
    tester.fill(ask.key, {"name": "The Long Wall"})
    tester.move(tester.table.waiting[0].at_random(Random(1)))
    again = Tester(tester.device)
    assert again.tap("open", slot=tester.open_game.slot).page.drafts == {}
    assert again.tap("undo").page.drafts == {ask.key: {"name": ("The Long Wall",)}}


def test_picks_outlast_a_modal_that_is_opened_while_plotting_and_never_leave_the_curtain():
    tester, ask = at("dynasty", "plot")
    tester.tap("lift", seat=ask.seat)
    assert tester.fill(ask.key, {"scheme": "secret-pick"}, "panel", name="rules").page.drafts == {}
    assert tester.tap("panel").page.drafts == {} and "secret-pick" not in tester.device.everything()
    assert tester.tap("lift", seat=ask.seat).page.drafts == {ask.key: {"scheme": ("secret-pick",)}}


@pytest.mark.parametrize("release", [1, 2])
def test_what_an_earlier_release_had_not_yet_sent_is_taken_up_once(release):
    tester, ask = at("empire", "project")
    slot, moment, file = tester.open_game.slot, ask.boxes[0].moment, "00000000000000a1.m4a"
    words = {
        moment: "Unsent",
        "lines": "No spiders",
        f"{moment}#voice": f"{file} 3 0 Ann",
        f"{moment}#heard": "",
    }
    notes = {
        1: {ask.key: {"story": ["Unsent"], "name": ["Wall"]}, "tell/lines|lines": {"text": ["No spiders"]}},
        2: {"words": words, "forms": {ask.key: {"name": ["Wall"]}}, "left": {}},
    }
    tester.device.keep(f"drafts:{slot}", json.dumps(notes[release]))
    again = Tester(tester.device)
    assert again.tap("open", slot=slot).page.drafts == {ask.key: {"name": ("Wall",)}}
    assert (again.table.told[moment], again.table.told["lines"]) == ("Unsent", "No spiders")
    assert [each.file for each in again.table.told.recordings()] == [file] * (release - 1)
    assert "Unsent" not in tester.device.note(f"drafts:{slot}")


@pytest.mark.parametrize(
    ("game", "kind", "form", "name"),
    [
        ("dynasty", "fall", None, "words"),
        ("dynasty", "fall", "dynasty/0/", "description-2"),
        ("dynasty", "fall", "reword/0/|sway-11", "text"),
        ("empire", "project", "roll//wealth", "story"),
    ],
)
def test_unsent_words_of_release_one_whose_box_has_gone_are_set_aside(game, kind, form, name):
    tester, ask = at(game, kind)
    slot = tester.open_game.slot
    tester.device.keep(f"drafts:{slot}", json.dumps({form or ask.key: {name: ["Lost at sea"]}}))
    for _ in range(2):
        again = Tester(tester.device)
        again.tap("open", slot=slot)
        story = again.tap("panel", name="story", tab="lately").page.html
        assert story.partition("Set-aside words")[2].count("Lost at sea") == 1
