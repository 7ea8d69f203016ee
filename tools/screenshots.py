"""Remakes the pictures in docs/ from the built site, the sample and an undrawn game: `make screenshots`."""

from collections.abc import Callable
from typing import Any

from playwright.sync_api import Page, sync_playwright

from game.app.games import box_of, rules_of
from game.chronicle.formats import FORMATS
from game.table import savefile
from game.table.loading import load
from game.table.table import Table
from tools import chromium, undrawn_maps
from tools.host import Host
from tools.sample import saga
from tools.site.workshop import ROOT

PICTURES = ROOT / "docs" / "pictures"


def _last(table: Table[Any, Any], fits: Callable[[Any, str], bool]) -> Table[Any, Any]:
    """The game as it stood at the last step that fits: a state and the kind of ask it waits for."""
    for step, before in reversed(list(zip(table.play.steps, table.states, strict=False))):
        if fits(before, table.rules.asks(before)[0].kind):
            return load(table.lines[: step.number], rules_of)
    raise LookupError("The sample saga has no such step.")


def _shoot(page: Page, name: str) -> None:
    page.evaluate("() => document.fonts.ready")
    page.wait_for_timeout(500)
    page.add_style_tag(content="#notices { display: none }")
    page.screenshot(path=PICTURES / f"{name}.jpg", quality=85)


def _shoot_map(page: Page, name: str, svg: str) -> None:
    page.set_content(svg)
    page.evaluate("() => document.fonts.ready")
    page.locator("body > svg").screenshot(path=PICTURES / f"{name}.jpg", quality=80, scale="css")


def main() -> None:
    empire, dynasty = saga.played()
    moments = {
        "dynasty": _last(dynasty, lambda state, kind: kind == "stakes" and state.court.conflict.number == 4),
        "empire": _last(
            empire,
            lambda state, kind: (
                kind == "tell" and state.projects and state.prompt and not state.prompt.looks_back
            ),
        ),
    }
    host = Host(ROOT / "dist")
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        page = browser.new_page(
            viewport={"width": 1180, "height": 820}, device_scale_factor=1.25, reduced_motion="reduce"
        )
        page.goto(host.url)
        page.wait_for_selector("html[data-ready]", state="attached")
        for count, (name, table) in enumerate(moments.items(), 1):
            page.evaluate("(text) => regnal.send('import', { text })", savefile.write([table.lines]))
            page.wait_for_selector(f"#shelf li:nth-child({count})")
            page.locator("[data-resume]").first.click()
            page.locator("#recap").click()
            _shoot(page, name)
            page.evaluate("regnal.send('home')")
        _shoot(page, "home")
        _shoot_map(page, "undrawn-map", undrawn_maps.exported_map("valley"))
        _shoot_map(page, "sample-map", FORMATS["svg"].write(box_of("empire").book(empire)))
        browser.close()
    host.stop()


if __name__ == "__main__":
    main()
