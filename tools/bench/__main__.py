import argparse
import os
import platform
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from playwright.sync_api import Error

from tools.bench import (
    comparing,
    crowding,
    drawing,
    exporting,
    following,
    memory,
    refusing,
    rivals,
    speaking,
    starting,
    tapping,
)
from tools.bench.figures import HEADING, Row
from tools.bench.lab import Lab, opened_lab

ROWS: dict[str, Callable[[Lab], Iterator[Row]]] = {
    "start": starting.start,
    "download": starting.download,
    "tap": tapping.tap,
    "turn": tapping.late_turn,
    "beside": comparing.beside,
    "window": following.second_window,
    "frames": drawing.frames,
    "open": tapping.opening,
    "memory": memory.memory,
    "book": exporting.book,
    "scribe": speaking.scribe,
    "limits": refusing.limits_passed,
    "crowding": crowding.crowding,
    "rival": rivals.rival,
}

parser = argparse.ArgumentParser(
    prog="python -m tools.bench", description="Print the benchmarks as Markdown."
)
parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
parser.add_argument(
    "--runs", type=int, choices=range(1, 100), default=5, metavar="N", help="fewer for slow rows"
)
parser.add_argument("--slowdown", type=int, default=1, metavar="N", help="make the processor N times slower")
parser.add_argument("--beside", type=Path, metavar="DIST", help="another build to compare with")
arguments = parser.parse_args()

began = time.monotonic()
seconds: dict[str, int] = {}
failures = []
with opened_lab(arguments.runs, arguments.slowdown, arguments.beside) as lab:
    browser = lab.context.new_cdp_session(lab.context.pages[0]).send("Browser.getVersion")["product"]
    print(f"{browser}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores, no GPU.", end=" ")
    print(f"Medians, with the range in brackets.\n\n{HEADING}", flush=True)
    for name in arguments.rows:
        try:
            for row in ROWS[name](lab):
                print(row, flush=True)
        except (Error, AssertionError) as error:  # The other rows are still worth their minutes.
            failures.append(f"The {name} rows failed: {error}")
        seconds[name] = round(time.monotonic() - began - sum(seconds.values()))
print(f"\nSeconds spent on each: {seconds}", file=sys.stderr)
sys.exit("\n".join(failures) or None)
