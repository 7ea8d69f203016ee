"""The memory that the whole browser holds, as the system counts it."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

from playwright.sync_api import Page


def _megabytes(processes: str) -> dict[str, float]:
    rows = subprocess.run(["ps", "-o", "pid=,rss=", "-p", processes], capture_output=True, text=True).stdout
    return {process: int(size) * 1024 / 1e6 for process, size in map(str.split, rows.splitlines())}


@contextmanager
def peak_over_idle(page: Page, peaks: list[float]) -> Iterator[None]:
    """Adds to `peaks` the sum of the most that each process grew by, so that one which ends hides nothing."""
    assert page.context.browser
    listed = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    processes = ",".join(str(process["id"]) for process in listed)
    samples, done = [_megabytes(processes)], Event()

    def sample() -> None:
        while not done.wait(0.05):
            samples.append(_megabytes(processes))

    sampler = Thread(target=sample)
    sampler.start()
    try:
        yield
    finally:
        done.set()
        sampler.join()
    peaks.append(sum(max(each.get(pid, 0) for each in samples) - idle for pid, idle in samples[0].items()))
