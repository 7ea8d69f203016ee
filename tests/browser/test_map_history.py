"""What history adds, in the page: under the eraser, and turned off and on."""

import pytest
from playwright.sync_api import expect

from game.atlas.model.centreline import points_of
from game.atlas.model.map_state import standing
from game.atlas.rendering.plate import still
from game.empire.prose.maps import map_spans
from tests.browser.tour import OPEN
from tools.undrawn_maps import GAMES, played


@pytest.mark.exhaustive
def test_a_road_is_erased_whole_and_the_rest_is_hidden_and_brought_back(page):
    table = played(GAMES["coast"], "history")
    while table.state.turns > 9:
        table.undo()
    marks = [mark for mark, _tag in still(standing(map_spans(table)))]
    roads = [mark for mark in marks if getattr(mark, "motif", "") == "highway"]

    def room_at(road, at):
        """How far it is from every other picture, name and line, any of which the eraser would take first."""
        others = (mark for mark in marks if mark is not road and not getattr(mark, "filled", False))
        spots = (points_of(m) if hasattr(m, "line") else [complex(m.x, m.y)] for m in others)
        return min(abs(at - spot) for each in spots for spot in each)

    road, at = max(
        ((road, at) for road in roads for at in points_of(road)[2:-2:3]), key=lambda it: room_at(*it)
    )
    page.evaluate(OPEN, ["undrawn", "\n".join(table.lines)])
    grown = page.locator('svg[data-map] [data-layer="ways"] > *')
    its = page.locator(f'svg[data-map] [data-mark="{road.id}"]')
    expect(its).to_have_count(1)
    page.get_by_role("button", name="Draw", exact=True).click()
    page.get_by_role("button", name="Eraser").click()
    count = grown.count()
    page.get_by_role("button", name="Hide what history adds").click()
    expect(its).to_have_count(0)
    page.get_by_role("button", name="Undo drawing").click()
    expect(page.get_by_role("button", name="Hide what history adds")).to_be_visible()
    expect(grown).to_have_count(count)
    page.get_by_role("button", name="Eraser").click()

    page.wait_for_timeout(400)  # for the paper to take its size
    box = page.locator("svg[data-map]").bounding_box()
    page.mouse.click(box["x"] + at.real * box["width"] / 1600, box["y"] + at.imag * box["width"] / 1600)
    expect(its).to_have_count(0)
    expect(grown).to_have_count(count - 1)
