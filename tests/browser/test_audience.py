"""The second window."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import begin, hurry_the_curtain, play, where
from tests.browser.tour import OPEN, send
from tests.sagas import sample_saga

CONTROLS = "button, a, input, textarea, select, summary, [tabindex]"
NO_WRITING = """if (location.search) {
  const refuse = () => reportError(new Error("The second window used a store."));
  Storage.prototype.setItem = Storage.prototype.removeItem = IDBFactory.prototype.open = refuse;
}"""


def second_window(page):
    page.context.add_init_script(NO_WRITING)
    page.get_by_role("button", name="Menu", exact=True).click()
    with page.expect_popup() as opened:
        page.locator("[data-audience]").click()
    page.keyboard.press("Escape")
    expect(opened.value.locator("main")).to_have_attribute("data-screen", "audience")
    return opened.value


def follows(window, page):
    expect(window.locator("main")).to_have_attribute("data-step", str(where(page)[1]))
    marks = page.locator("svg[data-map]").get_attribute("data-marks")
    expect(window.locator("svg[data-map]")).to_have_attribute("data-marks", marks)
    expect(window.locator(CONTROLS)).to_have_count(0)


def stroke(page):
    paper, marks = page.locator("svg[data-map]").bounding_box(), page.locator("svg[data-map]")
    before = int(marks.get_attribute("data-marks"))
    page.mouse.move(paper["x"] + paper["width"] * 0.1, paper["y"] + paper["height"] * 0.45)
    page.mouse.down()
    page.mouse.move(paper["x"] + paper["width"] * 0.2, paper["y"] + paper["height"] * 0.55, steps=4)
    page.mouse.up()
    expect(marks).to_have_attribute("data-marks", str(before + 1))


@pytest.mark.exhaustive
def test_it_follows_play_and_the_map_through_reloads_and_goes_blank_with_the_x_card(page, ready):
    begin(page, "empire")
    step = play(page, lambda screen, step: screen == "table")[1]
    window = second_window(page)
    follows(window, page)
    for number, each in enumerate((window, page), 1):
        each.reload()
        ready(page)
        play(page, lambda screen, now, goal=step + number: now >= goal)
        follows(window, page)
    stroke(page)
    follows(window, page)
    assert window.evaluate("() => window.regnal") is None
    page.evaluate("regnal.send('panel', {name: 'x-card'})")
    expect(window.locator("main :is(#screen, #atlas) > *")).to_have_count(0)
    page.get_by_role("button", name="Carry on").click()
    follows(window, page)
    page.evaluate("regnal.send('home')")
    expect(window.locator("main")).to_have_text("Waiting for the game")


@pytest.mark.exhaustive
def test_it_works_offline_and_says_only_who_is_choosing_whatever_another_tab_plays(offline_page, ready):
    page = offline_page
    hurry_the_curtain(page)
    begin(page, "dynasty")
    play(page, lambda screen, step: screen == "private")
    window = second_window(page)
    expect(window.locator("main")).to_contain_text("is choosing")
    said = window.locator("main").inner_text()
    other = page.context.new_page()
    other.goto(page.url.split("#")[0])
    ready(other).locator('[data-new="empire"]').tap()
    expect(other.locator("main")).to_have_attribute("data-screen", "setup")
    expect(window.locator("main")).to_have_text(said, use_inner_text=True)


@pytest.mark.exhaustive
def test_it_plays_the_history_in_step_with_the_tablet_and_then_shows_the_poster(page):
    page.evaluate(OPEN, ["sample", "\n".join(sample_saga()[1].lines)])
    window = second_window(page)
    send(page, "panel", name="playback")
    for words in ("How the Reed People came to rule", "Scene 1"):
        expect(window.locator("[data-frame]:visible")).to_contain_text(words)
    expect(window.locator(CONTROLS)).to_have_count(0)
    page.get_by_role("button", name="Skip to the poster").tap()
    expect(window.locator(".poster-mount > svg")).to_be_in_viewport(ratio=1)
    expect(window.locator(CONTROLS)).to_have_count(0)
