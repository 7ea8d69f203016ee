"""Empire's table, by real taps, drags and keys."""

import re

import pytest
from playwright.sync_api import expect

from game.table import savefile
from tests.browser.player import where
from tests.empire.playing import Game, quiet_game
from tools.bench.crowding import LOOK


def sit_down(page, game):
    save = savefile.write([game.table.lines]).encode()
    page.set_input_files("[data-import]", {"name": "game.json", "mimeType": "text/plain", "buffer": save})
    page.locator("[data-resume], #desk").first.wait_for()
    if not page.locator("#desk").count():
        page.locator("[data-resume]").first.tap()
    page.locator("#desk").wait_for()
    page.locator("[data-do=dismiss-recap]").tap()
    return page


def step(page):
    return page.get_attribute(".step", "data-step-kind")


def press(page, name):
    page.get_by_role("button", name=name).first.tap()


def token(page, key):
    return page.locator(f'[data-token="{key}"]')


def open_story(page, name):
    page.wait_for_timeout(400)
    page.touchscreen.tap(*middle(page.locator("svg[data-map] text", has_text=name).last))


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, locator, to):
    locator.hover()  # waits until the map has settled
    page.mouse.down()
    page.mouse.move(*to, steps=6)
    page.mouse.up()


def test_a_plain_turn_takes_four_taps_and_five_with_a_new_era(page):
    sit_down(page, quiet_game(both_prompts=True).skip_to("H", leaving=2))
    page.locator(".pile").click()
    for expected, next_player in ((4, "Bo’s turn"), (4, "Ada’s turn"), (5, "Bo’s turn")):
        taps, ended = 0, False
        while not ended:
            ended = step(page) == "event"
            moves = page.locator("[data-move][value=event]" if step(page) == "act" else "[data-move]")
            expect(moves.first).to_be_in_viewport()
            card, atlas = page.locator("#desk").bounding_box(), page.locator("#atlas").bounding_box()
            assert atlas["x"] + atlas["width"] <= card["x"] + 1
            if step(page) in ("tell", "event"):
                sight = page.evaluate(LOOK)
                assert sight["controls"] <= 10 and sight["prompt_size"] >= 28
            moves.first.click()  # quick taps on one spot would count as a double tap
            taps += 1
        assert taps <= expected
        expect(page.locator(".speaker")).to_have_text(next_player)
    expect(page.locator("main")).to_have_attribute("data-mood", "desk clubs")

    def back_to_the_event():
        while step(page) != "event":
            page.locator("[data-do=undo]").click()

    back_to_the_event()
    page.get_by_text("sum up the turn").click()
    page.get_by_label("what will history remember?").fill("The year of the long rain")
    page.locator("[data-move]").click()
    back_to_the_event()
    expect(page.get_by_label("what will history remember?")).to_have_value("The year of the long rain")

    press(page, "Lists")
    press(page, "End the turn, with no card yet")
    expect(page.get_by_role("button", name="Join or leave")).to_be_visible()
    page.set_viewport_size({"width": 390, "height": 844})
    page.locator(".pile").click()
    for part in ("#glance", ".banner", ".prompt"):
        expect(page.locator(part).first).to_be_in_viewport(ratio=1)


@pytest.mark.exhaustive
def test_armies_march_and_fight_and_a_resource_is_one_tap_from_extraction(page):
    game = quiet_game(players=1)
    ours = game.add("army", name="The Guard", strength=6)
    theirs = game.add("army", name="Raiders", strength=4, owner="hostile")
    amber = game.add("untapped", name="Amber")
    sit_down(page, game.until("act"))
    guard, raiders = token(page, f"army-{ours}"), token(page, f"army-{theirs}")

    _, before = where(page)
    drag(page, guard, (200, 600))
    assert where(page)[1] == before + 1
    assert middle(guard) == pytest.approx((200, 600), abs=4)

    drag(page, guard, middle(raiders))
    expect(page.locator(".battle")).to_contain_text("The Guardfalls to 2Raidersis destroyed")
    assert where(page)[1] == before + 1
    press(page, "Fight")
    expect(raiders).to_have_count(0)
    expect(guard).to_contain_text("The Guard, army, strength 2")

    page.get_by_label("Your journal").fill("We dug with spoons.")
    token(page, f"entry-{amber}").tap()
    page.get_by_role("group", name="Turns to extract it").get_by_role("button", name="2").tap()
    die = page.locator('[data-token^="project-"]')
    expect(die).to_contain_text(re.compile("Extracting Amber.*2 to go"))
    while step(page) != "act":
        page.locator("[data-move]").first.click()
    expect(die).to_contain_text(re.compile("1 to go"))
    die.tap()
    expect(page.locator("#modal .memories")).to_contain_text("Amber, 2 turnsWe dug with spoons.")


