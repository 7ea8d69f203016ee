"""Remakes the pictures in docs/ from the built site and the sample saga: `make screenshots`."""

from collections.abc import Callable
from random import Random
from typing import Any

from playwright.sync_api import Page, sync_playwright

from game.app.games import box_of, rules_of
from game.chronicle.formats import FORMATS
from game.settings.built_in import built_in
from game.settings.carrying import adopt
from game.table import savefile
from game.table.fields import Text
from game.table.loading import load
from game.table.records import Header
from game.table.table import Table
from tools import chromium, showcase_map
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


def _undrawn_ship() -> str:
    """The exported map of a short game in which nobody picked up the pen."""
    table = Table(rules_of("empire"), Header("empire", "ship", "ship"))
    adopt(table, built_in("ship"))
    table.move(table.waiting[0].move(players=3, length="short"))
    table.move(table.waiting[0].move(land="ark"))
    luck = Random(2)
    while not table.over:
        ask = table.waiting[0]
        answers = {
            f.name: luck.choice(f.suggestions) for f in ask.fields if isinstance(f, Text) and f.suggestions
        }
        kept = {name: sent for name, sent in ask.at_random(luck).form.items() if name != "spot"}
        table.move(ask.move(**kept | answers))
    return FORMATS["svg"].write(box_of("empire").book(table))


def _shoot(page: Page, name: str) -> None:
    page.evaluate("() => document.fonts.ready")
    page.wait_for_timeout(500)
    page.add_style_tag(content="#notices { display: none }")
    page.screenshot(path=PICTURES / f"{name}.jpg", quality=85)


def main() -> None:
    empire, dynasty = saga.played()
    moments = {
        "dynasty": _last(dynasty, lambda state, kind: kind == "stakes"),
        "empire": _last(empire, lambda state, kind: kind == "tell" and len(state.projects) > 1),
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
            page.get_by_label("Dismiss the recap").click()
            _shoot(page, name)
            page.evaluate("regnal.send('home')")
        _shoot(page, "home")
        page.set_content(_undrawn_ship())
        page.evaluate("() => document.fonts.ready")
        page.locator("body > svg").screenshot(path=PICTURES / "ship.jpg", quality=80, scale="css")
        browser.close()
    host.stop()
    showcase_map.main()


if __name__ == "__main__":
    main()
