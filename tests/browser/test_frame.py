"""What lies round and over a game: Back, notices, modals and the map's strip."""

import pytest
from playwright.sync_api import expect

from tests.browser import player

SIZES = [(1180, 820), (820, 1180), (390, 844)]
TITLE = "The long and lamentable history of the Seven Salt Cities, and of their last drowned queen, " * 2
CLEAR_OF_NOTICES = """() => {
  const top = document.querySelector("#notices").getBoundingClientRect().top;
  return top < innerHeight - 40
    && [...document.querySelectorAll("main, #modal")]
      .every((e) => e.getBoundingClientRect().bottom <= top + 1);
}"""


@pytest.mark.exhaustive
def test_back_closes_a_modal_and_then_the_game(page, ready):
    modal, main = page.locator("#modal"), page.locator("main")
    menu = page.get_by_role("button", name="Menu")
    menu.click()
    page.go_back()
    expect(modal).to_have_count(0)

    player.begin(page, "empire", steps=2)
    address = page.url
    for _ in range(2):
        menu.click()
        page.get_by_role("button", name="Rules").click()
        modal.locator(".term").first.click()
        page.go_back()
        expect(page.locator("#explained")).to_have_count(0)
        expect(modal).to_be_visible()
        page.go_back()
        expect(modal).to_have_count(0)
        assert (page.url, player.where(page)[1]) == (address, 2)
        page.reload()
        ready(page)

    # A modal that was closed some other way costs no extra Back.
    menu.click()
    page.keyboard.press("Escape")
    page.go_back()
    expect(main).to_have_attribute("data-screen", "home")
    assert "#" not in page.url
    page.go_forward()
    expect(main).to_have_attribute("data-step", "2")


@pytest.mark.exhaustive
def test_notices_the_drawing_strip_and_long_titles_hide_nothing(page):
    def at_every_size():
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            page.wait_for_function(CLEAR_OF_NOTICES)

    player.begin(page, "empire", steps=8)
    page.evaluate("regnal.send('map-redo')")
    at_every_size()
    page.locator("[data-open-map]").click()
    expect(page.locator(".atlas-offer")).to_be_visible()
    for name in ("Zoom in", "Zoom out", "Fit the map", "Places", "Places", "Skip", "Done with the map"):
        page.get_by_role("button", name=name, exact=True).click(timeout=5000)

    slot = page.url.partition("#")[2]
    page.go_back()
    page.locator("#shelf [data-do=panel]").click()
    page.locator("#modal [name=title]").fill(TITLE)
    page.keyboard.press("Enter")
    expect(page.locator("#shelf")).to_contain_text("lamentable")
    page.evaluate("(of) => regnal.send('panel', { name: 'saved-game', of })", slot)
    page.evaluate("regnal.send('import', { text: 'no save' })")
    at_every_size()
    title = page.locator("#modal-title")
    expect(title).to_have_text(TITLE.strip())
    assert title.evaluate("(h) => h.scrollHeight - h.clientHeight") < 5
