"""What the page itself makes of a book: a printout, a bare picture, a vault and a video."""

import os
import shutil
import struct
import subprocess
import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.tour import OPEN, send
from tests.sagas import sample_saga

PRINT = "() => { window.print = () => { dispatchEvent(new Event('beforeprint')); window.printed = true } }"
# Notes how the recorder was started, and hurries the video along.
WATCH_RECORDER = """() => {
  const [{ start }, { captureStream }] = [MediaRecorder.prototype, HTMLCanvasElement.prototype];
  const now = performance.now.bind(performance);
  performance.now = () => now() * 20;
  HTMLCanvasElement.prototype.captureStream = function (rate) {
    window.filmed = this;
    return captureStream.call(this, rate);
  };
  MediaRecorder.prototype.start = function (slice) {
    window.started = { sliced: slice > 0, attached: filmed.isConnected };
    return start.call(this, slice);
  };
}"""
RECORDER_FAULTS = {
    "no frames": 'Object.defineProperty(BlobEvent.prototype, "data", { value: new Blob(["a header"]) })',
    "stops early": """() => {
      const { start } = MediaRecorder.prototype;
      MediaRecorder.prototype.start = function (slice) {
        start.call(this, slice);
        setTimeout(() => this.stop(), 300);
      };
    }""",
}


@pytest.fixture
def exports(visit):
    page = visit(color_scheme="dark")
    page.evaluate(OPEN, ["sample", "\n".join(sample_saga()[0].lines)])
    send(page, "panel", name="story", tab="export")
    page.get_by_text("For other tools").click()
    return page


@pytest.mark.exhaustive
def test_printing_gives_the_whole_book_and_a_bare_map_has_the_size_chosen(exports):
    exports.get_by_label("Pixels").select_option("1600")
    with exports.expect_download() as download:
        exports.locator("[data-book=bare-png]").click()
    assert struct.unpack(">II", download.value.path().read_bytes()[16:24]) == (1600, 1200)

    exports.evaluate(PRINT)
    exports.locator("[data-book=print]").click()
    exports.wait_for_function("() => window.printed")
    assert exports.pdf(format="A5").count(b"/Type /Page\n") > 12


@pytest.mark.exhaustive
def test_a_video_shows_its_progress_and_can_be_cancelled(exports):
    files = []
    exports.on("download", lambda download: files.append(download.suggested_filename))
    exports.locator("[data-book=video]").click()
    expect(exports.locator("#notices progress")).to_be_visible()
    exports.locator("#notices").get_by_role("button", name="Cancel").click()
    expect(exports.locator("#notices progress")).to_have_count(0)
    with exports.expect_download():
        exports.locator("[data-book=md]").click()
    assert files == ["Saltmarch.md"]


@pytest.mark.exhaustive
def test_a_video_is_recorded_in_slices_from_a_canvas_in_the_page(exports):
    exports.evaluate(WATCH_RECORDER)
    with exports.expect_download(timeout=120_000) as download:
        exports.locator("[data-book=video]").click()
    assert download.value.path().stat().st_size > 50_000
    assert exports.evaluate("[started, filmed.isConnected]") == [{"sliced": True, "attached": True}, False]


@pytest.mark.exhaustive
@pytest.mark.parametrize("fault", RECORDER_FAULTS)
def test_an_empty_or_cut_video_is_never_delivered(exports, fault):
    files = []
    exports.on("download", lambda download: files.append(download))
    exports.evaluate(WATCH_RECORDER)
    exports.evaluate(RECORDER_FAULTS[fault])
    exports.locator("[data-book=video]").click()
    expect(exports.locator("#notices")).to_contain_text("could not finish the video", timeout=120_000)
    assert files == []


@pytest.mark.exhaustive
@pytest.mark.skipif(not shutil.which("unzip"), reason="unzip is not installed")
def test_unzip_gives_a_vault_its_own_names(exports, tmp_path):
    with exports.expect_download() as download:
        exports.locator("[data-book=vault]").click()
    vault = download.value.path()
    subprocess.run(["unzip", "-q", vault, "-d", tmp_path], check=True, env=os.environ | {"LC_ALL": "C.UTF-8"})
    names = zipfile.ZipFile(vault).namelist()
    assert not all(map(str.isascii, names))
    assert [name for name in names if not (tmp_path / name).is_file()] == []
