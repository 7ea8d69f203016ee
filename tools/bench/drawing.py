"""Frame times under the same gestures, over the same strokes, in Regnal and in Excalidraw."""

import json
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from math import sin

from playwright.sync_api import Page

from tools.bench.figures import Row, compared, p95
from tools.bench.heavy import strokes
from tools.bench.lab import Lab
from tools.bench.starting import heavy_tablet
from tools.bench.tapping import resume

MOVES = 40
MOST_SECONDS = 3  # A gesture that crawls has made its point.
X, Y = 420, 400

Fingers = Callable[[float], list[tuple[float, float]]]
GESTURES: dict[str, Fingers] = {
    "drawing": lambda t: [(X - 100 + 200 * t, Y + 60 * sin(9 * t))],
    "zooming": lambda t: [(X - 60 - 40 * t, Y), (X + 60 + 40 * t, Y)],
    "panning": lambda t: [(X - 50 + 120 * t, Y + 60 * t), (X + 50 + 120 * t, Y + 60 * t)],
}


def _frames_of(page: Page, fingers: Fingers) -> list[float]:
    session = page.context.new_cdp_session(page)

    def touch(kind: str, at: list[tuple[float, float]]) -> None:
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(at)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    page.wait_for_timeout(400)
    page.evaluate("probe.painted().then(probe.painted).then(probe.recordFrames)")
    began = time.monotonic()
    touch("touchStart", fingers(0))
    for move in range(1, MOVES + 1):
        touch("touchMove", fingers(move / MOVES))
        if move > 3 and time.monotonic() - began > MOST_SECONDS:
            break
    touch("touchEnd", [])
    frames: list[float] = page.evaluate("probe.frameTimes()")
    return frames


def frames(lab: Lab) -> Iterator[Row]:
    for marks, runs in ((1500, min(lab.runs, 3)), (15_000, 1)):
        times = defaultdict(list)
        scene = [[(point.real, point.imag) for point in stroke] for stroke in strokes(marks)]
        for _ in range(runs):
            with lab.open(heavy_tablet(lab, marks)) as page:
                resume(page, marks)
                for name, fingers in GESTURES.items():
                    times["ours", name].append(p95(_frames_of(page, fingers)))
                page.wait_for_selector(f'[data-marks="{marks + 1}"]', timeout=5000)
                page.evaluate("regnal.send('map-undo')")
            with lab.open(lab.url("excalidraw")) as page:
                page.evaluate("(scene) => showStrokes(JSON.parse(scene))", json.dumps(scene))
                for name, fingers in GESTURES.items():
                    times["theirs", name].append(p95(_frames_of(page, fingers)))
                assert page.evaluate("countStrokes()") > marks, "Excalidraw did not take the stroke."
        for name in GESTURES:
            measure = f"p95 frame while {name}, {marks:,} marks"
            yield compared(measure, times["ours", name], "Excalidraw", times["theirs", name], 1)
