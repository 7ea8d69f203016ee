"""The first visit, the fast start and its fallbacks."""

import json

import pytest
from playwright.sync_api import expect

from tools.autoplay import play

RECORD_PROGRESS = """window.shown = []; new MutationObserver(() => {
  const meter = document.querySelector("#notices progress");
  if (meter) shown.push(meter.value);
}).observe(document, {subtree: true, childList: true, attributes: true})"""
SPOIL_SNAPSHOT = """async ([from, to]) => {
  const cache = await caches.open((await caches.keys())[0]);
  const key = (await cache.keys()).find((request) => request.url.includes("/snapshot-"));
  const memory = new Uint8Array(await (await cache.match(key)).arrayBuffer());
  await cache.put(key, new Response(memory.fill(255, from, to)));
}"""
FAKE_WAKE_LOCK = """window.locks = []; navigator.wakeLock.request = async () => {
  const lock = {released: false, async release() { this.released = true }};
  locks.push(lock);
  return lock;
}"""
PLANT_PYTHON = """() => {
  const script = Object.assign(document.createElement("script"), {type: "py"});
  script.textContent = "import js; js.document.title = 'ran'";
  document.querySelector("#screen").append(script);
}"""


def started_by(page):
    return page.get_attribute("html", "data-boot")


def seed_of_a_new_game(page):
    page.click("[data-new=empire]")
    play(page, until_step=1)
    page.go_back()
    with page.expect_download() as download:
        page.locator("[data-export]").first.click()
    return json.loads(download.value.path().read_bytes())["games"][0]["log"][0]["seed"]


@pytest.mark.exhaustive
def test_the_first_visit_shows_home_and_progress_and_keeps_a_tap(host, new_context, ready):
    page = new_context().new_page()
    page.add_init_script(RECORD_PROGRESS)
    held = []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.goto(host.url)
    page.click("[data-new=dynasty]")
    page.wait_for_function("() => shown.at(-1) > 0.1")
    assert page.get_attribute("html", "data-ready") is None
    assert page.evaluate("shown.at(-1)") < 0.5

    held[0].continue_()
    ready(page)
    expect(page.locator("main")).to_have_attribute("data-screen", "setup")
    shown = page.evaluate("shown")
    assert shown == sorted(shown) and shown[-1] == 1
    expect(page.locator("#notices progress")).to_have_count(0)
    assert started_by(page) == "ordinary"


def test_later_starts_use_the_snapshot_and_never_deal_the_same_game(visit, host, ready):
    page = ready(visit(offline=True, ipad=True), "offline")
    host.stop()
    seeds = set()
    for _ in range(2):
        page.reload()
        assert started_by(ready(page)) == "snapshot"
        page.evaluate("() => { navigator.canShare = () => false }")
        seeds.add(seed_of_a_new_game(page))
    assert len(seeds) == 2


def test_python_that_enters_the_page_later_is_never_run(page):
    page.evaluate(PLANT_PYTHON)
    page.click("[data-new=empire]")
    play(page, until_step=2)
    assert page.title() == "Regnal"


@pytest.mark.parametrize("spoiled", [(0, 4), (2**20, 2**25)], ids=["header", "memory"])
@pytest.mark.exhaustive
def test_a_bad_snapshot_falls_back_to_the_ordinary_start(visit, host, ready, spoiled):
    page = ready(visit(offline=True), "offline")
    host.stop()
    page.evaluate(SPOIL_SNAPSHOT, spoiled)
    page.reload()
    assert started_by(ready(page)) == "ordinary"
    page.click("[data-new=empire]")
    play(page, until_step=2)


@pytest.mark.exhaustive
def test_a_first_visit_that_is_cut_off_carries_on_and_claims_nothing_early(host, new_context, ready):
    # The runtime is cut once while the page loads it; a font that the page has no need of, until later.
    unneeded = "fonts/fraunces-latin-ext"
    host.cut = lambda path: unneeded in path or (".wasm" in path and host.requests.count(path) < 2)
    page = new_context(offline=True).new_page()
    page.goto(host.url)
    ready(page)
    host.wait_for(unneeded, times=3)  # Into the worker's second install.
    assert page.get_attribute("html", "data-offline") is None
    expect(page.get_by_text("ready to play offline")).to_have_count(0)

    host.requests.clear()
    host.cut = lambda path: False
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.get_by_text("ready to play offline")).to_be_visible()
    ready(page, "offline")
    assert not [path for path in host.requests if path.startswith(("runtime", "python"))]


def test_with_webassembly_off_the_page_says_so(host, new_context):
    page = new_context().new_page()
    page.add_init_script("delete window.WebAssembly")
    page.goto(host.url)
    expect(page.get_by_role("alert")).to_contain_text("Lockdown Mode")


@pytest.mark.exhaustive
def test_a_start_that_hangs_is_reported_by_the_watchdog(host, new_context):
    page = new_context().new_page()
    page.clock.install()
    page.add_init_script("WebAssembly.instantiateStreaming = () => new Promise(() => { window.hung = true })")
    page.goto(host.url)
    page.wait_for_function("() => window.hung")
    page.clock.run_for(20_000)
    expect(page.get_by_role("alert")).to_have_count(0)
    page.clock.run_for(30_000)
    expect(page.get_by_role("alert")).to_contain_text("stopped part of the way")


@pytest.mark.exhaustive
def test_it_can_be_installed_and_stays_awake_only_in_a_game(host, new_context, ready):
    page = new_context().new_page()
    page.add_init_script(FAKE_WAKE_LOCK)
    page.goto(host.url)
    found = page.context.new_cdp_session(ready(page)).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert (found["errors"], manifest["name"], manifest["display"]) == ([], "Regnal", "standalone")
    for icon in manifest["icons"]:
        size = "async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width"
        assert icon["sizes"] == "{0}x{0}".format(page.evaluate(size, icon["src"]))

    def locks_held_become(count):
        page.wait_for_function("(count) => locks.filter((lock) => !lock.released).length == count", arg=count)

    assert page.evaluate("locks") == []
    page.click("[data-new=empire]")
    locks_held_become(1)
    page.evaluate("locks[0].release().then(() => document.dispatchEvent(new Event('visibilitychange')))")
    locks_held_become(1)
    page.go_back()
    locks_held_become(0)


@pytest.mark.exhaustive
def test_over_plain_http_it_plays_and_saves_and_says_that_offline_needs_https(
    playwright, launch_options, watch, host, ready
):
    flags = [*launch_options["args"], "--host-resolver-rules=MAP laptop.test 127.0.0.1", "--no-proxy-server"]
    with playwright.chromium.launch(**launch_options | {"args": flags}) as browser:
        page = watch(browser.new_context(reduced_motion="reduce")).new_page()
        page.goto(host.url.replace("127.0.0.1", "laptop.test"))
        assert not ready(page).evaluate("isSecureContext")
        expect(page.get_by_text("Offline use needs HTTPS")).to_be_visible()
        page.click("[data-new=dynasty]")
        play(page, until_step=3)
        page.reload()
        expect(ready(page).locator("main")).to_have_attribute("data-step", "3")
        assert page.get_attribute("html", "data-offline") is None
