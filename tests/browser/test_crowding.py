"""Ten controls at most while someone speaks. On a phone, one row of buttons and no covered box."""

from functools import cache
from random import Random

import pytest
from playwright.sync_api import expect

from game.app.games import rules_of
from game.table.random_play import seated_table
from tests.browser.conftest import TABLET
from tests.browser.tour import OPEN, send
from tools.bench.crowding import LOOK

PHONE = {"width": 390, "height": 844}
QUICK = {"founding": "quick"}
TABLES = {
    "empire": (3, {"length": "brief"}),
    "empire solo": (1, {"length": "brief"}),
    "dynasty": (4, {}),
    "dynasty in one round": (
        5,
        QUICK | {"rounds": "one", "bids": "fists", "dice": "real", "schemes": "sheets"},
    ),
    "dynasty solo": (4, QUICK | {"rivals": [1, 2, 3]}),
    "prompts": (3, {"map": "stars"}),
    "prompts solo": (1, {"map": "stars"}),
}
# The words of each group of buttons that takes more than one row.
WRAPPED = """() => [...document.querySelectorAll("#screen :is(.actions, .gone-home, .private-tools)")]
  .filter((row) => {
    const boxes = [...row.querySelectorAll(":scope > :not(.voice), :scope > .voice > button")]
      .filter((each) => each.checkVisibility())
      .map((each) => each.getBoundingClientRect());
    return Math.max(...boxes.map((box) => box.top)) >= Math.min(...boxes.map((box) => box.bottom));
  })
  .map((row) => row.innerText)"""
# The names of the boxes that share a screen with a footer that stays put as they scroll.
COVERABLE = """() => {
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility());
  const stays = shown("#screen *").some((e) => getComputedStyle(e).position === "sticky");
  return stays ? shown("#screen :is(textarea, [type=text], [type=number])").map((box) => box.name) : [];
}"""


@cache
def steps_of(name):
    """The log at the first step of each kind, reached by an Undo where the game allows one."""
    players, options = TABLES[name]
    table, luck = seated_table(rules_of(name.split()[0]), players, "crowding", options), Random(0)
    reached, undone = {}, {}
    while not table.over:
        kind = table.waiting[0].kind
        reached.setdefault(kind, table.lines[:])
        table.move(table.rules.random_move(table.state, table.waiting[:1], luck))
        if kind not in undone and table.can_undo:
            fork = table.fork()
            fork.undo()
            undone[kind] = fork.lines[:]
    return reached | undone | {"over": table.lines[:]}


def states(page):
    """Adds, one after another, all that can bring a control to a step. It begins with the recap showing."""
    yield "resumed"
    if not (microphone := page.locator("#screen [data-voice]:visible").first).count():
        return
    moment, files = microphone.get_attribute("data-voice"), [f"{n:016x}.webm" for n in (1, 2)]
    for file in files:
        send(page, "begin-recording", moment=moment, file=file)
        send(page, "end-recording", file=file, seconds="12")
    yield "recorded"
    send(page, "transcribed", file=files[0], text="The river rose, and Marta Quill led them out.")
    yield "written down"
    send(page, "delete-recording", file=files[1])
    expect(page.locator(".notice:visible button").first).to_be_visible()
    yield "with a notice"


def faults_at(page, slot, lines):
    page.evaluate(OPEN, [slot, "\n".join(lines)])
    is_dynasty = page.get_attribute("main", "data-game") == "dynasty"
    if page.get_attribute("main", "data-screen") == "curtain":
        page.set_viewport_size(PHONE)
        yield from (f"curtain: wraps {row!r}" for row in page.evaluate(WRAPPED))
        send(page, "lift", seat=page.get_attribute(".curtain", "data-seat"))
    for state in states(page):
        if speaking := page.locator("[data-prompt]").count():
            page.set_viewport_size(TABLET)
            sight = page.evaluate(LOOK)
            if sight["controls"] > 10 or sight["prompt_size"] < 28:
                yield f"{state}: {sight}"
        page.set_viewport_size(PHONE)
        yield from (f"{state}: covers {box}" for box in page.evaluate(COVERABLE))
        yield from (f"{state}: wraps {row!r}" for row in is_dynasty * page.evaluate(WRAPPED))
        if not (speaking or is_dynasty):
            break


def check(page, name, kinds=None):
    steps = steps_of(name)
    found = [
        f"{kind}, {fault}"
        for n, kind in enumerate(kinds or steps)
        for fault in faults_at(page, f"{name.replace(' ', '')}{n}", steps[kind])
    ]
    assert not found, "\n".join(found)


@pytest.mark.exhaustive
def test_the_fullest_steps(page):
    check(page, "empire solo", ["event", "capital"])
    check(page, "empire", ["legacy"])
    check(page, "dynasty", ["flip", "over"])


@pytest.mark.exhaustive
@pytest.mark.parametrize("locale", ["en", "es"])
@pytest.mark.parametrize("name", TABLES)
def test_every_kind_of_step(visit, name, locale):
    check(visit(locale=locale), name)


@pytest.mark.exhaustive
def test_what_gives_way_while_someone_speaks_can_still_be_done(page):
    page.evaluate(OPEN, ["solo", "\n".join(steps_of("empire solo")["tell"])])
    assert list(states(page))[-1] == "with a notice"
    undo = page.locator(".notice:visible button").first.bounding_box()
    page.touchscreen.tap(undo["x"] - 16, undo["y"] + undo["height"] / 2)
    expect(page.locator(".notice:visible")).to_have_count(1)
    page.locator(".notice:visible p").tap()
    expect(page.get_by_label("Redo the step")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("#recap")).to_have_count(0)
    page.get_by_text("Recordings").tap()
    page.get_by_role("button", name="Keep").tap()
    expect(page.get_by_label("Your journal")).to_have_value("The river rose, and Marta Quill led them out.")
    page.get_by_label("Menu").tap()
    page.locator("#modal").get_by_role("button", name="The story so far").tap()
    expect(page.locator("#modal")).to_contain_text("Lately")


@pytest.mark.exhaustive
def test_a_headlines_recording_leaves_the_tellings_in_reach(page):
    page.evaluate(OPEN, ["two", "\n".join(steps_of("empire")["event"])])
    for n, microphone in enumerate(page.locator("#desk [data-voice]").all()):
        file = f"{n:016x}.webm"
        send(page, "begin-recording", moment=microphone.get_attribute("data-voice"), file=file)
        send(page, "end-recording", file=file, seconds="12")
    page.locator("#desk summary").tap()
    expect(page.get_by_role("button", name="Delete the recording")).to_have_count(2)
