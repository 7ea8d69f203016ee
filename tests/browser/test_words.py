"""No passage typed on a public screen is lost, whatever the table does next."""

import json
import re
from collections import Counter
from random import Random

import pytest
from playwright.sync_api import expect

from game.app.games import box_of, rules_of
from game.table.loading import load
from game.table.words import moment_of
from tests.browser.player import begin, hurry_the_curtain, play, where
from tests.browser.test_empire import sit_down
from tests.empire.playing import quiet_game
from tools.autoplay import tap

# Types at the end of one of the screen's boxes, and says which.
TYPE = """([word, pick]) => {
  const boxes = [...document.querySelectorAll("#screen textarea, #screen .telling input[type=text]")]
    .filter((box) => !box.closest("[inert], [data-away]"));
  const box = boxes[pick % boxes.length];
  if (!box) return null;
  box.closest("details")?.setAttribute("open", "");
  box.focus();
  box.setSelectionRange(box.value.length, box.value.length);
  document.execCommand("insertText", false, ` ${word}`);
  return box.value.includes(word) ? (box.dataset.moment ?? "") : null;
}"""
CLICK = """([selector, pick]) => {
  const found = [...document.querySelectorAll(selector)]
    .filter((each) => !each.closest("[inert], [data-away]"));
  found[pick % found.length]?.click();
  return found.length;
}"""
IN_BOXES = """() => [...document.querySelectorAll("#screen :is(textarea, input[type=text])")]
  .map((box) => box.value).join(" ")"""
LOG = """() => {
  const records = [];
  for (let record; (record = localStorage[`regnal:game:${location.hash.slice(1)}:${records.length}`]); )
    records.push(record);
  return records;
}"""
PLANT_DRAFTS = """(drafts) =>
  localStorage.setItem(`regnal:note:drafts:${location.hash.slice(1)}`, `${Date.now() + 999}|${drafts}`)"""
NOT_AN_EDIT = '[data-with*="conclude"], [data-with*="map"], #bar *, #recap *'
DEEDS = {"type": 34, "move": 30, "undo": 16, "redo": 7, "edit": 10, "reload": 3}
PASSAGES, MOST_DEEDS = 30, 600


def click(page, selector, pick=0):
    return page.evaluate(CLICK, [selector, pick])


def close_sheet(page):
    click(page, '#modal .modal-head [data-do="panel"]')


class Writer:
    def __init__(self, page, ready, seed):
        self.page, self.ready, self.luck = page, ready, Random(seed)
        self.typed = {}  # the moment of each word's box
        self.done = Counter()
        self.headway = 3.0  # steps that may be undone; each one played earns a half, so play gets on

    def walk(self):
        """Until there are enough passages, and every kind of deed has come after the first."""
        for _ in range(MOST_DEEDS):
            # Until a word is typed there is none to lose.
            [deed] = self.luck.choices(list(DEEDS), list(DEEDS.values())) if self.typed else ["type"]
            self.done[deed] += bool(getattr(self, deed)())
            if len(self.typed) >= PASSAGES and all(self.done[deed] for deed in DEEDS):
                return
        raise AssertionError(f"The walk stalled at {where(self.page)} after {self.done}")

    def type(self):
        """Where there is no box, it plays on towards one."""
        if not (written := self.write()):
            self.move()
        return written

    def write(self):
        word = f"word{len(self.typed)}x"
        if where(self.page)[0] in ("curtain", "private"):
            return False
        if (moment := self.page.evaluate(TYPE, [word, self.luck.randrange(99)])) is not None:
            self.typed[word] = moment
        return moment is not None

    def move(self):
        step = where(self.page)[1]
        moved = tap(self.page, self.luck)
        self.headway += (where(self.page)[1] - step) / 2
        return moved

    def undo(self):
        # Never back to the seating, where leaving discards a game that was not begun.
        times = min(self.luck.choice([1, 1, 2, 6]), where(self.page)[1] - 2, int(self.headway))
        undone = sum(bool(click(self.page, '[data-do="undo"]:enabled')) for _ in range(times))
        self.headway -= undone
        return undone

    def redo(self):
        if not self.page.locator('[data-do="redo"]:enabled').count():
            self.undo()
        times = self.luck.choice([1, 3])
        redone = sum(bool(click(self.page, '[data-do="redo"]:enabled')) for _ in range(times))
        self.headway += redone
        return redone

    def edit(self):
        if where(self.page)[0] in ("curtain", "private"):
            return False
        for _ in range(2):
            click(
                self.page, f'#screen [data-do="panel"][data-with]:not({NOT_AN_EDIT})', self.luck.randrange(99)
            )
        if self.luck.random() < 0.5:
            self.write()
        sent = click(self.page, "#modal form.ask [type=submit]", self.luck.randrange(99))
        close_sheet(self.page)
        return sent

    def reload(self):
        self.page.reload()
        hurry_the_curtain(self.ready(self.page))
        return True


