"""A table that knows only the page's hooks: it fills what is required and taps what goes forward."""

from random import Random

MOVES = "[data-move]:visible:not([inert] *)"
FILL_REQUIRED = """(button) => {
  for (const field of button.form?.querySelectorAll(":invalid[required]") ?? []) {
    if (field.type === "radio") { if (!field.validity.valid) field.click(); }
    else field.value = field.type === "number" ? field.min : "A name";
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}"""


def where(page):
    return tuple(
        page.evaluate(
            "() => { const d = document.querySelector('main').dataset; return [d.screen, +d.step] }"
        )
    )


def play(page, until=lambda screen, step: False, seed=0, most=2500):
    """Taps until the game is over or `until` holds, and gives the screen and step reached."""
    luck = Random(seed)
    for _ in range(most):
        screen, step = where(page)
        if screen == "over" or until(screen, step):
            return screen, step
        moves = page.locator(MOVES)
        button = moves.nth(luck.randrange(moves.count()))
        button.evaluate(FILL_REQUIRED)
        button.tap()
    raise AssertionError(f"The game is stuck at {where(page)}")


def begin(page, game, steps=0):
    page.locator(f'[data-new="{game}"]').tap()
    return play(page, lambda screen, step: step >= steps)
