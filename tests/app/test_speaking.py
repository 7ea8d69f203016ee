"""A recording, its transcript and its teller stay together, until a player deletes them all."""

from random import Random

import pytest

from game.app.story.reading import own_book
from game.app.story.set_aside import set_aside
from game.chronicle.book import LONGEST_HEADING
from game.table.attachments import Recording
from game.table.words import Telling
from tests.tablet import Tester, half_played

FIRST, SECOND = "00000000000000a1.m4a", "00000000000000b2.webm"


@pytest.fixture
def tester():
    tester = Tester()
    tester.open(half_played("empire", 40))
    return tester


def moment_of(tester):
    return tester.table.waiting[0].boxes[0].moment


def say(tester, file, heard=None, moment=None):
    tester.tap("begin-recording", moment=moment or moment_of(tester), file=file)
    tester.tap("end-recording", file=file, seconds=5)
    if heard:
        tester.tap("transcribed", file=file, text=heard)


def x_card(tester, file):
    tester.tap("hold-recording", file=file)
    return tester.tap("panel", name="x-card").page.html


def reloaded(tester):
    again = Tester(tester.device)
    again.tap("open", slot=tester.open_game.slot)
    return again


def files(tester):
    return [each.file for each in tester.table.told.recordings()]


def test_a_second_take_joins_the_first_and_discarding_it_leaves_the_first(tester):
    say(tester, FIRST, "The good take")
    say(tester, SECOND)
    assert files(tester) == [FIRST, SECOND]
    x_card(tester, SECOND)
    tester.tap("discard-recording", file=SECOND)
    told = reloaded(tester).table.told.at(moment_of(tester))
    assert ([each.file for each in told.recordings], told.transcript) == ([FIRST], "The good take")


def test_after_a_late_second_tap_the_x_card_offers_the_real_take_too(tester):
    say(tester, FIRST, "The awful sentence")
    say(tester, SECOND)
    tester.tap("hold-recording", file=FIRST)
    offers = x_card(tester, SECOND)
    assert (
        offers.index(SECOND)
        < offers.index("Discard it")
        < offers.index(FIRST)
        < offers.index("the one before")
    )
    tester.tap("discard-recording", file=FIRST)
    assert files(tester) == [SECOND] and "awful" not in tester.device.everything()


def test_the_x_card_holds_the_scribe_back_through_a_reload_until_the_table_carries_on(tester):
    say(tester, FIRST)
    assert "Discard it" in x_card(tester, FIRST)
    tester = reloaded(tester)
    assert "Discard it" in tester.page.html
    tester.tap("transcribed", file=FIRST, text="Not yet")
    assert "Not yet" not in tester.device.everything()
    tester.tap("panel")
    tester.tap("transcribed", file=FIRST, text="Now")
    assert tester.table.told.at(moment_of(tester)).transcript == "Now"
    assert "Discard it" not in reloaded(tester).page.html


@pytest.mark.parametrize("kept", [False, True])
def test_what_is_discarded_is_in_no_store_and_no_undo_brings_it_back(tester, kept):
    tester.type(moment_of(tester), "Typed first.")
    say(tester, FIRST, "The awful sentence")
    if kept:
        tester.tap("keep-transcript", file=FIRST)
    x_card(tester, FIRST)
    assert not tester.tap("discard-recording", file=FIRST).notice.do
    tester.tap("undo-words")
    assert tester.table.told[moment_of(tester)] == "Typed first."
    assert [trace for trace in ("awful", FIRST) if trace in tester.device.everything()] == []


@pytest.mark.parametrize(
    ("edited", "left"),
    [
        ("Typed first. The awful sentence goes on.", "Typed first."),
        ("Typed at first. The awful sentense goes on. Typed last.", "Typed at first. Typed last."),
        ("Typed first. The very awful sentence goes on.", "Typed first."),
        ("Typed first. Something else.", "Typed first. Something else."),
        ("Typed first. The king is dead.", "Typed first. The king is dead."),
        ("Typed first. The awful (as Ada put it) sentence goes on.", "Typed first. (as Ada put it)"),
        ("Typed first. The awful", "Typed first."),
    ],
)
def test_a_kept_transcript_goes_with_its_discarded_recording_after_an_edit_and_a_reload(tester, edited, left):
    tester.type(moment_of(tester), "Typed first.")
    say(tester, FIRST, "The awful sentence goes on.")
    tester.tap("keep-transcript", file=FIRST)
    tester.type(moment_of(tester), edited)
    x_card(tester, FIRST)
    tester = reloaded(tester)
    tester.tap("discard-recording", file=FIRST)
    assert tester.table.told[moment_of(tester)] == left
    assert "awful" not in tester.device.everything()


TYPED, HEARD = "We typed a good many words of our own here.", "An awful thing. It was said."


def move_it(tester):
    tester.type(moment_of(tester), f"{HEARD} {TYPED}")


def clear_the_box_and_undo(tester):
    tester.type(moment_of(tester), "")
    tester.tap("undo-words")


def type_on_both_sides_and_undo(tester):
    tester.type(moment_of(tester), f"Before. {TYPED} {HEARD} After.")
    tester.tap("undo-words")


