"""The saga and its book, by real taps."""

import struct

import pytest
from playwright.sync_api import expect

from game.app.games import rules_of
from game.table import savefile
from game.table.loading import load
from tests.browser.player import begin, hurry_the_curtain, play, where
from tests.browser.test_access import AXE, faults_of
from tests.browser.test_whole_games import draw
from tests.browser.tour import OPEN
from tests.sagas import play_on, sample_saga
from tests.tablet import half_played

ON_THE_MAP = '[data-lapse] [data-from]:not([display="none"])'
APPEND = """([slot, first, lines]) => {
  regnal.device.append(slot, first, lines);
  regnal.send("open", { slot });
}"""


def story(page, tab):
    page.get_by_role("button", name="The story so far").tap()
    page.locator(".story-tabs").get_by_role("button", name=tab).tap()


def exported(page, name, path):
    with page.expect_download() as download:
        page.locator(".exports").get_by_role("button", name=name).first.tap()
    download.value.save_as(path)
    return path


def skip_ahead(page, steps=None):
    """Plays on outside the page, through what test_whole_games.py taps."""
    slot = page.url.partition("#")[2]
    saved = page.evaluate("regnal.device.read", slot).split("\n")
    table = play_on(load(saved, rules_of), steps)
    page.evaluate(APPEND, [slot, len(saved), "\n".join(table.lines[len(saved) :])])
    expect(page.locator("main")).to_have_attribute("data-step", str(len(table.play.steps)))


def watch_the_map_grow(page):
    slider, pieces = page.get_by_role("slider", name="Year"), page.locator(ON_THE_MAP)
    at_last = pieces.count()
    slider.press("Home")
    expect(page.locator("[data-lapse] [data-year]:visible")).to_contain_text("The founding")
    assert 0 < pieces.count() < at_last
    slider.fill(str(int(slider.get_attribute("max")) - 2))
    page.get_by_role("button", name="Play", exact=True).click()
    expect(slider).to_have_value(slider.get_attribute("max"))
    assert pieces.count() == at_last


@pytest.mark.exhaustive
def test_empire_then_dynasty_inside_it_then_back_and_the_book_offline(page, host, new_context, tmp_path):
    hurry_the_curtain(page)
    begin(page, "empire", steps=1)
    skip_ahead(page, 30)
    play(page, lambda screen, step: screen == "table" and step > 32)
    draw(page)
    name = page.locator("#bar .heading").inner_text()
    story(page, "Lately")
    page.locator(".mend").first.tap()
    page.locator("#modal").get_by_label("What will history remember?").fill("<b>The old king coughs</b>")
    page.locator("#modal").get_by_role("button", name="Done").tap()
    page.locator(".story-tabs").get_by_role("button", name="Saga").tap()
    page.get_by_role("button", name="Fight for the succession").tap()

    expect(page.locator("main")).to_have_attribute("data-game", "dynasty")
    expect(page.locator("#bar .heading")).to_contain_text(name)
    page.get_by_text("Fewer of you than seats?").tap()
    for rival in page.locator('[name="rivals"]:visible').all():
        rival.check()
    assert play(page)[0] == "over"
    page.get_by_role("button", name="Carry the result back").tap()
    page.get_by_label("How will history remember it?").fill("Nobody slept.")
    page.locator("#modal").get_by_role("button", name="Carry the result back").tap()

    expect(page.locator("main")).to_have_attribute("data-game", "empire")
    screen, returned = where(page)
    assert screen == "table"
    play(page, lambda screen, step: step >= returned + 8)
    skip_ahead(page)
    assert where(page)[0] == "over"
    story(page, "Export")
    book = exported(page, "The book", tmp_path / "book.html")

    host.stop()
    context = new_context()
    context.set_offline(True)
    reader = context.new_page()
    reader.goto(book.as_uri())
    for words in ("<b>The old king coughs</b>", "The Winner", "The Legacy"):
        expect(reader.get_by_role("heading", name=words)).to_be_visible()
    expect(reader.get_by_text("Nobody slept.").first).to_be_visible()
    assert reader.evaluate(
        "() => document.fonts.ready.then((f) => [...f].every((x) => x.status === 'loaded'))"
    )
    watch_the_map_grow(reader)


@pytest.mark.exhaustive
def test_the_sample_opens_offline_and_exports_a_book_and_a_map_to_print(offline_page, tmp_path):
    page = offline_page
    page.get_by_role("button", name="sample saga").tap()
    expect(page.locator("#modal")).to_contain_text("A sample saga.")
    page.locator(".chapters").get_by_role("button", name="The Winner").tap()
    expect(page.locator("#modal")).to_contain_text("starts to climb")
    page.locator(".story-tabs").get_by_role("button", name="Time-lapse").tap()
    watch_the_map_grow(page)

    page.locator(".story-tabs").get_by_role("button", name="Export").tap()
    page.get_by_text("For other tools").tap()
    png = exported(page, "The map as PNG", tmp_path / "map.png").read_bytes()
    width, height = struct.unpack(">II", png[16:24])
    assert png[1:4] == b"PNG" and 15_000_000 < width * height < 16_700_000
    assert len(png) > 1_000_000  # a blank canvas is far smaller

    page.goto(exported(page, "The book", tmp_path / "book.html").as_uri())
    page.evaluate(AXE.read_text())
    found = page.evaluate("() => axe.run({ exclude: ['svg.plate'] }, { resultTypes: ['violations'] })")
    assert [(rule["id"], rule["nodes"][0]["html"]) for rule in found["violations"]] == []
    page.set_viewport_size({"width": 390, "height": 844})
    assert page.evaluate("() => document.documentElement.scrollWidth") == 390


@pytest.mark.exhaustive
def test_a_name_leads_to_the_top_of_its_life_on_a_page_that_suits_any_body(page):
    for n, table in enumerate(sample_saga()):
        page.evaluate(OPEN, [f"sample{n}", "\n".join(table.lines)])
    story(page, "Lately")
    page.locator("#modal").get_by_role("link", name="Issa").first.tap()
    expect(page.get_by_role("heading", name="Issa of the Reeds")).to_be_in_viewport()
    page.evaluate(AXE.read_text())
    for width in (390, 1180):
        page.set_viewport_size({"width": width, "height": 820})
        assert faults_of(page) == [], width


@pytest.mark.exhaustive
def test_the_recap_lies_clear_of_the_game_and_can_be_dismissed(page):
    save = savefile.write([half_played("empire", 70).lines])
    page.evaluate("(text) => regnal.send('import', { text })", save)
    page.locator("[data-resume]").first.tap()
    for width, height in ((1180, 820), (390, 844)):
        page.set_viewport_size({"width": width, "height": height})
        recap, main = page.locator("#recap").bounding_box(), page.locator("main").bounding_box()
        assert recap["y"] + recap["height"] <= main["y"] + 0.5
    page.locator("#recap").tap()
    expect(page.locator("#recap")).to_have_count(0)
    assert page.locator("main").bounding_box()["y"] == recap["y"]
