"""Dynasty on the tablet: how many taps and hand-overs it takes, and that the curtain holds."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import go_home
from tests.browser.tour import OPEN, send
from tests.dynasty.scripted import HARMLESS, Game, real

# Plays in the page, because some 2,000 taps from outside it would take minutes. Each is a click on a
# control that is first checked to be uncovered, and each is logged with the step that it was made on.
WHOLE_GAME = """async ([players, schemes, bids]) => {
  const wait = window.setTimeout.bind(window);
  window.setTimeout = (run, ms) => wait(run, ms < 1000 ? 0 : ms);  // the curtain's pause is tested apart
  const main = document.querySelector("main"), taps = [];
  const one = (selector) => main.querySelector(selector);
  async function tap(selector) {
    for (let tries = 0; !one(`${selector}:enabled`) && tries < 2000; tries++)
      await new Promise((go) => wait(go, 2));
    const control = one(`${selector}:enabled`);
    control.scrollIntoView({ block: "center" });
    const box = control.getBoundingClientRect();
    if (!control.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)))
      throw new Error(`${selector} is covered`);
    const stage = one(".stage")?.id.split("-")[0] ?? "curtain";
    taps.push({ stage, screen: main.dataset.screen, seat: one(".curtain, .stage")?.dataset.seat });
    control.click();
  }
  await tap('[data-new="dynasty"]');
  await tap(`[name="players"][value="${players}"]`);
  for (const fold of document.querySelectorAll(".seating details")) fold.open = true;
  await tap(`[name="bids"][value="${bids}"]`);
  await tap(`[name="schemes"][value="${schemes}"]`);
  await tap("[data-move]");
  await tap('[name="empire"]');
  while (main.dataset.screen !== "over" && taps.length < 1000) {
    for (const name of ["scheme", "target", "leader", "bid-0", "bid-1"])
      if (one(`[name="${name}"]`) && !one(`[name="${name}"]:checked`)) await tap(`[name="${name}"]`);
    await tap("[data-move]");
  }
  return taps;
}"""
CONFLICT = (
    "plot",
    "scene",
    "answer",
    "flip",
    "stakes",
    "bid",
    "support",
    "roll",
    "outcome",
    "fall",
    "fallen",
)


def conflicts(taps):
    """Each conflict's taps, from the lifting of its first curtain to the tap that moves on from it."""
    found = []
    for tap, following in zip(taps, [*taps[1:], None], strict=True):
        leads_to = following["stage"] if tap["stage"] == "curtain" else tap["stage"]
        if tap["stage"] == "curtain" and leads_to == "plot":
            found.append([])
        if leads_to in CONFLICT:
            found[-1].append(tap)
    return found


@pytest.mark.parametrize(
    ("schemes", "bids"), [("cards", "curtain"), ("cards", "fists"), ("sheets", "curtain")]
)
@pytest.mark.exhaustive
def test_taps_and_hand_overs_in_whole_games(page, schemes, bids):
    for players in (4, 5, 6):
        fought = conflicts(page.evaluate(WHOLE_GAME, [players, schemes, bids]))
        expect(page.locator("main")).to_have_attribute("data-screen", "over")
        assert players < len(fought) <= 3 * players
        for taps in fought:
            curtains = [tap["seat"] for tap in taps if tap["stage"] == "curtain"]
            active, opposing = curtains[:2]
            assert curtains[2:] == ([] if bids == "fists" else [opposing, active]) and active != opposing
            flat = [tap for tap in taps if tap["stage"] in ("scene", "flip", "stakes", "support", "roll")]
            assert {tap["screen"] for tap in flat} == {"table"}
            # Beyond four players, each adds only its one tap of support.
            most = (16 if bids == "fists" else 18) + players - 4
            assert sum(tap["stage"] not in ("fall", "fallen") for tap in taps) <= most
        go_home(page)
        expect(page.locator("#shield")).to_have_count(0)


def on(page, screen):
    expect(page.locator("main")).to_have_attribute("data-screen", screen)


def move_on(page, times=1):
    for _ in range(times):
        page.locator("[data-move]:enabled").first.click()


def at_the_first_curtain(page):
    """With sheets, which need no hands drawn."""
    page.locator('[data-new="dynasty"]').click()
    page.get_by_text("Table options", exact=True).click()
    page.locator('[name="schemes"][value="sheets"]').check()
    move_on(page)
    page.locator('[name="empire"]').first.click()
    move_on(page, 3)
    on(page, "curtain")


def pick(page):
    for name in ("scheme", "target"):
        if page.locator(f'[name="{name}"]').count():
            page.locator(f'[name="{name}"]').first.check()
    move_on(page)


def traces(page):
    stored = page.evaluate("() => JSON.stringify([history.state, { ...sessionStorage }])")
    return " ".join([page.content(), page.locator("body").aria_snapshot(), page.title(), page.url, stored])


def test_no_way_of_leaving_and_returning_lands_on_a_private_screen(page, ready):
    at_the_first_curtain(page)
    move_on(page)
    titles = page.locator(".scheme .title").all_inner_texts()
    ids = [card.get_attribute("data-scheme") for card in page.locator("[data-scheme]").all()]
    assert len(titles) == 3 and all(secret in traces(page) for secret in ids)

    def reload():
        page.reload()
        ready(page)

    def back_and_forward():
        page.go_back()
        on(page, "home")
        page.go_forward()

    def switch_apps():
        page.evaluate("() => dispatchEvent(new Event('pagehide'))")

    def pick_and_undo():
        pick(page)
        on(page, "table")
        assert not [secret for secret in titles + ids if secret in traces(page)]
        page.get_by_role("button", name="Undo").click()

    for leave in (reload, back_and_forward, switch_apps, pick_and_undo):
        leave()
        on(page, "curtain")
        assert not [secret for secret in titles + ids if secret in traces(page)]
        move_on(page)
        assert page.locator(".scheme .title").all_inner_texts() == titles


