"""Plays by the page's public hooks until a given screen or step."""

from random import Random

from tools.autoplay import MOST_TAPS, tap

WHERE = "() => { const { screen, step } = document.querySelector('main').dataset; return [screen, +step] }"
SAME_DEAL = """() => {
  window.dealt ??= 1;
  crypto.getRandomValues = (bytes) => bytes.map(() => (window.dealt = (window.dealt * 48271) % 2147483647));
}"""
NO_PAUSE = """() => {
  const wait = setTimeout.bind(window);
  window.setTimeout = (run, ms, ...more) => wait(run, ms === 500 ? 0 : ms, ...more);
}"""


def fix_the_deal(page):
    """So that a test plays the same game every time."""
    page.evaluate(SAME_DEAL)


def hurry_the_curtain(page):
    """Its pause is tested in test_dynasty.py, and sat through in test_whole_games.py."""
    page.evaluate(NO_PAUSE)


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
    fix_the_deal(page)
    page.locator(f'[data-new="{game}"]').tap()
    return play(page, lambda screen, step: step >= steps)


def go_home(page):
    page.locator('#bar [data-with*="menu"]').tap()
    page.locator('#modal [data-do="home"]').tap()


def save_or_share(page):
    """From a game's screen."""
    page.locator('#bar [data-with*="menu"]').tap()
    page.locator('#modal [data-with*="export-game"]').tap()
