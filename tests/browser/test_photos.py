"""A photo as the map: how it is taken in, kept, exported and deleted."""

import struct
import zipfile
import zlib
from base64 import b64decode

import pytest
from playwright.sync_api import expect

from tests.browser.player import begin, go_home, play, save_or_share
from tests.browser.stores import MOCKS, everything_stored, keys_there
from tests.browser.tour import send

# Red on the left, and blue on the right.
PAINT = """() => {
  const canvas = Object.assign(document.createElement("canvas"), { width: 3000, height: 2000 });
  const context = canvas.getContext("2d");
  for (const [left, fillStyle] of [[0, "red"], [1500, "blue"]])
    Object.assign(context, { fillStyle }).fillRect(left, 0, 1500, 2000);
  return canvas.toDataURL("image/jpeg").split(",")[1];
}"""
# An image's size, and whether it is red or blue at each of these shares of its width and height.
SEEN = """async ([src, ...spots]) => {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  const { width, height } = image;
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.drawImage(image, 0, 0);
  const pixels = spots.map(([x, y]) => context.getImageData(x * width, y * height, 1, 1).data);
  return [width, height, ...pixels.map(([r, , b]) => (r - b > 200 ? "red" : b - r > 200 ? "blue" : ""))];
}"""
ON_THE_MAP = "svg[data-map] image[href^='blob:']"
WHERE = b"Kew Gardens\0"


def as_a_phone_stores_it(jpeg):
    """Adds EXIF that says to turn it a quarter clockwise, and where it was taken."""
    tags = struct.pack(">HHHIHHHHIII", 2, 0x0112, 3, 1, 6, 0, 0x8825, 4, 1, 38, 0)
    gps = struct.pack(">HHHIII", 1, 0x001C, 7, len(WHERE), 56, 0) + WHERE
    exif = b"Exif\0\0MM\0*\0\0\0\x08" + tags + gps
    return jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:]


def blank_png(side):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    head = b"IHDR" + struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0)
    rows = b"IDAT" + zlib.compress(bytes(side * (1 + side // 8)))
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, (head, rows, b"IEND")))


def pick(page, name, data):
    page.locator("[data-file=pick-photo]").set_input_files({"name": name, "mimeType": "", "buffer": data})


def downloaded(page, control):
    with page.expect_download() as download:
        control.tap()
    return download.value.path()


def stored(page):
    return keys_there(page, "regnal:voice:")


def wait_until_stored(page, count):
    for _ in range(200):
        if len(stored(page)) == count:
            return
        page.wait_for_timeout(50)
    assert len(stored(page)) == count


@pytest.mark.exhaustive
def test_a_photo_is_made_upright_kept_exported_imported_and_deleted(visit, ready, tmp_path):
    page = visit(script=MOCKS)
    notices, jpeg = page.locator("#notices"), b64decode(page.evaluate(PAINT))
    begin(page, "empire", 1)
    page.get_by_role("button", name="Our own map").tap()
    (tmp_path / "long.jpg").write_bytes(jpeg + bytes(30_000_000))
    page.locator("[data-file=pick-photo]").set_input_files(tmp_path / "long.jpg")
    expect(notices).to_contain_text("“long.jpg” is over 30 MB")
    for name, data, cause in (
        ("a.heic", b"\0\0\0\x18ftypheic" + bytes(99), "is a HEIC photo"),
        ("a.pdf", b"%PDF-1.7\n", "is a PDF"),
        ("a.svg", b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', "is an SVG"),
        ("half.jpg", jpeg[: len(jpeg) // 2], "is cut off"),
        ("half.png", blank_png(800)[:-40], "is cut off"),
        ("vast.png", blank_png(16_000), "has over 64 megapixels"),
        ("empty.jpg", b"", "is not a picture"),
    ):
        pick(page, name, data)
        expect(notices).to_contain_text(f"“{name}” {cause}")
    assert not stored(page) and "choice/photos" not in everything_stored(page)

    pick(page, "IMG_0001.JPG", as_a_phone_stores_it(jpeg))
    wait_until_stored(page, 1)
    page.get_by_role("button", name="Done", exact=True).tap()
    play(page, lambda screen, step: screen == "table")
    page.reload()
    source = ready(page).locator(ON_THE_MAP).get_attribute("href")
    assert page.evaluate(SEEN, [source, [0.5, 0.1], [0.5, 0.9]]) == [1365, 2048, "red", "blue"]
    with page.expect_popup() as second:
        send(page, "panel", name="menu")
        page.locator("[data-audience]").click()
    expect(second.value.locator(ON_THE_MAP)).to_have_count(1)
    second.value.close()

    send(page, "panel", name="story", tab="export")
    book = downloaded(page, page.locator('[data-book="html"]')).read_text("utf-8")
    assert book.count("data:image/jpeg;base64,/9j/") == 1
    page.get_by_text("For other tools").tap()
    page.locator("#export-bare [name=width]").select_option("1600")
    png = downloaded(page, page.locator('[data-book="bare-png"]')).read_bytes()
    source = page.evaluate("(bytes) => URL.createObjectURL(new Blob([new Uint8Array(bytes)]))", list(png))
    assert page.evaluate(SEEN, [source, [0.26, 0.01], [0.26, 0.99]])[2:] == ["red", "blue"]
    send(page, "panel")
    save_or_share(page)
    whole = downloaded(page, page.get_by_role("button", name="Export with its photos"))
    with zipfile.ZipFile(whole) as archive:
        [path] = (name for name in archive.namelist() if name.startswith("photos/"))
        assert WHERE not in archive.read(path) and b"Exif" not in archive.read(path)
        (tmp_path / "save.json").write_bytes(archive.read("save.json"))

    other = visit(script=MOCKS)
    other.locator("input[data-import]").set_input_files(tmp_path / "save.json")
    expect(other.locator("main, #notices").filter(has_text="1 photo is missing")).not_to_have_count(0)
    send(other, "home")
    other.locator("[data-resume]").tap()
    expect(other.locator("#notices")).to_contain_text("1 photo of the map is not on this tablet")
    go_home(other)
    other.locator("input[data-import]").set_input_files(whole)
    wait_until_stored(other, 1)
    other.locator("[data-resume]").tap()
    expect(other.locator(ON_THE_MAP)).to_have_count(1)

    other.locator("[data-open-map]").tap()
    other.get_by_role("button", name="Your own map").tap()
    other.get_by_role("button", name="Delete the photo").tap()
    wait_until_stored(other, 0)
    assert path.removeprefix("photos/") not in everything_stored(other)
    expect(other.locator("svg[data-map] image")).to_have_count(0)
    other.locator("#notices").get_by_role("button", name="Undo").tap()
    expect(other.locator(ON_THE_MAP)).to_have_count(1)
    wait_until_stored(other, 1)
