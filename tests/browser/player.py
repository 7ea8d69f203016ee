"""Plays by the page's public hooks until a given screen or step."""

from random import Random

from tools.autoplay import MOST_TAPS, tap

WHERE = "() => { const { screen, step } = document.querySelector('main').dataset; return [screen, +step] }"


def where(page):
    return tuple(page.evaluate(WHERE))


def play(page, until=lambda screen, step: False, seed=0):
    """Taps until the game is over or `until` holds, and gives the screen and step reached."""
    luck = Random(seed)
    for _ in range(MOST_TAPS):
        if until(*where(page)) or not tap(page, luck):
            return where(page)
    raise AssertionError(f"The game is stuck at {where(page)}")


def begin(page, game, steps=0):
    page.locator(f'[data-new="{game}"]').tap()
    return play(page, lambda screen, step: step >= steps)
