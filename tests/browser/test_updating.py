"""Version A is deployed and played; then B is."""

import gzip
import json
import re
from pathlib import Path
from zipfile import ZipFile, is_zipfile

import pytest
from playwright.sync_api import expect

from tools.autoplay import play, step_of
from tools.site import python
from tools.site.build import WORKER, Site, build

SIGN_OF_B = b"\nimport js\njs.document.documentElement.dataset.edition = 'B'\n"
KEPT_PATHS = """async (name) => (await (await caches.open(name)).keys())
  .map((request) => new URL(request.url).pathname)"""
NEXT_WORKER = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const changed = new Promise((resolve) => { navigator.serviceWorker.oncontrollerchange = resolve });
  await registration.update();
  await changed;
}"""
SAVES = Path(__file__).parents[1] / "saves"
FILL_STORES = """async (stored) => {
  Object.assign(localStorage, stored.localStorage);
  const request = indexedDB.open("regnal", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("values");
  await new Promise((resolve) => (request.onsuccess = resolve));
  const transaction = request.result.transaction("values", "readwrite");
  const bytes = (base64) => Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)).buffer;
  for (const [key, value] of Object.entries(stored.indexedDB))
    transaction.objectStore("values").put(value.base64 ? bytes(value.base64) : value, key);
  await new Promise((resolve) => (transaction.oncomplete = resolve));
}"""
# Each telling in those tablets has its own word, such as `emp2word22z`. A deleted game has `del2word22z`.
MARKED_WORD = re.compile(r"(?:emp|dyn|esp)\d(?:word\d+|unsent)z")


@pytest.fixture
def site_b(tmp_path, monkeypatch):
    files = python.game_files()
    files["browser/edge.py"] += SIGN_OF_B
    monkeypatch.setattr(python, "game_files", lambda: files)
    build(tmp_path / "b")
    return tmp_path / "b"


@pytest.mark.exhaustive
def test_an_update_waits_for_the_table_survives_a_broken_download_and_keeps_the_game(
    visit, host, site_b, ready
):
    page = visit(offline=True)
    page.evaluate("caches.open('another site').then((cache) => cache.put('/theirs', new Response('kept')))")
    ready(page, "offline").click("[data-new=empire]")
    while page.get_attribute("main", "data-screen") != "table":
        play(page, until_step=step_of(page) + 1)
    step = step_of(page)
    offer = page.get_by_role("button", name="Update", exact=True)

    def restart():
        """As when the app is closed and opened, which would let an ordinary waiting worker take over."""
        address = page.url
        page.goto("about:blank")
        page.goto(address)
        expect(ready(page).locator("main")).to_have_attribute("data-step", str(step))
        return page.get_attribute("html", "data-edition") or "A"

    host.folder, host.cut = site_b, lambda path: path.startswith("python/app-")
    host.requests.clear()
    assert restart() == "A"
    host.wait_for("python/app-", times=2)  # The worker tries twice before its install fails.
    ready(page, "offline")
    expect(offer).to_have_count(0)

    host.cut = lambda path: False
    expect(offer).to_be_visible(timeout=60_000)
    assert not [path for path in host.requests if path.startswith(("runtime-", "python/base-", "fonts/"))]

    host.stop()
    assert restart() == "A"
    with page.expect_navigation():
        offer.click()
    expect(ready(page).locator("html")).to_have_attribute("data-edition", "B")
    assert (step_of(page), page.get_attribute("html", "data-boot")) == (step, "snapshot")
    ready(page, "offline")
    expect(offer).to_have_count(0)
    assert page.evaluate("caches.match('/theirs').then((response) => response.text())") == "kept"
    ours = page.evaluate(KEPT_PATHS, f"regnal:{host.url}")
    assert [path.rpartition("/")[2] for path in ours if "/app-" in path] == [
        path.name for path in site_b.glob("python/app-*")
    ]

    play(page)
    expect(page.locator("main")).to_have_attribute("data-screen", "over")


@pytest.mark.exhaustive
def test_a_release_whose_script_never_runs_gives_way_to_the_next(new_context, host, site, ready, tmp_path):
    broken = Site()
    broken.files["index.html"] = b"<script>navigator.serviceWorker.register('service-worker.js')</script>"
    broken.add_worker((site / WORKER).read_bytes().partition(b"\n")[2], "broken")
    broken.write(tmp_path / "broken")
    host.folder = tmp_path / "broken"
    page = new_context(offline=True).new_page()
    page.goto(host.url)
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")

    host.folder = site
    page.evaluate(NEXT_WORKER)
    page.reload()
    expect(ready(page).locator("[data-new=empire]")).to_be_visible()


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("release", "marks", "name", "recordings", "worlds"),
    [(1, 3, None, 0, []), (2, 2, "Draftwork", 6, ["Gull City"])],
)
def test_a_tablet_that_an_earlier_release_filled_has_lost_nothing(
    release, marks, name, recordings, worlds, new_context, host, ready
):
    stored = gzip.decompress((SAVES / f"{release}/tablet.json.gz").read_bytes()).decode()
    page = new_context().new_page()
    page.goto(f"{host.url}notices.txt")
    page.evaluate(FILL_STORES, json.loads(stored))
    page.goto(host.url)

    ready(page).locator("[data-resume]").last.click()
    expect(page.locator("textarea[name=story]")).to_have_value(f"Unsent emp{release}unsentz")
    expect(page.locator("svg[data-map]")).to_have_attribute("data-marks", str(marks))
    if name:
        expect(page.locator("form.ask [name=name]")).to_have_value(name)
        expect(page.locator("form.ask [name=spot]")).to_have_value("760,240")
    page.go_back()
    page.locator("[data-resume]", has_text="Emberlands").click()
    expect(page.locator("textarea[name=why]")).to_have_value(f"Unsent dyn{release}unsentz")
    page.go_back()

    with page.expect_download() as download:
        page.locator("[data-do=export-all]").click()
    backup = download.value.path()
    files = ZipFile(backup).namelist() if is_zipfile(backup) else []
    save = (ZipFile(backup).read("save.json") if files else backup.read_bytes()).decode()
    assert set(MARKED_WORD.findall(save)) == set(MARKED_WORD.findall(stored))
    assert not re.search(r"del\dword|gonedraftz|secondz", save)
    assert sum(file.startswith("voices/") for file in files) == recordings
    [deck] = json.loads(save)["decks"]
    assert deck["chosen"] and re.search("Ourcardz|No air at all", json.dumps(deck["deck"]))
    assert [world["name"] for world in json.loads(save).get("settings", ())] == worlds