@pytest.mark.exhaustive
def test_the_table_enters_real_cards_objects_edits_and_concludes(page):
    sit_down(page, Game().founded(5, 6).play("2H").finish_turn())
    page.locator('.ranks [value="2"]').tap()
    expect(page.locator("#refusal")).to_have_text("The 2 of Hearts has already been drawn.")
    page.locator('.ranks [value="K"]').tap()
    press(page, "Done")

    page.get_by_role("button", name="Object", exact=True).tap()
    page.locator("#modal .option").first.tap()
    assert step(page) == "act"
    expect(page.locator("#announcer")).to_contain_text("Wealth is 5 and Happiness 5")

    press(page, "Lists")
    press(page, "Raise Wealth")
    press(page, "Raise Wealth")
    press(page, "Chart and name")
    expect(page.locator("#modal .chart")).to_contain_text("Wealth 7")
    page.keyboard.press("Escape")
    press(page, "Lists")
    press(page, "Conclude early")
    page.locator("#modal").get_by_role("button", name="Conclude").tap()
    press(page, "Close the book")
    assert where(page)[0] == "over"


@pytest.mark.exhaustive
def test_an_army_marches_and_fights_by_keyboard_alone(page):
    def key(name):
        page.get_by_role("button", name=name).last.press("Enter")

    game = quiet_game()
    game.add("army", name="The Guard", strength=3)
    game.add("army", name="Raiders", strength=3, owner="hostile")
    sit_down(page, game.until("act"))
    key("Lists")
    key("The Guard Strength 3")
    page.get_by_text("March it to…").press("Enter")
    key("The north")
    expect(page.locator("#announcer")).to_contain_text("The Guard moved")
    for name in ("Lists", "The Guard Strength 3", "Attack Raiders", "Fight"):
        key(name)
    expect(page.locator("#announcer")).to_contain_text("Destroyed: The Guard. Destroyed: Raiders")
    expect(page.locator("#step-title")).to_be_focused()


@pytest.mark.exhaustive
def test_a_solo_journal_survives_a_reload_and_becomes_a_places_story(page, ready):
    game = Game(players=1).founded().skip_to("H").draw("8H").answer(side="a")
    sit_down(page, game)
    page.get_by_label("Your journal").fill("The water sang in our own tongue.")
    page.reload()
    ready(page).locator("[data-resume], #desk").first.wait_for()
    if not page.locator("#desk").count():
        page.locator("[data-resume]").first.tap()
    expect(page.get_by_label("Your journal")).to_have_value("The water sang in our own tongue.")
    press(page, "Done")
    expect(page.get_by_label("Your journal")).to_have_value("")
    page.locator("[data-do=undo]").tap()
    expect(page.get_by_label("Your journal")).to_have_value("The water sang in our own tongue.")
    page.locator("[data-move]").click()
    page.get_by_role("textbox", name="What is the landmark called?").fill("The Singing Falls")
    page.locator("[data-move]").click()
    expect(page.get_by_role("group", name="Drawings asked for")).to_contain_text("Draw the Singing Falls")
    open_story(page, "Singing")
    expect(page.locator("#modal .memories")).to_contain_text("The water sang in our own tongue.")

    name = page.locator("#modal [name=name]")
    name.fill("The Weeping Falls")
    page.keyboard.press("Escape")
    open_story(page, "Singing")
    expect(name).to_have_value("The Singing Falls")


@pytest.mark.exhaustive
def test_words_typed_in_a_fold_are_in_sight_after_a_reload(page, ready):
    sit_down(page, Game(players=3).founded().skip_to("H").draw("8H").answer(side="a"))
    page.get_by_text("Or write it down").tap()
    page.locator("#desk details textarea").fill("Half a thought")
    page.reload()
    words = ready(page).locator("#desk details textarea")
    expect(words).to_be_visible()
    expect(words).to_have_value("Half a thought")


@pytest.mark.exhaustive
def test_a_projects_result_is_in_view_whether_or_not_its_fold_is_open(page):
    game = quiet_game().until("act")
    feud = game.add("conflict", name="The feud")
    sit_down(page, game.optional("thread", piece=feud).answer(name="A truce", turns=1).until("outcome"))
    shown = page.locator(".results .words:visible")
    expect(shown).to_have_text(["SettlesThe feud"])
    expect(shown).to_be_in_viewport()
    assert page.evaluate(LOOK)["controls"] <= 10
    fold = page.get_by_text("Leave it unsettled")
    fold.tap()
    page.locator("[value=city]").tap()
    fold.click()
    expect(shown).to_have_text(["Founds a city"])
    fold.click()
    page.get_by_label("Leaves it unsettled").tap()
    page.locator("[data-move]").tap()
    expect(page.locator(".news")).to_have_text("Finished: A truce")
    expect(page.locator("#glance")).to_contain_text("The feud")


@pytest.mark.exhaustive
def test_a_projects_form_shows_its_likely_length_and_folds_the_others(page):
    sit_down(page, quiet_game().until("act").answer(action="project"))
    shown = page.locator(".likely .die:visible")
    expect(shown).to_have_count(1)
    assert page.evaluate(LOOK)["controls"] <= 18
    page.get_by_text("Change").click()
    page.locator("[name=turns][value='5']").click()
    page.get_by_text("Change").click()
    expect(shown.locator("circle")).to_have_count(5)
    press(page, "Begin the work")
    expect(page.locator('[data-token^="project-"]')).to_contain_text("5 to go")
