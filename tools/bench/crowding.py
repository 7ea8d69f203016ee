"""How crowded the play screens are, over one whole seeded game of each kind."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Page

from tools import autoplay
from tools.bench.figures import Row
from tools.bench.lab import Lab

LOOK = Path(__file__).with_suffix(".js").read_text("utf-8").partition("export default")[2].strip(" ;\n")
SAME_DEAL = """() => {
  let state = 1;
  crypto.getRandomValues = (bytes) => bytes.map(() => (state = (state * 48271) % 2147483647));
}"""
DRAWING_STEP = 60


@dataclass(frozen=True)
class Sight:
    screen: str
    title: str
    controls: int
    words: int
    prompt_size: float  # in pixels; 0 if there is no prompt
    map_share: float


def sights(page: Page, game: str) -> Iterator[Sight]:
    """Each screen of a game for four, from Home."""
    page.evaluate(SAME_DEAL)
    page.emulate_media(reduced_motion="reduce")  # so that each screen is whole at once
    page.click(f"[data-new={game}]")
    page.check("[name=players][value='4']")
    luck = Random(0)
    while autoplay.tap(page, luck, by_script=True):
        yield Sight(**page.evaluate(LOOK))


def _map_share(page: Page) -> float:
    page.click("[data-new=empire]")
    autoplay.play(page, until_step=DRAWING_STEP, by_script=True)
    page.click("[data-open-map]")
    page.wait_for_timeout(1000)  # for the map to be fitted
    return Sight(**page.evaluate(LOOK)).map_share


def _at_most(measure: str, value: float, most: int) -> Row:
    return Row(measure, f"{value:g}", target=f"≤ {most}", met=value <= most)


def crowding(lab: Lab) -> Iterator[Row]:
    played = {}
    for game in ("empire", "dynasty"):
        with lab.open(lab.url(f"crowding-{game}")) as page:
            played[game] = [sight for sight in sights(page, game) if sight.screen == "table"]
    controls = [sight.controls for sight in played["empire"]]
    yield _at_most("Controls on Empire’s play screens, median", median(controls), 18)
    yield _at_most("Controls on Empire’s play screens, most", max(controls), 30)
    yield _at_most(
        "Words on Dynasty’s public screens, median", median(s.words for s in played["dynasty"]), 90
    )
    spoken = [sight for game in played.values() for sight in game if sight.prompt_size]
    yield _at_most("Controls beside a prompt or scene, most", max(sight.controls for sight in spoken), 10)
    smallest = min(sight.prompt_size for sight in spoken)
    yield Row("The smallest prompt or scene", f"{smallest:.0f} px", target="≥ 28 px", met=smallest >= 28)
    with lab.open(lab.url("crowding-empire")) as page:
        share = _map_share(page)
    yield Row("The map’s share of the screen while drawing", f"{share:.0%}", target="≥ 80%", met=share >= 0.8)
