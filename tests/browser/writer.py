"""A table that types, speaks, deletes and changes its mind, and knows what should be left of it all.

Each passage is a word of its own, such as `word3x`. The microphone and the speech model are stand-ins:
recording 4 is the bytes `sound4x` and its transcript is `heard4x`. All else is the page's own.
"""

import re
from collections import Counter
from random import Random
from zipfile import ZipFile, is_zipfile

from playwright.sync_api import expect

from tests.browser.player import hurry_the_curtain, where
from tools.autoplay import tap

STAND_INS = """(() => {
  (navigator.mediaDevices ?? {}).getUserMedia = async () => new MediaStream();
  window.MediaRecorder = class extends EventTarget {
    static isTypeSupported = () => true;
    start() {
      const data = new Blob([`sound${window.take}x`]);
      this.state = "recording";
      setTimeout(() => this.ondataavailable({ data }));
    }
    stop() {
      this.state = "inactive";
      setTimeout(() => (this.onstop?.(), this.dispatchEvent(new Event("stop"))));
    }
  };
  window.OfflineAudioContext = class {
    decodeAudioData = async (bytes) => ({ getChannelData: () => Float32Array.from(new Uint8Array(bytes)) });
  };
  window.Worker = class {
    terminate() {}
    postMessage({ samples }) {
      const text = samples && String.fromCharCode(...samples).replace("sound", "heard");
      if (text) setTimeout(() => this.onmessage({ data: { text } }), 30);
    }
  };
})()"""
USABLE = """(selector) => [...document.querySelectorAll(selector)]
  .filter((each) => !each.closest("[inert]"))"""
BOXES = "#screen textarea[data-moment], #screen .telling input[type=text]"
# Types at the end of one of the screen's boxes, perhaps in place of its last word, and says which and what.
TYPE = f"""([word, pick, replacing]) => {{
  const boxes = ({USABLE})("{BOXES}").filter((box) => !replacing || /\\dx$/.test(box.value));
  const box = boxes[pick % boxes.length];
  if (!box) return null;
  box.closest("details")?.setAttribute("open", "");
  box.focus();
  const old = replacing ? box.value.match(/\\S+$/)[0] : "";
  box.setSelectionRange(box.value.length - old.length, box.value.length);
  document.execCommand("insertText", false, ` ${{word}}`);
  return box.value.includes(word) ? [box.dataset.moment, old] : null;
}}"""
# Gives the text and the recordings of the clicked control's row, or null if there was none to click.
CLICK = f"""([selector, pick]) => {{
  const found = ({USABLE})(selector);
  const control = found[pick % found.length];
  if (!control) return null;
  control.closest("details:has(.takes)")?.setAttribute("open", "");
  const row = control.closest("li, .take, .voice") ?? control;
  const files = [...row.querySelectorAll("[data-hear]")].map((button) => button.dataset.hear);
  const seen = {{ text: row.innerText, files, moment: control.closest("[data-voice]")?.dataset.voice }};
  control.click();
  return seen;
}}"""
FILES = "() => [...document.querySelectorAll('[data-hear]')].map((button) => button.dataset.hear)"
IN_BOXES = f"""() => [...document.querySelectorAll("{BOXES}")].map((box) => box.value).join(" ")"""
TOKEN = re.compile(r"(?:word|heard|sound)\d+x")
UNDO_WORDS = "#modal .mend:not([id])"
NOT_AN_EDIT = ", ".join(f'[data-with*="{name}"]' for name in ("conclude", "map", "story", "x-card", "menu"))
# How often each is chosen. A walk goes on until it has done them all.
DEEDS = {
    "type": 20, "move": 24, "undo": 9, "redo": 4, "edit": 4, "retype": 4, "speak": 14, "discard": 4,
    "delete_recording": 5, "keep_transcript": 3, "undo_words": 4, "throw_away": 5, "use_again": 4,
}  # fmt: skip
# Each starts Python again or leaves the game, so a walk does it just once.
SLOW_DEEDS = ("reload", "second_tab", "duplicate", "move_by_export", "import_old_export", "change_language")
MOST_DEEDS = 150


