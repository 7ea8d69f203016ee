"""The exported book as a file: on paper, where scripts do not run, and where Safari's rule on sound holds."""

import io
import re
import wave
from base64 import b64encode
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from game.app.sagas import relatives
from game.chronicle.formats import FORMATS
from game.chronicle.pieces import Wishes
from game.table.attachments import Recording
from tests.sagas import finished, sample_saga, written

# Safari plays an element only during a tap, or if it has once been played during one.
SAFARI_SOUND = """const [{ play }, unlocked] = [HTMLMediaElement.prototype, new WeakSet()];
window.heard = [];
HTMLMediaElement.prototype.play = function () {
  if (window.event?.type === "click") unlocked.add(this);
  if (!unlocked.has(this)) return Promise.reject(new DOMException("No tap", "NotAllowedError"));
  this.addEventListener("ended", () => heard.push(this.duration), { once: true, capture: true });
  return play.call(this);
};"""
SECONDS = {f"{n:016}.webm": n / 10 for n in (1, 2, 3)}


def silence(seconds):
    with wave.open(data := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(round(16000 * seconds)))
    return b64encode(data.getvalue()).decode()


def with_voices(book):
    """The same book, with a recording on each of its first entries."""
    files = iter(SECONDS)

    def spoken(block):
        if not getattr(block, "passages", None) or not (file := next(files, None)):
            return block
        return replace(block, passages=(replace(block.passages[0], recordings=(Recording(file, 1),)),))

    chapters = (replace(chapter, blocks=tuple(map(spoken, chapter.blocks))) for chapter in book.chapters)
    return replace(book, chapters=tuple(chapters))


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    pieces = FORMATS["html"].pieces(
        with_voices(relatives.own_book(finished("empire"))), Wishes(frozenset(SECONDS))
    )
    file = tmp_path_factory.mktemp("book") / "book.html"
    file.write_text(
        "".join(silence(SECONDS[it.recording]) if it.recording else it.text for it in pieces), "utf-8"
    )
    return file.as_uri()


def test_without_scripts_the_book_shows_no_dead_control_and_keeps_its_players(new_context, book):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(book)
    expect(page.locator("button:visible, input:visible, a[href='#time-lapse']:visible")).to_have_count(0)
    expect(page.locator("audio[controls]:visible")).to_have_count(3)
    expect(page.get_by_text("Open this book in a web browser")).to_be_visible()


def test_one_tap_plays_every_voice_in_order(new_context, book):
    page = new_context().new_page()
    page.add_init_script(SAFARI_SOUND)
    page.goto(book)
    expect(page.get_by_text("Open this book in a web browser")).to_be_hidden()
    page.get_by_role("button", name="Listen to the history").click()
    expect(page.get_by_role("button", name="Listen to the history")).to_be_visible()
    assert page.evaluate("heard") == pytest.approx([*SECONDS.values()], abs=0.02)


def test_a_recording_shows_its_length_and_stops_any_other(new_context, book):
    page = new_context().new_page()
    page.goto(book)
    expect(page.locator(".spoken:has(audio)")).to_contain_text(["0:01"] * 3)
    paused = page.evaluate("""async () => {
      const players = [...document.querySelectorAll("audio")];
      for (const player of players.slice(0, 2)) await Object.assign(player, { loop: true }).play();
      return players.map((player) => player.paused);
    }""")
    assert paused == [True, False, True]


def pages_of_chapters(pdf):
    """The page that each link in the contents leads to, by the PDF's own destinations."""
    text = pdf.decode("latin-1")
    pages = re.findall(r"(\d+) 0 obj\n<</Type /Page\n", text)
    return {name: pages.index(page) + 1 for name, page in re.findall(r"/(chapter-\d+) \[(\d+) 0 R", text)}


@pytest.mark.exhaustive
@pytest.mark.parametrize("paper", ["A5", "A4", "Letter"])
def test_the_printed_contents_give_the_page_of_each_chapter(new_context, tmp_path, paper):
    empire, dynasty = sample_saga()
    (file := tmp_path / "book.html").write_text(written(empire, "html", [dynasty], "reading"), "utf-8")
    page = new_context().new_page()
    page.goto(file.as_uri())
    printed = pages_of_chapters(page.pdf(format=paper))
    links = page.locator(".contents li:not(.on-screen) a").all()
    given = {
        link.get_attribute("href")[1:]: int(link.get_attribute(f"data-{paper.lower()}")) for link in links
    }
    assert given == printed and given["chapter-0"] == 3
