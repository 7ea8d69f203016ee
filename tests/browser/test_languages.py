"""The page in Spanish, and in a made-up language that is long and runs from right to left."""

import pytest
from playwright.sync_api import expect

from game.app.games import GAMES
from game.language import speaking
from tests.browser import player
from tests.browser.tour import panels, send, tour
from tests.games import LONG_GAMES
from tests.language.made_up import english_in_html
from tools.site.build import build

SIZES = [(390, 844), (820, 1180), (1180, 820)]
MISFITS = """() => {
  const found = [];
  const name = (e) => `${e.tagName.toLowerCase()}.${e.getAttribute("class")} in .${e.parentNode.className}`;
  const shown = (e) => e.checkVisibility() && !e.closest("[inert], .unseen");
  for (const fold of document.querySelectorAll("#screen details:not([name])")) fold.open = true;
  for (const e of document.querySelectorAll("body, main, main :not(svg, svg *, input, textarea, select)")) {
    const scrolls = /auto|scroll/.test(getComputedStyle(e).overflowX) || e === document.body;
    if (scrolls && e.scrollWidth > e.clientWidth + 1 && shown(e)) found.push(`scrolls sideways: ${name(e)}`);
  }
  // A term's target and a token's name reach beyond their boxes on purpose.
  for (const e of document.querySelectorAll("button:not(.term), summary, label.option")) {
    if (!shown(e) || e.closest(".atlas-pin")) continue;
    const { left, right } = e.getBoundingClientRect();
    const spills = e.scrollWidth > e.clientWidth + 2 && e.textContent.trim();
    if (spills || left < -1 || right > innerWidth + 1) found.push(`clipped: ${name(e)}`);
  }
  return [...new Set(found)];
}"""
# The menu names each language in itself.
SAID = """() => {
  const copy = document.body.cloneNode(true);
  for (const silent of copy.querySelectorAll("noscript, option[lang]")) silent.remove();
  const styled = [...document.querySelectorAll("main *:not(svg *)")].flatMap((e) =>
    ["::before", "::after"].map((part) => getComputedStyle(e, part).content.match(/^"(.*)"$/)?.[1] ?? ""));
  return `${copy.innerHTML}<p>${styled.join(" ")}</p>`;
}"""


def choose(page, ready, name, menu):
    page.get_by_role("button", name=menu, exact=True).click()
    with page.expect_navigation():
        page.locator("select[data-language]").select_option(label=name)
    ready(page)


@pytest.mark.exhaustive
def test_english_loads_no_catalogue(page, host):
    expect(page.locator("html")).to_have_attribute("lang", "en")
    assert any(path.startswith("python/") for path in host.requests)
    assert not [path for path in host.requests if path.startswith("languages/")]


def test_the_browser_picks_the_language_and_home_has_it_before_python(new_context, host):
    host.cut = lambda path: path.startswith("python/")
    page = new_context(locale="es-MX").new_page()
    page.goto(host.url)
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(page.locator("[data-new=dynasty]")).to_contain_text("Dinastía")
    assert page.get_attribute("html", "data-ready") is None


@pytest.mark.exhaustive
@pytest.mark.parametrize("game", ["empire", "dynasty"])
def test_a_change_at_the_seating_keeps_what_was_filled_in(page, ready, game):
    page.locator(f"[data-new={game}]").tap()
    page.locator("label:has([name=players][value='4'])").tap()
    page.locator("[name=name-3]").fill("Ximena")

    choose(page, ready, "Español", "Menu")
    expect(page.locator("main")).to_have_attribute("data-game", game)
    expect(page.locator("[name=name-3]")).to_have_value("Ximena")
    player.play(page, lambda screen, step: step > 0)
    page.go_back()
    expect(page.locator("#shelf li")).to_have_count(1)
    expect(page.locator("#shelf")).to_contain_text("Ximena")


@pytest.mark.exhaustive
def test_the_menu_changes_it_offline_and_the_game_keeps_its_cards_and_words(visit_offline, ready):
    page = visit_offline(locale="es-ES")
    player.begin(page, "empire")
    box = page.locator("textarea[name=story][data-moment^=turn-1]")
    where = player.play(page, lambda screen, step: box.count() > 0)
    page.locator("details:has(textarea[name=story]) > summary").click()
    box.fill("Aquí hubo dragones")
    card = page.locator(".passage").first.text_content()

    choose(page, ready, "English", "Menú")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.get_by_role("button", name="Undo the last step")).to_be_visible()
    expect(box).to_have_value("Aquí hubo dragones")
    assert (player.where(page), page.locator(".passage").first.text_content()) == (where, card)

    page.go_back()
    expect(page.locator("#shelf")).to_contain_text("Year ")
    choose(page, ready, "Español", "Menu")
    expect(page.locator("#shelf")).to_contain_text("Año ")
    page.get_by_role("button", name="Menú", exact=True).click()
    expect(page.locator("#modal")).to_contain_text("modelo de lenguaje")


@pytest.fixture(scope="session")
def made_up_site(site, made_up, tmp_path_factory):
    folder = tmp_path_factory.mktemp("made-up-site")
    build(folder, scribe="omit", more_languages=[made_up.folder])
    return folder


@pytest.fixture
def made_up_page(visit, host, made_up, made_up_site):
    host.folder = made_up_site
    page = visit(script=f"Object.defineProperty(navigator, 'languages', {{value: ['{made_up.code}']}})")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    with speaking(made_up):
        yield page


def faults_of(page):
    found = {f"untranslated: {words}" for words in english_in_html(page.evaluate(SAID))}
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        found |= {f"{width} {fault}" for fault in page.evaluate(MISFITS)}
    return found


def sweep(page, screens):
    first_seen, names = {}, []
    for name in screens:
        names.append(name)
        first_seen = dict.fromkeys(faults_of(page), name) | first_seen
    assert not first_seen, "\n".join(f"{name}: {fault}" for fault, name in first_seen.items())
    return names


@pytest.mark.exhaustive
@pytest.mark.parametrize("game", GAMES)
def test_every_screen_in_a_made_up_language(made_up_page, game):
    assert len(sweep(made_up_page, tour(made_up_page, game, set()))) > (30 if game in LONG_GAMES else 3)


@pytest.mark.exhaustive
def test_home_and_the_map_s_trays_in_a_made_up_language(made_up_page):
    page = made_up_page

    def screens():
        yield "empty home"
        player.begin(page, "empire", steps=8)
        page.locator("[data-open-map]").click()
        for tool in page.locator(".atlas-bar [data-tool]").element_handles():
            tool.dispatch_event("click")
            yield "tray"
        send(page, "home")
        yield "home"
        yield from panels(page, set())

    assert sweep(page, screens()).count("tray") > 4


@pytest.mark.exhaustive
def test_the_sweep_finds_faults_that_are_put_in(made_up_page):
    made_up_page.evaluate("""document.querySelector("#home").insertAdjacentHTML("beforeend", `
      <button style="width: 50px; white-space: nowrap">Left in English</button>
      <p style="width: 900px">!</p>`)""")
    found = " ".join(faults_of(made_up_page))
    assert all(fault in found for fault in ("Left in English", "1180 clipped", "390 scrolls sideways"))
