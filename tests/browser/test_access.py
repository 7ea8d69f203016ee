"""Every screen suits any body: axe-core in both themes, three sizes, large text, and the keyboard alone."""

from pathlib import Path
from random import Random

import pytest

from game.app.games import GAMES
from game.table import savefile
from tests.browser.player import fix_the_deal, hurry_the_curtain, where
from tests.browser.tour import OPEN, panels, send, tour
from tests.dynasty.test_quick import at_the_crowning
from tests.empire.playing import Game, quiet_game
from tests.games import LONG_GAMES
from tests.tablet import half_played
from tools.autoplay import MOST_TAPS, tap

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
SIZES = [(390, 844), (820, 1180), (1180, 820)]
RUN_AXE = """async () => {
  for (const fold of document.querySelectorAll("#screen details:not([name])")) fold.open = true;
  const found = [];
  const root = document.documentElement;
  root.dataset.theme = "light";
  const alwaysDark = getComputedStyle(root).colorScheme === "dark";
  for (const theme of alwaysDark ? ["light"] : ["dark", "light"]) {
    root.dataset.theme = theme;
    // Only colour differs between the themes.
    const rules = theme === "dark" ? { runOnly: ["color-contrast", "link-in-text-block"] }
      : { rules: { "target-size": { enabled: true } } };
    // Preloading fetches the styles at each run, for rules that are off or concern audio.
    const { violations } = await axe.run(document, { resultTypes: ["violations"], preload: false, ...rules });
    for (const { id, nodes } of violations)
      found.push(`${theme} ${id}: ${nodes[0].html.slice(0, 140)} ${nodes[0].any[0]?.message ?? ""}`);
  }
  return found;
}"""
MEASURE = """(large) => {
  const found = [];
  const name = (e) => `${e.tagName.toLowerCase()}.${e.getAttribute("class")} ${e.textContent.slice(0, 30)}`;
  const shown = (e) => e.checkVisibility() && !e.closest("[inert], .unseen");
  document.documentElement.style.fontSize = large ? "200%" : "";
  for (const e of document.querySelectorAll("body, main, main :not(svg, svg *, input, textarea)")) {
    const scrolls = /auto|scroll/.test(getComputedStyle(e).overflowX) || e === document.body;
    if (scrolls && e.scrollWidth > e.clientWidth + 1 && shown(e)) found.push(`scrolls sideways: ${name(e)}`);
  }
  // A term is a word in a sentence; its target reaches beyond its box.
  for (const e of document.querySelectorAll("button:not(.term), input, select, textarea, summary")) {
    const { width, height } = e.getBoundingClientRect();
    if (shown(e) && Math.min(width, height) < 43.5) found.push(`target under 44 px: ${name(e)}`);
  }
  document.documentElement.style.fontSize = "";
  return [...new Set(found)].slice(0, 4);
}"""


def faults_of(page):
    found = page.evaluate(RUN_AXE)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        found += [f"{width} {fault}" for fault in page.evaluate(MEASURE, False)]
        if width > 400:
            found += [f"{width} at 200% {fault}" for fault in page.evaluate(MEASURE, True)]
    return found


def sweep(page, screens):
    page.evaluate(AXE.read_text())
    checked = {name: faults_of(page) for name in screens}
    report = "\n".join(f"{name}: {fault}" for name, found in checked.items() for fault in found)
    assert not report, report
    return checked


@pytest.mark.exhaustive
@pytest.mark.parametrize("game", GAMES)
def test_every_screen_of_a_game(page, game):
    assert len(sweep(page, tour(page, game, set()))) > (30 if game in LONG_GAMES else 3)


@pytest.mark.exhaustive
@pytest.mark.parametrize("game", [name for name, lid in GAMES.items() if lid.quick])
def test_every_screen_from_play_now_to_the_first_prompt(page, game):
    def screens():
        fix_the_deal(page)
        hurry_the_curtain(page)
        page.locator(f'[data-quick="{game}"]').tap()
        page.wait_for_selector("#play-now")
        yield "seating"
        luck = Random(0)
        while not page.locator(".desk [data-prompt], .at-scene").count():
            tap(page, luck)
            yield "{} {}".format(*where(page))

    assert len(sweep(page, screens())) > 3


