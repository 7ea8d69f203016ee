"""The exported book as a file: where scripts do not run, and where Safari's rule on sound holds."""

import io
import wave
from base64 import b64encode
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from game.app.sagas import relatives
from game.chronicle.formats import FORMATS
from game.chronicle.pieces import Wishes
from game.table.attachments import Recording
from tests.sagas import finished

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
