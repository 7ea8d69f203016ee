"""From a tap on the tablet until the second window has painted its step."""

from collections.abc import Iterator
from random import Random

from tools import autoplay
from tools.bench.figures import Row, p95, spread
from tools.bench.lab import Lab
from tools.bench.tapping import PAUSE_MS, touch

TAPS = 30
MOST_MS = 200
AWAIT_VIEW = """() => {
  probe.followed = new Promise((resolve) => addEventListener("message", resolve, { once: true }))
    .then(probe.painted)
    .then((time) => performance.timeOrigin + time);
}"""


def second_window(lab: Lab) -> Iterator[Row]:
    for game in ("empire", "dynasty"):
        with lab.open(lab.url("second window")) as page:
            page.click(f"[data-quick={game}]")
            autoplay.play(page, until_step=3)
            page.evaluate("regnal.send('panel', {name: 'menu'})")
            with page.expect_popup() as opened:
                page.click("[data-audience]")
            page.keyboard.press("Escape")
            window, luck = opened.value, Random(0)
            window.wait_for_selector(".audience, .audience-waiting .icon")
            times: list[float] = []
            while len(times) < TAPS and (move := autoplay.next_move(page, luck)):
                page.wait_for_timeout(PAUSE_MS)
                window.evaluate(AWAIT_VIEW)
                touch(page, move)
                followed = window.evaluate("probe.followed")
                times.append(followed - page.evaluate("performance.timeOrigin + probe.lastClick"))
            window.close()
        measure, slowest = f"Tap to the second window’s paint, {game.title()}", p95(times)
        target = f"≤ {MOST_MS} ms"
        yield Row(measure, spread(times), f"{TAPS} taps", f"p95 {slowest:.0f} ms", target, slowest <= MOST_MS)
