"""From a tap to its painted result, and from a tap on a saved game to its map."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from random import Random

from playwright.sync_api import ElementHandle, Page

from game.app.games import rules_of
from game.table import savefile
from game.table.random_play import random_steps, seated_table
from tools import autoplay
from tools.bench.figures import Row, compared, p95, spread
from tools.bench.heavy import LAST_TURN, empire_at
from tools.bench.lab import Lab
from tools.bench.starting import heavy_tablet

THREE_FRAMES = 50
GAMES = 3  # Cards differ in what they cost, so each turn is played in several games.
TAPS_A_TURN = 4
TAPS_IN_A_ROW = 80
MIDDLE_TURN = 22  # so that those taps cross into a new era
PRESS_MS, PAUSE_MS = 60, 450  # how long a finger is down, and how long a quick player looks at a screen

Press = Callable[[Page, ElementHandle, int], None]


def touch(page: Page, control: ElementHandle, after: int = 0) -> None:
    """As a finger does. Playwright's own click would add its checks of the target to the time."""
    session = page.context.new_cdp_session(page)
    page.evaluate("probe.still()")
    page.wait_for_timeout(after)
    finger = control.evaluate("(control) => probe.aim(control)")
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    page.wait_for_timeout(PRESS_MS)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def key(page: Page, control: ElementHandle, after: int) -> None:
    control.focus()
    page.evaluate("probe.still()")
    page.wait_for_timeout(after)
    control.evaluate("(control) => probe.aim(control)")
    page.keyboard.press("Enter")


def hasty_key(page: Page, control: ElementHandle, after: int) -> None:
    """Enter comes as soon as the focus does, so Python gets no head start."""
    page.evaluate("probe.still()")
    page.wait_for_timeout(after)
    control.evaluate("(control) => probe.aim(control) && control.focus()")
    page.keyboard.press("Enter")


def resume(page: Page, marks: int | None = None, game: int = 0) -> float:
    shown = "main[data-game=dynasty]" if marks is None else f'main[data-game=empire] [data-marks="{marks}"]'
    return time_to_open(page, shown, game)


def time_to_open(page: Page, shown: str, game: int = 0) -> float:
    page.evaluate("(shown) => { probe.opened = probe.appears(shown).then(probe.painted) }", shown)
    touch(page, page.locator("[data-resume]").nth(game).element_handle())
    return float(page.evaluate("probe.opened.then((time) => time - probe.lastClick)"))


def timed_moves(page: Page, most: int, seed: int, press: Press = touch) -> list[float]:
    luck = Random(seed)
    times: list[float] = []
    while len(times) < most and (move := autoplay.next_move(page, luck)):
        before = page.inner_html("#screen")
        press(page, move, PAUSE_MS)
        times.append(page.evaluate("probe.tap"))
        assert page.inner_html("#screen") != before, "A tap did nothing, so its time means nothing."
    return times


def _turn(page: Page, marks: int, seed: int) -> list[float]:
    """Plays a turn's taps in the game played longest ago, then takes them back for the next run."""
    resume(page, marks, game=-1)
    page.evaluate("regnal.send('dismiss-recap')")  # That is part of resuming, and not of the turn.
    page.wait_for_timeout(1000)
    step = autoplay.step_of(page)
    times = timed_moves(page, TAPS_A_TURN, seed)
    for _ in range(autoplay.step_of(page) - step):
        page.evaluate("regnal.send('undo')")
    page.go_back()
    return times


def _dynasty() -> bytes:
    table = seated_table(rules_of("dynasty"), 5, "bench")
    next(_ for _ in random_steps(table) if len(table.play.steps) > 40)
    return savefile.write([table.lines]).encode()


def _within_three_frames(measure: str, times: list[float], judged: bool) -> Row:
    target, met = (f"≤ {THREE_FRAMES} ms", p95(times) <= THREE_FRAMES) if judged else ("", None)
    return Row(measure, spread(times), f"{len(times)} taps", f"p95 {p95(times):.0f} ms", target, met)


def tap(lab: Lab) -> Iterator[Row]:
    url = lab.url("in play", empire_at(MIDDLE_TURN, 1500), _dynasty())
    ways: list[tuple[str, Press, int]] = [
        ("Tap", touch, TAPS_IN_A_ROW),
        ("Enter key", key, TAPS_IN_A_ROW // 2),
    ]
    for way, press, taps in ways:
        for game, marks in (("Empire", 1500), ("Dynasty", None)):
            with lab.open(url) as page:
                resume(page, marks, game=-1)
                times = timed_moves(page, taps, 0, press)
            yield _within_three_frames(f"{way} to paint, {game}", times, judged=press is touch)


def late_turn(lab: Lab) -> Iterator[Row]:
    # Early and late games alternate in one tab, so that a slow spell of the machine falls on both.
    games = [(turn, marks, number) for number in range(GAMES) for turn, marks in ((1, 0), (LAST_TURN, 1500))]
    url = lab.url("turns", *(empire_at(*game) for game in games))
    times: dict[int, list[float]] = defaultdict(list)
    with lab.open(url) as page:
        for run in range((lab.runs + 5) // 6):
            for turn, marks, _ in games:
                times[turn] += _turn(page, marks, run)
    yield compared(f"Tap at turn {LAST_TURN} with 1,500 marks", times[LAST_TURN], "Turn 1", times[1], 1.25)


def opening(lab: Lab) -> Iterator[Row]:
    starts, times, older = [], defaultdict(list), []
    two_games = lab.url("two games", empire_at(LAST_TURN, 1500), _dynasty())
    for _ in range(min(lab.runs, 5)):
        for marks in (1500, 15_000):
            with lab.open(heavy_tablet(lab, marks)) as page:
                starts.append(page.evaluate("probe.ready"))
                times[marks].append(resume(page, marks))
        with lab.open(two_games) as page:
            older.append(resume(page, 1500, game=-1))
    yield compared("Opening a game of 1,500 marks", times[1500], "Our own start", starts[::2], 0.5)
    yield compared("Opening it when it is not the latest game", older, "Our own start", starts[::2], None)
    yield compared("Opening a game of 15,000 marks", times[15_000], "1,500 marks", times[1500], 12)