@pytest.mark.exhaustive
def test_a_double_tap_cannot_lift_a_curtain_and_a_reload_rolls_nothing_again(page, ready):
    at_the_first_curtain(page)
    move_on(page)
    pick(page)
    # The second tap comes at once, and on the curtain's own button.
    page.evaluate("() => { for (const _ of 'ab') document.querySelector('[data-move]').click() }")
    on(page, "curtain")
    move_on(page)
    pick(page)
    move_on(page, 6)

    row = page.locator(".supporter").first
    row.locator("summary").click()
    row.locator('[name="extra"]').fill("7")
    row.locator("[data-move]").first.click()
    move_on(page, 2)
    dice = page.locator(".arena .thrown .die")
    faces = [die.get_attribute("aria-label") for die in dice.all()]
    assert len(faces) >= 9
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    page.reload()
    ready(page)
    assert [die.get_attribute("aria-label") for die in dice.all()] == faces


NO_LONG_TIMERS = """() => {
  const wait = window.setTimeout.bind(window);
  window.setTimeout = (run, ms, ...more) => (ms > 3000 ? 0 : wait(run, ms, ...more));
}"""


@pytest.mark.exhaustive
@pytest.mark.parametrize("size", [(1180, 820), (390, 844)])
def test_a_tap_where_roll_was_skips_the_dice_and_stays_on_the_result(visit, size):
    page = visit(reduced_motion="no-preference")
    page.set_viewport_size({"width": size[0], "height": size[1]})
    game = Game().start().flip(1, HARMLESS).bid((7, 7)).support()
    page.evaluate(OPEN, ["rolling", "\n".join(game.table.lines)])
    # The roll is held, so that a slow machine is still in the middle of it when the tap comes.
    page.evaluate(NO_LONG_TIMERS)
    animations = page.context.new_cdp_session(page)
    animations.send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.get_by_role("button", name="Reveal the bids and roll").tap()
    expect(page.locator(".at-outcome > h1")).to_have_css("opacity", "0")
    step, onward = page.get_attribute("main", "data-step"), page.locator("[data-move]")
    expect(onward.locator("xpath=ancestor::form")).to_have_css("opacity", "0")
    page.wait_for_timeout(500)
    onward.scroll_into_view_if_needed()
    box = onward.bounding_box()
    spot = box["x"] + 20, box["y"] + 20
    # WebDriver can try a covered button again, but gives up on one that is not there to be hit.
    assert onward.evaluate("(button, spot) => document.elementsFromPoint(...spot).indexOf(button)", spot) > 0
    page.touchscreen.tap(*spot)
    expect(onward.locator("xpath=ancestor::form")).to_have_css("opacity", "1")
    animations.send("Animation.setPlaybackRate", {"playbackRate": 1})
    expect(page.locator(".at-outcome > h1")).to_have_css("opacity", "1")
    assert page.get_attribute("main", "data-step") == step
    onward.tap()
    on(page, "curtain")


def show(page, slot, lines):
    page.evaluate(OPEN, [slot, "\n".join(lines)])
    send(page, "dismiss-recap")


@pytest.mark.exhaustive
def test_what_is_folded_away_is_one_tap_off_and_is_kept(page, ready):
    show(page, "setting", real().plot(1).table.lines)
    lines = page.locator(".idea > :visible")
    before = lines.all_text_contents()
    page.get_by_text("More ideas").tap()
    page.get_by_role("button", name="Another idea: Where").tap()
    page.get_by_role("button", name="We have our own: When").tap()
    place, occasion, trouble = lines.all_text_contents()
    assert place != before[0] and (occasion, trouble) == ("When…", before[2])

    show(page, "supporting", real().flip(1, HARMLESS).bid().table.lines)
    page.get_by_text("Add dice, write or wait").tap()
    page.locator('[name="extra"]').fill("2")
    page.reload()
    expect(ready(page).get_by_role("spinbutton")).to_have_value("2")

    show(page, "telling", real().roll(1).table.lines)
    page.get_by_text("Write it", exact=True).tap()
    page.get_by_label("What will history remember?").fill("The night of two toasts")
    page.get_by_label("How it played out").fill("Nobody drank")
    move_on(page)
    send(page, "panel", name="story")
    for words in ("The night of two toasts", "Nobody drank"):
        expect(page.locator("#modal")).to_contain_text(words)


@pytest.mark.exhaustive
def test_the_screen_turns_to_the_winner_only_once_the_dice_have_landed(visit):
    page = visit(reduced_motion="no-preference")
    show(page, "turning", Game().start().flip(1, HARMLESS).bid((2, 2)).support().table.lines)
    send(page, "set-edges", **{"edge-0": "left", "edge-1": "left"})
    while_rolling = page.evaluate("""async () => {
      document.querySelector("[data-move]").click();
      while (!document.querySelector("[data-rolling]")) await new Promise(requestAnimationFrame);
      return document.documentElement.dataset.facing;
    }""")
    assert while_rolling == "near"
    expect(page.locator("html")).to_have_attribute("data-facing", "left")