def all_that_can_be_read(page):
    read = [page.evaluate(IN_BOXES)]
    click(page, '#bar [data-with*="story"]')
    click(page, "#tab-book")
    for leaf in range(page.locator(".chapters button").count()):
        click(page, ".chapters button", leaf)
        read.append(page.inner_text(".story-page"))
    return " ".join(read)


@pytest.mark.parametrize(
    ("game", "steps", "seed"),
    [
        ("empire", 14, 1),
        pytest.param("dynasty", 55, 1, marks=pytest.mark.exhaustive),
        *(
            pytest.param(game, steps, seed, marks=pytest.mark.exhaustive)
            for game, starts in (("empire", (3, 24, 40)), ("dynasty", (5, 70)))
            for steps in starts
            for seed in (2, 3)
        ),
    ],
)
def test_every_passage_is_in_its_box_its_entry_or_the_set_aside_words(page, ready, game, steps, seed):
    hurry_the_curtain(page)
    begin(page, game, steps)
    writer = Writer(page, ready, seed)
    writer.walk()

    found = set(re.findall(r"word\d+x", all_that_can_be_read(page)))
    assert {word: moment for word, moment in writer.typed.items() if word not in found} == {}

    table = load(page.evaluate(LOG), rules_of)
    kept = {
        word: moment_of(key) for key, text in table.told.items() for word in re.findall(r"word\d+x", text)
    }
    assert kept == writer.typed
    book = box_of(game).book(table)
    for entry in book.entries() if game == "empire" else ():  # Dynasty dates set-aside words by round.
        for words in (entry.headline, *entry.written):
            assert not words.text or book.date_of(words.key) == entry.date


@pytest.mark.exhaustive
def test_release_ones_drafts_are_taken_up(page, ready):
    begin(page, "empire", 14)
    form = page.locator("form.ask:has([name=story])")
    play(page, lambda screen, step: form.count())
    old = {
        form.get_attribute("data-draft"): {"story": ["Unsent words"]},
        "tell/lines|lines": {"text": ["No spiders"]},
    }
    page.evaluate(PLANT_DRAFTS, json.dumps(old))
    page.reload()
    click(ready(page), '#bar [data-with*="story"]')
    assert {"Unsent words", "No spiders"} <= set(load(page.evaluate(LOG), rules_of).told.values())


@pytest.mark.exhaustive
def test_a_name_comes_back_with_its_step_and_an_abandoned_edit_never_does(page, ready):
    begin(page, "empire", 14)
    play(page, lambda screen, step: page.locator("button[value=project]").count())
    page.locator("button[value=project]").click()
    name = page.locator("form.ask[data-draft^=project] [name=name]")
    name.fill("The Long Wall")
    page.locator("form.ask[data-draft^=project] [data-move]").first.click()
    page.reload()
    click(ready(page), '[data-do="undo"]')
    expect(name).to_have_value("The Long Wall")
    click(page, '[data-do="redo"]')

    def edit():
        page.get_by_role("button", name=re.compile("The Long Wall")).first.press("Enter")
        page.evaluate("document.querySelectorAll('#modal details').forEach((fold) => (fold.open = true))")
        return page.locator("#modal form[data-draft^=edit-project]")

    form = edit()
    form.locator("[name=name]").fill("Abandoned")
    form.locator('[name=turns][value="6"]').check(force=True)
    close_sheet(page)
    form = edit()
    expect(form.locator("[name=name]")).to_have_value("The Long Wall")
    expect(form.locator("[name=turns]:checked")).to_have_value("3")


def test_a_name_outlasts_back_and_a_look_at_another_action_but_not_its_turn(page):
    sit_down(page, quiet_game().until("act"))
    name = page.locator("form.ask[data-draft^=project] [name=name]")

    def take(action):
        page.locator(f"button[value={action}]").click()

    take("project")
    name.fill("The Long Wall")
    page.get_by_role("button", name="Back", exact=True).click()
    take("army")
    page.get_by_role("button", name="Back", exact=True).click()
    take("project")
    expect(name).to_have_value("The Long Wall")
    page.get_by_role("button", name="Back", exact=True).click()
    take("event")
    for _ in range(2):
        page.locator("[data-move]").first.click()
    play(page, lambda screen, step: page.locator("button[value=project]").count())
    take("project")
    expect(name).to_have_value("")