def delete_the_recording_type_and_undo(tester):
    notice = tester.tap("delete-recording", file=FIRST).notice
    tester.type(moment_of(tester), f"{HEARD} {TYPED}")
    tester.tap(notice.do, **notice.fields)


@pytest.mark.parametrize(
    "between",
    [move_it, clear_the_box_and_undo, type_on_both_sides_and_undo, delete_the_recording_type_and_undo],
)
def test_discard_finds_a_kept_transcript_whatever_came_between(tester, between):
    tester.type(moment_of(tester), TYPED)
    say(tester, FIRST, HEARD)
    tester.tap("keep-transcript", file=FIRST)
    between(tester)
    tester = reloaded(tester)
    tester.tap("discard-recording", file=FIRST)
    assert tester.table.told[moment_of(tester)] == TYPED
    assert "awful" not in tester.device.everything()


def test_a_sentence_typed_inside_a_kept_transcript_outlasts_its_discard(tester):
    say(tester, FIRST, HEARD)
    tester.tap("keep-transcript", file=FIRST)
    tester.type(moment_of(tester), "An awful thing. Ada wept. It was said.")
    tester.tap("discard-recording", file=FIRST)
    assert tester.table.told[moment_of(tester)] == "Ada wept."


def test_two_kept_transcripts_are_discarded_one_after_the_other(tester):
    for file, words in ((FIRST, "The awful one."), (SECOND, "The worse one.")):
        say(tester, file, words)
        tester.tap("keep-transcript", file=file)
    tester.tap("discard-recording", file=FIRST)
    assert tester.table.told[moment_of(tester)] == "The worse one."
    tester.tap("discard-recording", file=SECOND)
    assert not tester.table.told.at(moment_of(tester))


def test_a_deleted_recording_is_at_once_in_no_store_and_its_undo_brings_it_back_whole(tester):
    say(tester, FIRST, "Second thoughts")
    before = tester.table.told.at(moment_of(tester))
    notice = tester.tap("delete-recording", file=FIRST).notice
    assert [trace for trace in ("Second thoughts", FIRST) if trace in tester.device.everything()] == []
    for _ in range(2):
        tester.tap(notice.do, **notice.fields)
    assert reloaded(tester).table.told.at(moment_of(tester)) == before


def test_a_deleted_take_comes_back_in_its_own_place(tester):
    say(tester, FIRST)
    say(tester, SECOND)
    for file in (FIRST, SECOND):
        notice = tester.tap("delete-recording", file=file).notice
        tester.tap(notice.do, **notice.fields)
        assert files(tester) == [FIRST, SECOND]


def test_a_save_that_names_a_held_recording_twice_can_carry_on(tester):
    tester.table.keep(
        Telling("a", "", (Recording(FIRST, 1),)), Telling("b", "", (Recording(FIRST, 1, held=True),))
    )
    tester.tap("panel")
    assert [each.held for each in tester.table.told.recordings()] == [False, False]


def test_words_that_are_used_again_in_a_headline_stay_on_its_one_line(tester):
    key = [*own_book(tester.open_game).entries()][-1].headline.key
    for text in ("The flood", "The flood and the famine"):
        tester.type(key, text)
    tester.tap("undo-words")
    tester.tap("reuse", key=set_aside(tester.open_game)[0].key, to=key)
    assert tester.table.told[key] == "The flood and the famine"


def test_undoing_spoken_words_sets_them_aside_whole_and_they_are_used_again_whole(tester):
    say(tester, FIRST, "Spoken words")
    before = tester.table.told.at(moment_of(tester))
    tester.tap("undo-words")
    [aside] = set_aside(tester.open_game)
    assert aside.recordings == before.recordings and not tester.table.told.at(before.key)
    assert "Spoken words" in tester.tap("panel", name="story").page.html
    tester.tap("reuse", key=aside.key, to=before.key)
    assert (tester.table.told.at(before.key), set_aside(tester.open_game)) == (before, [])
    assert "".join(tester.device.logs[tester.open_game.slot]).count("Spoken words") == 1


def test_a_recording_is_credited_to_its_moments_teller_until_that_is_changed(tester):
    ask, luck = tester.table.waiting[0], Random(0)
    teller = tester.table.state.names[ask.seat]
    while tester.table.waiting[0].seat in (ask.seat, None):
        tester.move(tester.table.waiting[0].at_random(luck))
    say(tester, FIRST, moment=ask.boxes[0].moment)
    assert tester.table.told.recordings() == [Recording(FIRST, 5, teller)]
    other = next(name for name in tester.tap("redraw").tellers if name != teller)
    tester.tap("credit-recording", file=FIRST, teller=other)
    assert reloaded(tester).table.told.recordings() == [Recording(FIRST, 5, other)]


def test_a_long_spoken_headline_makes_a_short_heading_and_is_printed_whole(tester):
    speech = "The bees came back " + "and stayed " * 240 + "for good"
    say(tester, FIRST, speech, moment="founding/headline")
    book = tester.tap("export-story", format="md").file.text
    [heading] = [line for line in book.splitlines() if line.startswith("#") and "bees" in line]
    assert len(heading) < LONGEST_HEADING + 30 and speech in book
    page = tester.tap("export-story", format="html").file.text
    assert page.count(speech) == 1