def click(page, selector, pick=0):
    return page.evaluate(CLICK, [selector, pick])


def close_modal(page):
    click(page, '#modal .modal-head [data-do="panel"]')


def contents(path):
    if not is_zipfile(path):
        return path.read_text("utf-8")
    with ZipFile(path) as archive:
        return " ".join(f"{name} {archive.read(name).decode()}" for name in archive.namelist())


class Writer:
    def __init__(self, page, ready, folder, seed):
        self.page, self.ready, self.folder, self.luck = page, ready, folder, Random(seed)
        self.moments = {}  # of each typed word and each recording's file, until it is used elsewhere
        self.kept = set()  # the words, sounds and kept transcripts that must be somewhere
        self.deleted = set()  # and those that must be nowhere
        self.takes = {}  # each recording's number, by its file
        self.done = Counter()
        self.count = 0
        self.headway = 3.0  # steps that may be undone; each one played earns a half, so play gets on
        self.exports = []
        self.slot = page.url.partition("#")[2]

    def walk(self, deeds):
        slow = self.luck.sample(SLOW_DEEDS, len(SLOW_DEEDS))
        slow.append(slow.pop(slow.index("import_old_export")))
        for turn in range(1, MOST_DEEDS):
            [deed] = self.luck.choices(list(DEEDS), list(DEEDS.values()))
            if turn > deeds and deed != "move":
                deed = self.luck.choice(self.deeds_to_do())
            if slow and turn % (deeds // len(SLOW_DEEDS)) == 0:
                deed = slow.pop(0)
            self.done[deed] += getattr(self, deed)() is not False
            if turn >= deeds and not self.deeds_to_do():
                return
        raise AssertionError(f"The walk stalled at {where(self.page)} after {self.done}")

    def deeds_to_do(self):
        has_scribe = self.page.locator("html[data-scribe-ready]").count()
        return [deed for deed in DEEDS if not self.done[deed] and (has_scribe or deed != "keep_transcript")]

    def click(self, selector):
        return click(self.page, selector, self.luck.randrange(99))

    def is_public(self):
        return where(self.page)[0] not in ("curtain", "private")

    def open_story(self):
        click(self.page, '#bar [data-with*="story"]')
        click(self.page, "#tab-lately")

    def somewhere(self, deed):
        """Does it on the step's own screen, or else in an entry of the story."""
        if self.is_public() and self.luck.random() < 0.7 and deed():
            return True
        self.open_story()
        self.click("#modal .mend[id]")
        done = deed()
        close_modal(self.page)
        return bool(done)

    def forget(self, tokens):
        self.kept -= set(tokens)
        self.deleted |= set(tokens)

    def forget_recording(self, file):
        heard = f"heard{self.takes[file]}x"
        self.forget([file, f"sound{self.takes[file]}x", *([] if heard in self.kept else [heard])])

    def changes_its_mind(self):
        """Perhaps taps Undo on the latest notice."""
        notice = self.page.locator(
            ".notice", has=self.page.get_by_role("button", name=re.compile("Undo|Deshacer"))
        )
        undoing = self.luck.random() < 0.3
        # A speaking screen has no Dismiss, but a tap anywhere on the notice does the same.
        tapped = notice.last.get_by_role("button").first if undoing else notice.last
        tapped.evaluate("(element) => element.click()")
        return undoing

    def write(self, replacing=False):
        self.count += 1
        word = f"word{self.count}x"
        if typed := self.page.evaluate(TYPE, [word, self.luck.randrange(99), replacing]):
            self.moments[word], old = typed
            self.kept.add(word)
            self.forget([old] if old else [])
        return typed

    def type(self):
        return self.somewhere(self.write)

    def retype(self):
        """Other words follow, so that "Undo the last words" has passed."""
        if not self.somewhere(lambda: self.write(replacing=True)):
            return False
        self.page.evaluate("regnal.send('redraw')")
        return self.type()

    def record(self, stopping=True):
        self.count += 1
        self.page.evaluate("(number) => (window.take = number)", self.count)
        if not (clicked := self.click("#screen [data-record]")):
            return None
        self.page.wait_for_selector("#on-air")
        self.page.wait_for_timeout(50)
        if stopping:
            click(self.page, "[data-record].live")
            [file] = set(self.page.evaluate(FILES)) - set(self.takes)
            self.takes[file], self.moments[file] = self.count, clicked["moment"]
            self.kept |= {file, f"sound{self.count}x"}
        return self.count

    def speak(self):
        """Sometimes twice running, as a late second tap on Stop does."""
        return self.somewhere(lambda: self.record() and (self.luck.random() < 0.7 or self.record()))

    def discard(self):
        """With the X-card, during a recording or just after it."""
        if not self.is_public() or not (take := self.record(stopping=self.luck.random() < 0.5)):
            return False
        click(self.page, '#bar [data-with*="x-card"]')
        self.page.wait_for_timeout(200)  # The scribe could have written it down by now.
        self.page.get_by_role("button", name=re.compile("Discard it|Descartarla")).click()
        close_modal(self.page)
        self.forget([f"sound{take}x", f"heard{take}x", *(f for f, n in self.takes.items() if n == take)])
        return True

    def delete_recording(self):
        def delete():
            if (clicked := self.click("#screen [data-forget]")) and not self.changes_its_mind():
                self.forget_recording(clicked["files"][0])
            return clicked

        return self.somewhere(delete)

    def keep_transcript(self):
        def keep():
            if not self.page.locator("[data-accept]").count() and self.record():
                self.page.wait_for_timeout(500)  # for the scribe
            if clicked := self.click("#screen [data-accept]"):
                self.kept |= set(TOKEN.findall(clicked["text"]))
            return clicked

        return self.somewhere(keep)

    def undo_words(self):
        """If the last words are out of sight, it first adds some to an entry."""
        self.open_story()
        if not self.page.locator(UNDO_WORDS).count():
            self.click("#modal .mend[id]")
            self.luck.choice([self.write, self.record])()
            click(self.page, "#tab-lately")
        clicked = self.click(UNDO_WORDS)
        close_modal(self.page)
        return bool(clicked)

    def open_set_aside_words(self):
        self.open_story()
        if not self.page.locator("#set-aside").count():
            self.undo_words()
            self.open_story()

    def throw_away(self):
        self.open_set_aside_words()
        if (clicked := self.click('[data-do="throw-away"]')) and not self.changes_its_mind():
            # A recording that stays elsewhere keeps its file, though its kept transcript has gone.
            self.forget(TOKEN.findall(clicked["text"]))
            for file in clicked["files"]:
                self.forget_recording(file)
        close_modal(self.page)
        return bool(clicked)

    def use_again(self):
        self.open_set_aside_words()
        if clicked := self.click('#set-aside [data-with*="reuse"]'):
            click(self.page, "#set-aside [type=submit]")
            for moved in (*TOKEN.findall(clicked["text"]), *clicked["files"]):
                self.moments.pop(moved, None)
        close_modal(self.page)
        return bool(clicked)

    def move(self):
        step = where(self.page)[1]
        # Through any curtain, which would otherwise come down again at each look at the story.
        while (moved := tap(self.page, self.luck)) and not self.is_public():
            pass
        self.headway += (where(self.page)[1] - step) / 2
        return bool(moved)

    def undo(self):
        # Never back to the seating, where leaving discards a game that was not begun.
        times = min(self.luck.choice([1, 2, 6]), where(self.page)[1] - 2, int(self.headway))
        undone = sum(bool(click(self.page, '[data-do="undo"]:enabled')) for _ in range(times))
        self.headway -= undone
        return bool(undone)

    def redo(self):
        if not self.page.locator('[data-do="redo"]:enabled').count():
            self.undo()
        times = self.luck.choice([1, 3])
        redone = sum(bool(click(self.page, '[data-do="redo"]:enabled')) for _ in range(times))
        self.headway += redone
        return bool(redone)

    def edit(self):
        if not self.is_public():
            return False
        for _ in range(4):
            if self.page.locator("#modal form.ask").count():
                break
            self.click(f'#screen [data-do="panel"][data-with]:not({NOT_AN_EDIT})')
        if self.luck.random() < 0.5:
            self.write()
        sent = self.click("#modal form.ask [type=submit]")
        close_modal(self.page)
        return bool(sent)

    def reload(self):
        self.page.wait_for_timeout(200)
        self.page.reload()
        hurry_the_curtain(self.ready(self.page))

    def change_language(self):
        click(self.page, '#bar [data-with*="menu"]')
        with self.page.expect_navigation():
            self.page.select_option("select[data-language]", "es")
        hurry_the_curtain(self.ready(self.page))

    def second_tab(self):
        """It opens while a deletion can still be undone in the first, and then takes the game over."""
        self.open_story()
        self.click("#modal .mend[id]")
        self.record()
        self.click("#screen [data-forget]")
        first, second = self.page, self.page.context.new_page()
        second.goto(first.url)
        self.ready(second)
        first.get_by_role("button", name=re.compile("^(Undo|Deshacer)$")).last.click()
        self.write()
        first.wait_for_timeout(200)
        self.page = second
        second.locator('[data-with*="take"]').click()
        second.wait_for_selector("#bar")
        first.close()
        hurry_the_curtain(second)

    def go_home(self):
        self.page.evaluate("regnal.send('home')")

    def resume(self):
        self.page.locator(f'[data-resume][data-with*="{self.slot}"]').click()
        self.page.wait_for_selector("#bar")

    def slots(self):
        return self.page.eval_on_selector_all(
            ".saved-game", "(cards) => cards.map((card) => card.dataset.slot)"
        )

    def erase(self, slot):
        self.page.evaluate("(slot) => regnal.send('delete', { slot })", slot)
        self.page.wait_for_selector(f'.saved-game[data-slot="{slot}"]', state="detached")
        self.page.evaluate("(of) => regnal.send('erase', { of })", slot)

    def duplicate(self):
        self.go_home()
        games = len(self.slots())
        self.page.evaluate("(slot) => regnal.send('duplicate', { slot })", self.slot)
        expect(self.page.locator(".saved-game")).to_have_count(games + 1)
        self.resume()

    def export(self):
        """From Home. The file must have all that is kept, and nothing that was deleted."""
        self.page.evaluate("(of) => regnal.send('panel', { name: 'export-game', of })", self.slot)
        with self.page.expect_download() as download:
            self.page.locator("#modal .menu button").first.click()
        close_modal(self.page)
        download.value.save_as(
            path := self.folder / f"{len(self.exports)}{download.value.suggested_filename}"
        )
        self.exports.append(path)
        text = contents(path)
        lost, left = (
            sorted(t for t in self.kept if t not in text),
            sorted(t for t in self.deleted if t in text),
        )
        assert (lost, left) == ([], []), (
            f"lost {len(lost)} of {len(self.kept)}, left {len(left)} of {len(self.deleted)}"
        )
        return path

    def import_(self, path):
        self.page.evaluate("document.querySelector('#notices').replaceChildren()")
        self.page.set_input_files("input[data-import]", path)
        self.page.locator(
            ".notice", has_text=re.compile("Imported|importado|Already here|Ya tenías")
        ).wait_for()

    def move_by_export(self):
        self.go_home()
        path = self.export()
        self.erase(self.slot)
        others = self.slots()
        self.import_(path)
        [self.slot] = set(self.slots()) - set(others)
        self.resume()

    def import_old_export(self):
        self.go_home()
        games = self.slots()
        self.import_(self.exports[0])
        assert self.slots() == games
        self.resume()

    def all_that_can_be_read(self):
        """The words and recordings in the step's boxes, the book and the set-aside words."""
        read = [self.page.evaluate(IN_BOXES), *self.page.evaluate(FILES)]
        click(self.page, '#bar [data-with*="story"]')
        click(self.page, "#tab-book")
        for leaf in range(self.page.locator(".chapters button").count()):
            click(self.page, ".chapters button", leaf)
            read += [self.page.inner_text(".story-page"), *self.page.evaluate(FILES)]
        close_modal(self.page)
        return " ".join(read)