@pytest.mark.exhaustive
def test_the_screens_that_only_some_tables_meet(page):
    def screens():
        page.locator('[data-quick="dynasty"]').tap()
        page.locator('[name="players"][value="5"]').check()
        page.get_by_text("Table options").tap()
        page.locator('[name="missed"][value="book"]').check()
        yield "the tip for five"
        tables = {
            "a second round": at_the_crowning(),
            "real cards": Game(founding="quick", length="quick").answer(),
            "new names": quiet_game().until("tell").answer(story="We send Mira to the Order of the Lamp."),
        }
        for n, (name, game) in enumerate(tables.items()):
            page.evaluate(OPEN, [f"some{n}", "\n".join(game.table.lines)])
            yield name

    assert len(sweep(page, screens())) == 4


@pytest.mark.exhaustive
def test_the_home_screen_and_what_it_leads_to(page):
    def screens():
        yield "empty home"
        for game in GAMES:
            send(page, "import", text=savefile.write([half_played(game).lines]))
        page.wait_for_selector("#shelf li:nth-child(2)")
        yield "home"
        yield from panels(page, set())
        send(page, "elsewhere", slot="another")
        page.wait_for_selector("main[data-screen=elsewhere]")
        yield "elsewhere"
        page.evaluate("regnal.device.append('torn', 0, '{'); regnal.send('open', { slot: 'torn' })")
        page.wait_for_selector("main[data-screen=damaged]")
        yield "damaged"

    assert len(sweep(page, screens())) > 8


@pytest.mark.exhaustive
def test_the_sweep_finds_a_fault_that_is_put_in(page):
    page.evaluate(AXE.read_text())
    page.evaluate("""document.querySelector("#home").insertAdjacentHTML("beforeend",
      '<button style="min-height: 0; height: 20px"></button><p style="width: 900px">wide</p>')""")
    found = " ".join(faults_of(page))
    assert all(fault in found for fault in ("button-name", "under 44 px", "390 scrolls sideways"))


FOCUS = """() => {
  const e = document.activeElement;
  return { move: e.matches("[data-move]"), needed: e.matches(":invalid"), type: e.type, name: e.name,
           sets_up: e.matches(".ways-to-play :last-child, .seating-folds > :last-child:not([open]) > *"),
           heading: e.matches("[data-focus]"), said: document.querySelector("#announcer").textContent };
}"""


@pytest.mark.exhaustive
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_by_keyboard_alone(page, game):
    keys, luck, said = page.keyboard, Random(0), set()
    fix_the_deal(page)
    hurry_the_curtain(page)
    if GAMES[game].from_file:
        send(page, "panel", name="own-games")
    while not page.evaluate("(game) => document.activeElement.dataset.new === game", game):
        keys.press("Tab")
    keys.press("Enter")
    before = where(page)
    for _ in range(MOST_TAPS * 10):
        keys.press("Tab")
        focus = page.evaluate(FOCUS)
        if focus["sets_up"]:
            keys.press("Enter")
        elif focus["name"] == "length":
            keys.press("ArrowUp")  # Round to the shortest Empire, which still has every era.
        elif focus["needed"]:
            keys.press("Space" if focus["type"] in ("radio", "checkbox") else "1")
        elif focus["move"] and luck.random() < 0.95:
            keys.press("Enter")
            if (now := where(page)) != before:
                focus = page.evaluate(FOCUS)
                assert focus["heading"], f"Focus did not follow the step after {before}"
                assert focus["said"], f"Nothing was announced after {before}"
                said.add(focus["said"])
            before = now
            if now[0] == "over":
                break
            if now[0] == "curtain":
                page.wait_for_selector("[data-arm]:enabled")
    assert where(page)[0] == "over"
    assert len(said) > (20 if game in LONG_GAMES else 3)
