"""Pen, fingers and mouse on the map, as the browser's own input events."""

import re
from cmath import rect
from dataclasses import replace
from itertools import pairwise
from math import cos, sin
from random import Random

import pytest
from playwright.sync_api import expect

from game.atlas.model.centreline import points_of, values
from game.atlas.model.view import Hand
from game.atlas.rendering.ink import outline
from tests.atlas.tables import loop
from tests.browser.map_stand import Stand

WAVE = [complex(400 + 6 * i, 500 + 40 * sin(i / 5)) for i in range(24)]


@pytest.fixture
def stand(new_context, host):
    return Stand(new_context(), host.url).open()


def until_the_pen_is_away(stand):
    stand.page.wait_for_timeout(400)


def test_the_mouse_draws_where_it_goes_and_undo_and_redo_follow(stand):
    stand.drag(300 + 300j, 700 + 500j)
    [mark] = stand.marks
    assert abs(points_of(mark)[0] - (300 + 300j)) < 2
    assert abs(points_of(mark)[-1] - (700 + 500j)) < 2
    stand.press("Undo drawing")
    expect(stand.svg).to_have_attribute("data-marks", "0")
    expect(stand.page.locator("[data-mark]")).to_have_count(0)
    stand.page.keyboard.press("Control+Shift+Z")
    expect(stand.page.locator("[data-mark]")).to_have_count(1)


def test_a_stylus_stroke_with_a_palm_down_leaves_one_mark(stand):
    before = stand.svg.bounding_box()
    stand.touch("start", stand.at(900 + 900j))
    stand.touch("move", stand.at(940 + 930j))
    places = stand.places(WAVE)
    stand.pen("down", places[0], 0.1)
    for index, place in enumerate(places[1:], 1):
        stand.pen("move", place, index / len(places))
        if index % 8 == 0:
            stand.touch("move", stand.at(950 + 930j + index))
    stand.pen("up", places[-1], 0)
    stand.touch("end")
    [mark] = stand.marks
    assert all(abs(point.imag - 500) < 45 for point in points_of(mark))
    pressures = values(mark.line)[2::3]
    assert pressures[0] < 12 < 50 < pressures[-1]
    assert stand.svg.bounding_box() == before


def test_a_pinch_zooms_and_leaves_no_mark(stand):
    width = stand.svg.bounding_box()["width"]
    stand.touch("start", (500, 400))
    stand.touch("move", (520, 400))
    stand.touch("start", (520, 400), (620, 400))
    for spread in (20, 35, 50):
        stand.touch("move", (520 - spread, 400), (620 + spread, 400))
    stand.touch("end")
    assert stand.svg.bounding_box()["width"] == pytest.approx(2 * width, rel=0.02)
    assert stand.marks == ()
    expect(stand.page.locator(".atlas-live path")).to_have_count(0)
    stand.press("Fit the map")
    assert stand.svg.bounding_box()["width"] == pytest.approx(width, abs=1)


def test_after_a_stylus_fingers_pan_until_the_tablet_is_handed_over(stand):
    stand.pen_stroke(WAVE)
    stand.press("Zoom in")
    until_the_pen_is_away(stand)
    left = stand.svg.bounding_box()["x"]
    stand.swipe(700 + 600j, 900 + 600j, radius=70)
    assert stand.svg.bounding_box()["x"] == left
    stand.swipe(700 + 600j, 800 + 600j)
    assert stand.svg.bounding_box()["x"] > left + 50
    assert len(stand.marks) == 1
    stand.show(hand=Hand(1, "Bo", 4))
    stand.swipe(700 + 600j, 800 + 600j)
    assert [mark.by for mark in stand.marks] == ["Ada", "Bo"]


def test_stylus_mode_has_a_visible_way_out(stand):
    stand.pen_stroke(WAVE[:4])
    stand.press("Draw with a finger")
    stand.swipe(700 + 600j, 800 + 600j)
    assert len(stand.marks) == 2


def test_a_cancelled_touch_leaves_nothing(stand):
    stand.touch("start", (500, 400))
    stand.touch("move", (560, 430))
    expect(stand.page.locator(".atlas-live path")).to_have_count(1)
    stand.touch("cancel")
    expect(stand.page.locator(".atlas-live path")).to_have_count(0)
    assert stand.marks == ()


def test_the_wheel_zooms_about_the_pointer_and_turning_the_tablet_keeps_the_view(stand):
    # A wheel's event has whole pixels, so the pointer is put on one.
    place, paper = (505, 372), stand.svg.bounding_box()
    point = complex(place[0] - paper["x"], place[1] - paper["y"]) * 1600 / paper["width"]
    stand.page.mouse.move(*place)
    for _ in range(4):
        stand.page.mouse.wheel(0, -120)
    stand.page.wait_for_function(
        "() => document.querySelector('[data-map]').getBoundingClientRect().width > 2300"
    )
    assert stand.at(point) == pytest.approx(place, abs=2)
    stand.page.set_viewport_size({"width": 820, "height": 1180})
    stand.page.wait_for_function(
        "() => document.querySelector('[data-map]').getBoundingClientRect().width < 2100"
    )
    assert stand.at(point) == pytest.approx((410, 580), abs=90)


