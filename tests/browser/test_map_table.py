"""Stamps, labels, tokens, offers and places on the map, by pointer and by keyboard."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from game.atlas.model.view import Hand, Offer, Tap, Token
from game.table.spot import Spot
from tests.atlas.tables import MARKUP
from tests.browser.map_stand import Stand
from tests.browser.player import begin
from tools.site.workshop import NPM

GUARD = Token("guard", "army", Spot(400, 400), "The guard", 4, 0, Tap("tell"), Tap("move"), Tap("fight"))
RAIDERS = Token("raiders", "hostile", Spot(900, 400), "Raiders", 3, tap=Tap("tell"))
DIE = Token("dam", "die", Spot(600, 800), MARKUP, 3, 1, Tap("tell"))
HARBOUR = Offer(Hand(2, "Cy", 2, "harbour"), "Draw the harbour", "harbour", Spot(1000, 700), name="Saltgate")


@pytest.fixture
def stand(new_context, host):
    return Stand(new_context(), host.url).open()


@pytest.fixture
def closed(new_context, host):
    """The map as it lies beside a step, before anyone taps Draw."""
    return Stand(new_context(), host.url).open(drawing=False)


def keys(stand, *names):
    for name in names:
        stand.page.keyboard.press(name)


def test_a_stamp_is_found_placed_moved_resized_turned_and_removed_by_pointer(stand):
    stand.press("Stamps")
    stand.page.get_by_role("searchbox").fill("lighth")
    stand.press("Lighthouse")
    stand.page.touchscreen.tap(*stand.at(500 + 500j))
    stand.drag(500 + 500j, 800 + 600j)
    [mark] = stand.marks
    assert (mark.stamp, mark.x, mark.y) == (
        "lighthouse",
        pytest.approx(800, abs=2),
        pytest.approx(600, abs=2),
    )
    stand.drag(850 + 650j, 700 + 700j)
    assert (stand.marks[0].size, stand.marks[0].turn) == (pytest.approx(2 * mark.size, abs=6), 90)
    stand.press("Move")
    stand.page.touchscreen.tap(*stand.at(300 + 300j))
    assert [mark.x for mark in stand.marks] == [pytest.approx(300, abs=2)]
    stand.press("Remove")
    assert stand.marks == ()


def test_stamps_and_labels_are_placed_moved_and_removed_by_keyboard(stand):
    keys(stand, "Tab", "Tab", "Tab", "Tab", "Enter", *"castle", "Tab", "Enter")
    keys(stand, "ArrowRight", "Shift+ArrowUp", "+", "]")
    [castle] = stand.marks
    assert (castle.stamp, castle.x, castle.y, castle.size, castle.turn) == ("castle", 810, 500, 81, 15)
    keys(stand, "Escape", "Tab", "Enter")
    stand.page.keyboard.insert_text(MARKUP)
    keys(stand, "Enter", "ArrowDown")
    expect(stand.svg.locator("text")).to_have_text(MARKUP)
    stand.page.get_by_role("button", name="Places").press("Enter")
    expect(stand.page.get_by_role("listitem")).to_have_text(
        [
            f"{MARKUP} In the middle. Drawn by \u2068Ada\u2069 in year 3",
            "Castle In the middle. Drawn by \u2068Ada\u2069 in year 3",
        ]
    )
    keys(stand, "Enter", "Delete")
    assert stand.marks == (castle,)
    expect(stand.page.locator(".atlas-stage")).to_be_focused()


def test_an_army_is_dragged_to_move_and_dropped_on_another_to_fight(stand):
    stand.show(tokens=(GUARD, RAIDERS, DIE))
    guard = stand.page.get_by_role("button", name="The guard, army, strength 4")
    guard.tap()  # First, because Chromium can drop a tap that comes hard on a swipe.
    stand.swipe(400 + 400j, 500 + 200j)
    stand.drag(400 + 400j, 895 + 405j)
    guard.focus()
    keys(stand, *["Shift+ArrowRight"] * 5, "Enter")
    (tell, _), (move, moved), *rest = stand.sent
    assert tell == "tell"
    assert (move, [int(n) for n in moved["spot"].split(",")]) == ("move", pytest.approx([500, 200], abs=2))
    assert [(do, fields.get("onto")) for do, fields in rest] == [("fight", "raiders")] * 2
    assert stand.marks == ()


def test_a_die_counts_down_and_tokens_in_one_place_do_not_hide_each_other(stand):
    stand.show(tokens=(DIE, Token("wall", "die", DIE.spot, "Wall", 5, 2, Tap("tell"))))
    dam, wall = (stand.page.locator(f"[data-token={name}]") for name in ("dam", "wall"))
    expect(dam.locator("circle")).to_have_count(3)
    expect(dam).to_contain_text(MARKUP)
    assert abs(dam.bounding_box()["y"] - wall.bounding_box()["y"]) >= 44
    stand.show(tokens=(Token("dam", "die", DIE.spot, "Dam", 2, 1, Tap("tell")),))
    expect(dam.locator("circle")).to_have_count(2)
    expect(wall).to_have_count(0)


def test_a_pin_with_no_room_is_still_in_the_list(stand):
    places = [Token(f"p{n}", "pin", DIE.spot, f"Place {n}", tap=Tap(f"tell-{n}")) for n in range(7)]
    stand.show(tokens=(*places, DIE))
    expect(stand.page.locator("[data-token=dam]")).to_be_visible()
    expect(stand.page.locator("[data-token=p6]")).to_be_hidden()
    stand.press("Places")
    stand.page.get_by_role("listitem").filter(has_text="Place 6").click()
    assert stand.sent == [("tell-6", {})]


def test_a_stroke_may_begin_on_a_token_that_a_tap_opens(stand):
    stand.show(tokens=(RAIDERS,))
    stand.swipe(900 + 400j, 1100 + 500j)
    stand.page.locator("[data-token=raiders]").tap()
    stand.page.locator("[data-token=raiders]").click()
    assert (len(stand.marks), stand.sent) == (1, [("tell", {}), ("tell", {})])


def test_an_offer_is_one_tap_and_its_drawing_tells_its_story_and_can_be_lit(stand):
    stand.show(offers=(HARBOUR,), stories=frozenset({"harbour"}))
    stand.press("Stamp: Port")
    [port] = stand.marks
    assert (port.x, port.y, port.by, port.name) == (1000, 700, "Cy", "Saltgate")
    stand.press("Done")
    stand.page.touchscreen.tap(*stand.at(1000 + 700j))
    assert stand.sent == [("panel", {"name": "place", "key": "harbour"})]
    assert stand.marks == (port,)
    stand.show(lit=("harbour",))
    light = stand.page.locator(".atlas-light").bounding_box()
    assert light["x"] + light["width"] / 2 == pytest.approx(stand.at(1000 + 700j)[0], abs=2)


def test_a_closed_map_has_one_control_and_still_takes_strokes_taps_and_drags(closed):
    closed.show(tokens=(GUARD, RAIDERS, DIE), offers=(HARBOUR,))
    expect(closed.page.get_by_role("button")).to_have_text(["Draw"])
    closed.page.locator("[data-token=dam]").tap()
    closed.drag(400 + 400j, 895 + 405j)
    assert [do for do, _ in closed.sent] == ["tell", "fight"]
    closed.drag(200 + 200j, 300 + 300j)
    assert len(closed.marks) == 1
    closed.press("Undo drawing")
    assert closed.marks == ()
    expect(closed.page.get_by_role("button")).to_have_text(["Draw"])


def test_a_new_place_is_one_beat_that_can_be_skipped_and_drawn_later(closed):
    strip = closed.page.get_by_role("group", name="Drawings asked for")
    closed.show(offers=(HARBOUR,), beat="harbour")
    expect(strip).to_contain_text("Draw the harbour")
    closed.show(beat="")
    expect(strip).to_be_hidden()
    closed.show(beat="harbour")
    closed.press("Skip")
    expect(strip).to_be_hidden()
    closed.press("Draw")
    closed.press("Stamp: Port")
    assert [mark.name for mark in closed.marks] == ["Saltgate"]


def test_draw_gives_the_paper_four_fifths_of_the_screen_and_closing_hands_back_the_pen(stand):
    paper = stand.svg.bounding_box()
    assert paper["width"] * paper["height"] >= 0.8 * 1180 * 820
    stand.press("Eraser")
    stand.press("Done with the map")
    stand.settle()
    stand.drag(200 + 200j, 300 + 300j)
    assert len(stand.marks) == 1


def test_names_on_a_phone_are_large_enough_to_read_and_clear_of_each_other(closed):
    for n, name in enumerate(("Saltgate", "Highkeep", "Amber")):
        closed.stamp(x=600 + 130 * n, y=500, name=name)
    closed.page.set_viewport_size({"width": 390, "height": 350})
    closed.show()
    closed.page.wait_for_function(
        """() => {
          const names = [...document.querySelectorAll("[data-layer=labels] text")];
          const sizes = names.map((name) => name.getAttribute("font-size") * name.getScreenCTM().a);
          return innerWidth === 390 && names.length === 3 && sizes.every((size) => size > 11 && size < 12);
        }"""
    )
    boxes = [name.bounding_box() for name in closed.svg.locator("[data-layer=labels] text:visible").all()]
    assert len(boxes) > 1
    for one, other in combinations(boxes, 2):
        across = abs(one["x"] + one["width"] / 2 - other["x"] - other["width"] / 2)
        assert across >= (one["width"] + other["width"]) / 2 or abs(one["y"] - other["y"]) >= 11


def test_an_offer_can_be_drawn_by_hand_in_many_strokes(stand):
    stand.show(offers=(HARBOUR,))
    stand.press("Draw it by hand")
    for x in (300, 400):
        stand.drag(x + 300j, x + 500j)
    stand.press("Done")
    stand.drag(500 + 300j, 500 + 500j)
    assert [mark.about for mark in stand.marks] == ["harbour", "harbour", ""]


def test_a_forms_place_follows_a_drag_a_tap_and_keys_while_the_pen_still_draws(stand):
    spot = '<input type="hidden" data-spot value="800,600" data-label="The dam">'
    stand.page.evaluate("html => { document.querySelector('#screen').innerHTML = html }", spot)
    stand.show()

    def chosen():
        return [int(n) for n in stand.page.locator("[data-spot]").input_value().split(",")]

    stand.drag(800 + 600j, 1000 + 300j)
    assert chosen() == pytest.approx([1000, 300], abs=2)
    keys(stand, "Shift+ArrowLeft")
    assert chosen() == pytest.approx([900, 300], abs=2)
    stand.page.touchscreen.tap(*stand.at(200 + 900j))
    stand.drag(400 + 400j, 600 + 500j)
    assert chosen() == pytest.approx([200, 900], abs=2)
    assert len(stand.marks) == 1


def test_a_lost_patch_is_made_good(stand):
    stand.stamp()
    stand.patch()
    stand.show()
    expect(stand.page.locator("[data-layer=stamps] > *")).to_have_count(1)


@pytest.mark.exhaustive
@pytest.mark.parametrize(("width", "height", "theme"), [(390, 380, "light"), (1180, 700, "dark")])
def test_every_tray_fits_its_box_and_satisfies_axe(stand, width, height, theme):
    page = stand.page
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("theme => { document.documentElement.dataset.theme = theme }", theme)
    page.add_script_tag(path=NPM / "axe-core/axe.min.js")
    stand.stamp(name="Ur")
    outside = """() => [...document.querySelectorAll('.atlas-tray, .atlas-tools, .atlas-strip')]
    .filter(part => {
        const { left, top, right, bottom } = part.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    }).map(part => part.className)"""
    for tray in ("Places", "Pen", "Terrain", "Wash", "Label", "Stamps", "Select"):
        stand.press(tray)
        stand.show(tokens=(GUARD, RAIDERS, DIE), offers=(HARBOUR,))
        assert page.evaluate(outside) == []
        faults = page.evaluate("() => axe.run('#atlas')")["violations"]
        assert [(tray, fault["id"], fault["nodes"][0]["html"]) for fault in faults] == []


def test_in_the_site_a_stroke_is_saved_without_redrawing_the_screen(page, ready):
    begin(page, "empire", steps=3)
    paper = page.locator("svg[data-map]")
    marks, screen = int(paper.get_attribute("data-marks")), page.locator("#screen").inner_html()
    box = paper.bounding_box()
    page.mouse.move(box["x"] + 60, box["y"] + 70)
    page.mouse.down()
    page.mouse.move(box["x"] + 200, box["y"] + 120, steps=6)
    page.mouse.up()
    expect(paper).to_have_attribute("data-marks", str(marks + 1))
    assert page.locator("#screen").inner_html() == screen
    stroke = page.locator("[data-layer=ink] > *").last.get_attribute("d")
    page.reload()
    expect(ready(page).locator("[data-layer=ink] > *").last).to_have_attribute("d", stroke)


@pytest.mark.exhaustive
def test_undoing_a_drawing_from_before_the_last_step_says_so_and_can_be_taken_back(page):
    begin(page, "empire", steps=3)
    paper, undo = page.locator("svg[data-map]"), page.get_by_role("button", name="Undo drawing")
    marks, box = paper.get_attribute("data-marks"), paper.bounding_box()
    for down in (70, 170):
        page.mouse.move(box["x"] + 60, box["y"] + down)
        page.mouse.down()
        page.mouse.move(box["x"] + 200, box["y"] + down, steps=6)
        page.mouse.up()
    undo.click()
    expect(paper).to_have_attribute("data-marks", str(int(marks) + 1))
    expect(page.get_by_role("button", name="Bring it back")).to_have_count(0)
    page.locator("[data-move]").first.click()
    page.locator("[data-open-map]").click()
    undo.click()
    expect(paper).to_have_attribute("data-marks", marks)
    page.get_by_role("button", name="Bring it back").click()
    expect(paper).to_have_attribute("data-marks", str(int(marks) + 1))


@pytest.mark.exhaustive
def test_a_capital_drawn_on_its_spot_outlasts_an_undo_and_moves_whole(page):
    begin(page, "empire", steps=1)
    while not page.get_by_role("button", name="Found the capital").count():
        page.locator("[data-move]").first.click()
    name, paper = page.get_by_role("textbox", name="capital called"), page.locator("svg[data-map]")

    def drag(*points):
        box = paper.bounding_box()
        first, *rest = [
            (box["x"] + p.real * box["width"] / 1600, box["y"] + p.imag * box["width"] / 1600) for p in points
        ]
        page.mouse.move(*first)
        page.mouse.down()
        for place in rest:
            page.mouse.move(*place, steps=4)
        page.mouse.up()

    def lefts():
        return page.locator("[data-layer=ink] > *").evaluate_all(
            "all => all.map(one => one.getBoundingClientRect().x)"
        )

    drag(600 + 500j)
    name.fill("Hihgkeep")
    page.get_by_role("button", name="Found the capital").click()
    drag(550 + 480j, 550 + 560j, 650 + 560j, 650 + 480j)
    drag(530 + 490j, 600 + 410j, 670 + 490j)
    drawn = lefts()
    page.locator('#screen [data-do="undo"]').first.click()
    name.fill("Highkeep")
    page.get_by_role("button", name="Found the capital").click()
    expect(paper.locator("text", has_text="Highkeep")).to_have_count(1)
    assert lefts() == drawn and len(drawn) == 2

    page.locator("[data-open-map]").click()
    page.get_by_role("button", name="Select", exact=True).click()
    page.wait_for_timeout(400)
    drawn = lefts()
    drag(600 + 415j, 900 + 415j)
    moved = 300 * paper.bounding_box()["width"] / 1600
    assert lefts() == pytest.approx([left + moved for left in drawn], abs=2)
    page.get_by_role("button", name="Remove", exact=True).click()
    expect(page.locator(".atlas-hint")).to_have_text("Part of Highkeep removed.")
    expect(paper.locator("text", has_text="Highkeep")).to_have_count(1)
    assert len(lefts()) == 1
