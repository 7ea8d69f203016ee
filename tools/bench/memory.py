"""JavaScript's heap and buffers, and WebAssembly's memory, after collecting garbage."""

from collections import defaultdict
from collections.abc import Iterator

from playwright.sync_api import Page

from tools.bench.figures import Row, compared
from tools.bench.lab import Lab
from tools.bench.starting import heavy_tablet
from tools.bench.tapping import PAUSE_MS, resume

OPENINGS = 50


def _megabytes(page: Page) -> float:
    session = page.context.new_cdp_session(page)
    for _ in range(3):
        page.wait_for_timeout(100)
        session.send("HeapProfiler.collectGarbage")
    heap = session.send("Runtime.getHeapUsage")
    return float(heap["usedSize"] + heap["backingStorageSize"] + page.evaluate("probe.wasmBytes()")) / 1e6


def memory(lab: Lab) -> Iterator[Row]:
    sizes = defaultdict(list)
    for _ in range(min(lab.runs, 3)):
        with lab.open(lab.url("stock")) as page:
            sizes["stock"].append(_megabytes(page))
        with lab.open(heavy_tablet(lab)) as page:
            resume(page, 1500)
            sizes["ours"].append(_megabytes(page))
    with lab.open(heavy_tablet(lab)) as page:
        for opening in range(1, OPENINGS + 1):
            resume(page, 1500)
            page.go_back()
            page.wait_for_selector("main[data-screen=home]")
            page.wait_for_timeout(PAUSE_MS)  # or the next tap on that spot counts as a double tap
            if opening in (1, OPENINGS):
                sizes[f"after {opening}"].append(_megabytes(page))
    yield compared(
        "Memory with a heavy game open", sizes["ours"], "Stock PyScript", sizes["stock"], 1.5, "MB"
    )
    measure = f"Memory after opening and closing it {OPENINGS} times"
    yield compared(measure, sizes[f"after {OPENINGS}"], "After once", sizes["after 1"], 1.1, "MB")