def test_ink_lands_under_the_finger_when_the_screen_faces_the_other_way(stand):
    stand.page.evaluate("() => { document.documentElement.dataset.facing = 'opposite' }")
    stand.swipe(200 + 200j, 500 + 300j)
    assert abs(points_of(stand.marks[0])[0] - (1400 + 1000j)) < 3
    assert abs(points_of(stand.marks[0])[-1] - (1100 + 900j)) < 3


def test_the_eraser_takes_what_it_crosses_and_leaves_the_sea_under_it(stand):
    lake = stand.stroke(loop(600 + 500j, 300), "wash", colour="water")
    stand.stroke([600 + 400j, 600 + 600j])
    spared = stand.stroke([1200 + 400j, 1200 + 600j])
    stand.show()
    stand.press("Eraser")
    stand.drag(450 + 500j, 750 + 500j, steps=1)
    assert stand.marks[:2] == (lake, spared) and len(stand.marks) == 4
    stand.press("Undo drawing")
    stand.press("Eraser")
    stand.press("Whole marks")
    stand.drag(450 + 500j, 750 + 500j, steps=1)
    assert stand.marks == (lake, spared)
    stand.press("Undo drawing")
    shown = stand.page.locator("[data-layer=ink] > *").evaluate_all(
        "all => all.map(each => each.dataset.mark)"
    )
    assert shown == [mark.id for mark in stand.marks[1:]]


def test_one_stroke_of_a_terrain_brush_lays_down_a_forest(stand):
    stand.press("Terrain")
    stand.press("Forest")
    stand.drag(500 + 800j, 1100 + 850j)
    [forest] = stand.marks
    assert forest.brush == "forest"
    assert stand.page.locator("[data-layer=growth] [marker-mid]").count() > 20


def test_a_stroke_that_is_held_still_at_its_end_is_straightened(stand):
    stand.drag(300 + 300j, 600 + 330j, 900 + 300j)
    stand.drag(300 + 600j, 600 + 630j, 900 + 600j, hold=900)
    bent, straight = ([point.imag for point in points_of(mark)] for mark in stand.marks)
    assert max(bent) - min(bent) > 20 and max(straight) - min(straight) < 4


def test_a_stroke_too_long_for_one_mark_is_kept_whole_in_several(stand):
    stand.drag(*(complex(100 + turn % 2 * 1400, 100 + turn * 60) for turn in range(17)), steps=1)
    assert stand.refusals == []
    assert len(stand.marks) > 1
    assert abs(points_of(stand.marks[-1])[-1] - (100 + 1060j)) < 3


def handwriting(luck, speed):
    """A stroke as a stylus reports it, with curls of all sizes, at `speed` units a report."""
    point, heading, curl = (
        complex(luck.uniform(300, 400), luck.uniform(350, 450)),
        0,
        luck.uniform(0.05, 0.3),
    )
    for index in range(luck.randrange(30, 90)):
        yield point
        heading += curl * cos(index / 9)
        point += rect(speed * (1 + 0.6 * sin(index / 7)), heading)


def distance(point, line):
    def to(a, b):
        share = min(1, max(0, ((point - a) / (b - a)).real)) if a != b else 0
        return abs(a + (b - a) * share - point)

    return min(to(a, b) for a, b in pairwise(line))


def corners(data):
    found = []
    for command, text in re.findall(r"([MLl])([^MLl]*)", re.sub(r"A\S+ \S+ 0 0 1", "L", data)):
        numbers = [int(number) / 10 for number in text.split()]
        for x, y in zip(numbers[::2], numbers[1::2], strict=True):
            found.append(complex(x, y) + (found[-1] if command == "l" else 0))
    return found


@pytest.mark.exhaustive
def test_ink_is_stored_in_under_five_characters_a_point_and_looks_as_it_did_at_four_times(stand):
    stand.show(hand=replace(stand.view.hand, name="Alexandra", year=120, about="turn-12"))
    luck, reported, worst = Random(4), 0, 0
    pixels = 4 * stand.svg.bounding_box()["width"] / 1600
    for speed in (2, 3, 6, 12):
        places = stand.places(handwriting(luck, speed))
        reported += len(places)
        for index, place in enumerate(places):
            stand.pen("move" if index else "down", place, 0.5 + 0.3 * sin(index / 6))
        live = corners(stand.page.locator(".atlas-live path").get_attribute("d"))
        stand.pen("up", places[-1], 0)
        saved = corners(stand.page.locator("[data-layer=ink] > *").last.get_attribute("d"))
        # The book and the export are drawn by Python, and must show the very same stroke.
        assert saved == pytest.approx(corners(outline(stand.marks[-1])), abs=0.15)
        worst = max(worst, *(distance(point, saved) * pixels for point in live))
    stored = sum(map(len, stand.table.lines[-4:])) / reported
    print(f"{stored:.2f} characters a point; the edge moved {worst:.2f} px at 4× zoom")
    assert stored <= 5
    assert worst < 1.5
