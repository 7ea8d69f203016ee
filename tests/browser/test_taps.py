"""Double taps and keys do only what was meant."""

import pytest
from playwright.sync_api import Locator, expect

from tests.browser import player

PHONE = {"width": 390, "height": 844}
# What the page did with the last press, which a test could otherwise only infer.
HEARD = "window.clicks = 0; document.addEventListener('click', () => clicks++)"


def middle(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(page, control, times=2):
    """As Safari reports it: each half counts as a first tap. The halves are stamped 120 ms apart."""
    expect(page.locator("#shield")).to_have_count(0)
    x, y = middle(control) if isinstance(control, Locator) else control
    session = page.context.new_cdp_session(page)
    began = page.evaluate("Date.now() / 1000")
    for half in range(times):
        for kind in ("mousePressed", "mouseReleased"):
            press = {"type": kind, "x": x + half, "y": y, "button": "left", "clickCount": 1}
            session.send("Input.dispatchMouseEvent", press | {"timestamp": began + half * 0.12})


def until(page, selector):
    player.play(page, lambda *_: page.locator(selector).count())
    expect(page.locator(selector).first).to_be_visible()


def marks(page):
    return int(page.get_attribute("svg[data-map]", "data-marks"))


@pytest.mark.exhaustive
def test_a_double_tap_acts_once_unless_its_control_is_still_there(visit):
    page = visit(viewport=PHONE)
    player.begin(page, "empire", steps=4)
    for _ in range(5):
        step = player.where(page)[1]
        double_tap(page, page.locator("[data-move]").first)
        assert player.where(page)[1] <= step + 1
        player.play(page, lambda _, now, step=step: now > step)

    step = player.where(page)[1]
    double_tap(page, page.get_by_role("button", name="Undo the last step"), times=3)
    assert player.where(page)[1] == step - 3

    # The menu's backdrop comes under the finger, and would close it again.
    double_tap(page, page.get_by_role("button", name="Menu"))
    page.get_by_role("button", name="Home: this game is saved").tap()
    page.evaluate(HEARD)
    page.touchscreen.tap(*(more := middle(page.locator("#shelf [data-do=panel]"))))
    page.touchscreen.tap(*more)
    assert page.evaluate("clicks") == 1
    expect(page.get_by_role("button", name="Delete")).to_be_visible()


def test_a_double_tap_answers_one_question_though_its_control_has_no_mark(page):
    page.locator('[data-new="empire"]').tap()
    until(page, "summary:text('We rolled real dice')")
    page.get_by_text("We rolled real dice").tap()
    step, face = player.where(page)[1], page.locator(".pips.dice button").nth(3)
    double_tap(page, face)
    assert player.where(page)[1] == step + 1
    face.tap()
    assert player.where(page)[1] == step + 2
    double_tap(page, page.get_by_role("button", name="Undo the last step"))
    assert player.where(page)[1] == step


@pytest.mark.exhaustive
def test_a_script_that_taps_as_fast_as_it_can_loses_no_tap(page):
    player.begin(page, "empire", steps=8)
    page.evaluate(HEARD)
    for tap in range(6):
        page.get_by_role("button", name="Menu").click()
        # On the backdrop, just where the Menu button was.
        x, y = middle(page.locator("#bar [aria-label=Menu]"))
        backdrop = page.locator("#modal")
        (backdrop.tap if tap % 2 else backdrop.click)(position={"x": x, "y": y})
    assert page.evaluate("clicks") == 12


@pytest.mark.exhaustive
def test_a_double_tap_on_the_map_stamps_and_erases_one_thing(page):
    player.begin(page, "empire", steps=8)
    page.locator("[data-open-map]").click()
    page.get_by_role("button", name="Fit the map").click()
    before, box = marks(page), page.locator("svg[data-map]").bounding_box()
    paper = box["x"] + box["width"] * 0.4, box["y"] + box["height"] * 0.35
    page.get_by_role("button", name="Stamps", exact=True).click()
    double_tap(page, page.locator(".atlas-tile").nth(8))
    assert marks(page) == before
    for stamped in (1, 2):
        double_tap(page, paper)
        assert marks(page) == before + stamped
        page.get_by_role("button", name="Done", exact=True).click()

    page.evaluate("regnal.send('map-sketch', { geography: 'island' })")
    page.get_by_role("button", name="Eraser").click()
    page.evaluate("window.erased = 0")
    page.evaluate("""new MutationObserver(() => erased++)
      .observe(document.querySelector("svg[data-map]"), { attributeFilter: ["data-marks"] })""")
    double_tap(page, paper)
    assert page.evaluate("erased") == 1


@pytest.mark.exhaustive
def test_decks_and_steppers_repeat_and_enter_takes_no_side(page):
    player.hurry_the_curtain(page)
    player.fix_the_deal(page)
    page.locator('[data-new="dynasty"]').tap()
    names = page.locator(".seat-names input:visible")
    names.first.fill("Ada")
    names.first.press("Enter")
    expect(names.nth(1)).to_be_focused()
    assert player.where(page)[1] == 0

    until(page, "button.deck")
    double_tap(page, page.locator("button.deck").first)
    expect(page.locator(".drawn[data-suit]")).to_have_count(2)

    until(page, ".supporter summary")
    page.locator(".supporter summary").click()
    extra, before = page.locator(".supporter [name=extra]").first, player.where(page)
    double_tap(page, page.locator(".supporter [data-nudge='1']").first)
    expect(extra).to_have_value("2")
    # A modal's button lies over a side's, as Done does on some screens.
    x, y = middle(page.locator(".supporter .back").first)
    page.get_by_role("button", name="Menu").click()
    close = page.get_by_role("button", name="Close")
    close.evaluate(
        "(e, style) => e.style = style", f"position: fixed; z-index: 1; left: {x - 22}px; top: {y - 22}px"
    )
    double_tap(page, close)
    expect(page.locator("#modal")).to_have_count(0)
    assert player.where(page) == before

    for _ in range(3):
        extra.focus()
        page.keyboard.press("Enter")
        page.keyboard.press("Enter")
    assert player.where(page) == before
    expect(page.locator("#refusal")).to_have_text("Now choose with one of the buttons.")


@pytest.mark.exhaustive
def test_enter_ticks_what_it_is_on_and_sends_a_form_from_its_last_line(page):
    page.locator('[data-new="empire"]').tap()
    two = page.locator('[name="players"]:not(:checked)').first.element_handle()
    two.press("Enter")
    assert two.is_checked()
    assert player.where(page)[1] == 0
    page.locator(".seating input:visible").last.focus()
    page.keyboard.press("Space")
    page.keyboard.press("Enter")
    assert player.where(page)[1] == 1


@pytest.mark.exhaustive
@pytest.mark.parametrize("composing", [{"isComposing": True}, {"keyCode": 229}], ids=["chromium", "safari"])
def test_keys_on_other_layouts_and_while_composing(page, composing):
    player.begin(page, "empire", steps=8)
    before = marks(page)
    page.locator("[data-open-map]").click()
    page.get_by_role("button", name="Label", exact=True).click()
    words = page.get_by_label("The label\u2019s words")
    words.fill("京\x0b都")
    words.dispatch_event("keydown", {"key": "Escape"} | composing)
    words.press("Enter")
    expect(page.locator("svg[data-map]")).to_contain_text("京都")

    stage = page.locator(".atlas-stage")
    for key, left in [
        ({"key": "ż", "code": "KeyZ", "altKey": True}, 1),  # AltGr, in Polish
        ({"key": "w", "code": "KeyZ"}, 1),  # French
        ({"key": "я", "code": "KeyZ"}, 0),
        ({"key": "Я", "code": "KeyZ", "shiftKey": True}, 1),
        ({"key": "z", "code": "KeyY"}, 0),  # German
        ({"key": "Y", "code": "KeyY"}, 1),  # Caps Lock
    ]:
        stage.dispatch_event("keydown", key | {"ctrlKey": True})
        assert marks(page) == before + left, key

    page.get_by_role("button", name="Menu").click()
    page.locator("#modal").dispatch_event("keydown", {"key": "Escape"} | composing)
    expect(page.locator("#modal")).to_be_visible()
