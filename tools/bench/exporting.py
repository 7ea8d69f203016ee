"""The cost of a book whose map has large filled brushes, as release 1 let a table draw."""

import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Page

from tools.bench.figures import Row, at_most, compared
from tools.bench.lab import Lab
from tools.bench.resident import peak_over_idle
from tools.bench.tapping import resume

THIRTY_FILLS = Path(__file__).with_name("thirty-fills.json")


def _with_fills(times: int) -> tuple[bytes, int]:
    """The save and its number of marks. Each copy of a fill is moved a little, so that no two are alike."""
    save = json.loads(THIRTY_FILLS.read_bytes())
    log = save["games"][0]["log"]
    fills = [record["map"][0] for record in log if "map" in record]
    for copy in range(1, times):
        for fill in fills:
            moved = {"id": str(len(log)), "x": fill["x"] + copy, "y": fill["y"] + copy}
            log.append({"v": 1, "map": [fill | moved]})
    return json.dumps(save).encode(), len(fills) * times


def _book_megabytes(page: Page) -> float:
    page.evaluate("regnal.send('panel', {name: 'story', tab: 'export'})")
    with page.expect_download() as download:
        page.click("[data-book=html]")
    return download.value.path().stat().st_size / 1e6


def book(lab: Lab) -> Iterator[Row]:
    openings, sizes, peaks = defaultdict(list), {}, defaultdict[int, list[float]](list)
    for run in range(min(lab.runs, 3)):
        for times in (1, 10):
            save, marks = _with_fills(times)
            with lab.open(lab.url(f"{marks} fills", save)) as page:
                openings[times].append(resume(page, marks))
                if not run:
                    page.wait_for_timeout(2000)
                    with peak_over_idle(page, peaks[times]):
                        sizes[times] = _book_megabytes(page)
    yield at_most("HTML book of a map with 30 fills", [sizes[1]], 5, "MB")
    yield at_most("HTML book of a map with 300 fills", [sizes[10]], 20, "MB")
    yield at_most("Peak memory while exporting that, over idle", peaks[10], 600, "MB")
    yield compared("Opening the game with 300 fills", openings[10], "30 fills", openings[1], 10)
