"""The offer to keep a name that a telling brought in."""

import json
import re
from html import unescape

import pytest

from tests.empire.playing import quiet_game
from tests.tablet import Tester

FILE = "0123456789abcdef.webm"


def offers(tester):
    """What each button sends, by its name and kind."""
    section = re.search(r'<section class="new-names".*?</section>', tester.page.html)
    sent = [
        json.loads(unescape(each)) for each in re.findall('data-with="(.*?)"', section[0] if section else "")
    ]
    return {(each["name"], each["kind"]): each for each in sent}


def names(tester):
    return list(dict.fromkeys(name for name, _kind in offers(tester)))


def answer(tester, **answers):
    assert not tester.move(tester.table.waiting[0].move(**answers)).refusal
    return tester


def at(kind, **options):
    tester = Tester()
    tester.open(quiet_game(**{"both_prompts": True} | options).until(kind).table)
    return tester


def box(tester):
    return tester.table.waiting[0].boxes[0].moment


@pytest.mark.parametrize("kind", ["character", "group", "landmark"])
def test_one_tap_keeps_it_and_undo_offers_it_again(kind):
    tester = answer(at("tell"), story="Famine took the Empire’s Wealth, and Ada sent for Mira Vale.")
    assert names(tester) == ["Mira Vale"]
    tester.tap("move", **offers(tester)["Mira Vale", kind])
    state = tester.table.state
    kept = state.items[-1]
    assert (kept.name, kept.kind, state.turn.about) == ("Mira Vale", kind, (kept.id,))
    assert bool(kept.spot) == (kind == "landmark")
    assert names(tester) == [] and tester.table.waiting[0].kind == "act"
    tester.tap("undo")
    assert names(tester) == ["Mira Vale"]


def test_it_costs_no_tap_to_ignore_and_is_not_made_twice_or_while_anyone_speaks():
    tester = at("tell")
    tester.type(box(tester), "We send for Mira.", "redraw")
    assert names(tester) == []
    assert names(answer(tester)) == ["Mira"]
    assert names(answer(tester, action="event")) == []
    assert names(answer(tester, then="draw prompt")) == [] and tester.table.waiting[0].kind == "prompt"


def test_a_name_from_a_turns_end_waits_for_a_quiet_screen_and_the_new_turn_is_not_about_it():
    tester = answer(at("event", both_prompts=False), story="Ships come from Thornwick.", then="draw prompt")
    assert tester.table.waiting[0].kind == "tell" and names(tester) == []
    answer(tester).tap("move", **offers(tester)["Thornwick", "landmark"])
    assert (tester.table.state.items[-1].name, tester.table.state.turn.about) == ("Thornwick", ())


def test_two_are_offered_at_once_and_a_third_takes_the_place_of_one_that_is_kept():
    tester = answer(at("tell"), story="We send Mira, Tam and Wren.")
    assert names(tester) == ["Mira", "Tam"]
    tester.tap("move", **offers(tester)["Tam", "character"])
    assert names(tester) == ["Mira", "Wren"]


def test_a_transcript_that_comes_late_brings_its_offer_and_takes_it_away_when_it_is_deleted():
    tester = at("tell")
    tester.tap("begin-recording", moment=box(tester), file=FILE)
    tester.tap("end-recording", file=FILE, seconds=4)
    assert names(answer(tester)) == []
    tester.tap("transcribed", file=FILE, text="So we send for Mira.")
    assert names(tester) == ["Mira"]
    assert names(answer(answer(tester, action="event"), then="draw prompt")) == ["Mira"]
    tester.tap("delete-recording", file=FILE)
    assert "Mira" not in tester.page.html and "Mira" not in tester.device.everything()


def test_words_that_are_rubbed_out_or_whose_step_is_undone_leave_no_offer():
    tester = at("tell")
    moment = box(tester)
    answer(tester, story="We send for Mira.").type(moment, "", "redraw")
    assert "Mira" not in tester.page.html and "Mira" not in tester.device.everything()
    tester.type(moment, "We send for Mira.", "redraw")
    for _ in range(2):
        tester.tap("undo")
    assert tester.table.waiting[0].kind == "prompt" and names(tester) == []
    assert names(answer(answer(tester, side="b"))) == []
