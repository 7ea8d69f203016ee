"""Plays either game in a browser by real clicks, knowing only the page's public hooks."""

from itertools import count
from pathlib import Path
from random import Random

from playwright.sync_api import ElementHandle, Page

CHOOSE_MOVE = (
    Path(__file__).with_suffix(".js").read_text("utf-8").partition("export default")[2].strip(" ;\n")
)
MOST_TAPS = 1500


def step_of(page: Page) -> int:
    return int(page.get_attribute("main", "data-step") or 0)


def next_move(page: Page, luck: Random) -> ElementHandle | None:
    """A control that takes the game forward, with its form filled in. None if the game is over."""
    return page.wait_for_function(CHOOSE_MOVE, arg=luck.randrange(1, 2**31 - 1)).as_element()


def tap(page: Page, luck: Random, by_script: bool = False) -> bool:
    """Makes one move. False if the game is over. A click `by_script` waits for no animation."""
    move = next_move(page, luck)
    if move:
        if by_script:
            move.evaluate("(control) => control.click()")
        else:
            page.mouse.move(0, 0)  # A mouse that has been away makes no double click.
            move.click()
        move.dispose()
    return move is not None


def play(page: Page, until_step: int | None = None, seed: int = 0, by_script: bool = False) -> None:
    """Plays to that step, or to the end."""
    luck = Random(seed)
    for taps in count():
        if (until_step is not None and step_of(page) >= until_step) or not tap(page, luck, by_script):
            return
        if taps > MOST_TAPS:
            raise RuntimeError(f"The game is stuck at step {step_of(page)}: {page.inner_text('main')}")
