"""Turning the screen to an edge of the tablet."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import begin, play

HANDLES = {"near": (590, 816), "left": (4, 410), "opposite": (590, 4), "right": (1176, 410)}


def faces(page, edge):
    expect(page.locator("html")).to_have_attribute("data-facing", edge)


def seat(page, edges):
    """Gives the people these edges in turn, and returns each one's edge by name."""
    page.get_by_role("button", name="Menu", exact=True).click()
    page.get_by_role("button", name="Where people sit").click()
    faces(page, "near")
    seated = dict(zip(page.locator("#edges bdi").all_inner_texts(), edges, strict=False))
    for number, edge in enumerate(seated.values()):
        page.locator("#edges select").nth(number).select_option(edge)
    page.locator("#modal .primary").click()
    return seated


@pytest.mark.exhaustive
def test_one_tap_turns_the_screen_to_any_edge_and_draws_nothing(page):
    begin(page, "empire")
    play(page, lambda screen, step: screen == "table")
    marks = page.locator("svg[data-map]").get_attribute("data-marks")
    for edge in ("left", "right", "opposite", "left", "near", "opposite", "near"):
        page.touchscreen.tap(*HANDLES[edge])
        faces(page, edge)
        expect(page.locator("#modal")).to_have_count(0)
    assert page.locator("svg[data-map]").get_attribute("data-marks") == marks
    page.locator("[data-turn]").focus()
    for edge in ("left", "opposite", "right", "near", "left"):
        page.keyboard.press("Enter")
        faces(page, edge)
    page.get_by_role("button", name="Menu", exact=True).click()
    expect(page.locator(".modal")).to_have_css("rotate", "90deg")
    expect(page.locator(".modal")).to_be_in_viewport(ratio=1)
    page.locator('#modal [data-do="home"]').click()
    faces(page, "near")


@pytest.mark.exhaustive
def test_redo_does_not_press_the_turn_button_that_takes_its_place(page):
    begin(page, "empire", steps=2)
    page.get_by_role("button", name="Undo the last step").click()
    page.get_by_role("button", name="Redo the step").click()
    expect(page.locator("[data-turn]")).to_be_visible()
    faces(page, "near")


@pytest.mark.exhaustive
def test_a_glossary_word_is_explained_to_the_edge_that_the_screen_faces(page):
    begin(page, "empire")
    play(page, lambda screen, step: screen == "table")
    page.touchscreen.tap(*HANDLES["left"])
    page.evaluate("regnal.send('explain', {term: 'upkeep'})")
    expect(page.locator("#explained")).to_have_css("rotate", "90deg")
    expect(page.locator("#explained")).to_be_in_viewport(ratio=1)


@pytest.mark.exhaustive
def test_the_screen_faces_each_speaker_even_after_a_reload(page, ready):
    begin(page, "empire")
    step = play(page, lambda screen, step: screen == "table")[1]
    seated = seat(page, ["left", "opposite", "right", "near"])
    page.reload()
    ready(page)
    met = set()

    def check(screen, now):
        banner = page.locator("#screen .speaker").first.inner_text()
        if "is next" in banner:  # The last teller still has the floor.
            return False
        for edge in (edge for name, edge in seated.items() if name in banner):
            faces(page, edge)
            met.add(edge)
        return len(met) > 1 or now > step + 20

    play(page, check)
    assert len(met) > 1


@pytest.mark.exhaustive
def test_a_private_screen_stays_as_its_holder_turned_it(page):
    begin(page, "dynasty")
    play(page, lambda screen, step: screen == "curtain")
    seat(page, ["opposite"] * 6)
    faces(page, "near")
    page.locator("[data-turn]").click()
    turned = page.locator("html").get_attribute("data-facing")
    assert turned != "near"
    play(page, lambda screen, step: screen == "private")
    page.evaluate("regnal.send('redraw')")
    faces(page, turned)
