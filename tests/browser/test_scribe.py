"""The scribe on a real tablet's terms: little memory, a long recording, and an update with no network."""

import json
import re
import shutil
from base64 import b64encode

import pytest
from playwright.sync_api import expect

from tests.browser.tour import OPEN, moments, send
from tools.bench.speaking import RATE, SPEAK, SPEECH, samples_of, words_of, words_wrong
from tools.site.build import WORKER, Site
from tools.site.workshop import files_in

pytestmark = pytest.mark.exhaustive

# Runs the site's own worker on 16-bit samples, and watches the memory that it asks for.
TRANSCRIBE = """async (base64) => {
  const parts = {};
  for (const [name, { path }] of Object.entries(JSON.parse(boot.textContent).scribe))
    parts[name] = await (await fetch(path)).blob();
  const watch = `const [{ Memory }, post] = [WebAssembly, postMessage];
    WebAssembly.Memory = function (limits) {
      self.reserved = limits.maximum * 65536;
      return (self.memory = new Memory(limits));
    };
    self.postMessage = (reply) => post({ ...reply, reserved, used: memory.buffer.byteLength });`;
  const script = new Blob([`{${watch}}`, parts.script], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(script), { type: "module" });
  const pcm = new Int16Array(Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)).buffer);
  worker.postMessage({ parts, samples: Float32Array.from(pcm, (sample) => sample / 32768), names: [] });
  return new Promise((resolve, reject) => {
    Object.assign(worker, { onmessage: ({ data }) => resolve(data), onerror: reject });
  });
}"""
FIRST_WORKER_FAILS = """window.workers = 0;
window.Worker = class extends Worker {
  constructor(url, options) {
    const failing = new Blob(["onmessage = () => postMessage({ error: 'OrtRun failed' })"]);
    super(workers++ ? url : URL.createObjectURL(failing), workers > 1 ? options : {});
  }
};"""
KEPT_FILES = """async (name) => (await (await caches.open(name)).keys())
  .map((request) => request.url.split("/").at(-1)).sort()"""


@pytest.fixture(autouse=True)
def needs_the_model(site):
    if not (site / "scribe").exists():
        pytest.skip("The site was built without the scribe's model.")


def test_three_minutes_of_speech_fit_in_the_memory_that_an_ipad_allows(new_context, host):
    clip, said = samples_of("reader"), words_of((SPEECH / "reader.txt").read_text("utf-8"))
    times = -(-180 * RATE // len(clip))
    page = new_context().new_page()
    page.goto(host.url)
    reply = page.evaluate(TRANSCRIBE, b64encode((clip * times).tobytes()).decode())
    wrong = words_wrong(said * times, words_of(reply.pop("text")))
    print(f"{len(clip) * times / RATE:.0f} s: {wrong} of {len(said) * times} words wrong, {reply}")
    assert wrong < len(said) * times * 0.15
    assert reply["used"] < 100e6 and reply["reserved"] <= 512 * 2**20


def test_a_failure_of_the_runtime_is_tried_again_in_a_new_worker(visit, ready):
    page = visit(script=FIRST_WORKER_FAILS)
    send(page, "panel", name="menu")
    page.locator("[data-scribe]").tap()
    ready(page, "scribe-ready").evaluate(OPEN, ["spoken", "\n".join(moments("empire")["tell"])])
    page.evaluate(SPEAK, [b64encode(samples_of("reader")[: 4 * RATE]).decode(), RATE])
    page.locator("[data-record]").first.tap()
    page.evaluate("spoken")
    page.locator("[data-record]").first.tap()
    expect(page.locator("[data-transcript]")).to_contain_text("John", timeout=90_000)
    assert page.evaluate("workers") == 2


@pytest.fixture
def site_with_a_new_scribe(site, tmp_path):
    """The same site as a later release, in which the scribe's script and tokenizer have other paths."""
    later = shutil.copytree(site, tmp_path / "later")
    head, _, script = (later / WORKER).read_text("utf-8").partition("\n")
    release = json.loads(re.search("{.*}", head)[0])
    page = (later / "index.html").read_text("utf-8").replace(release["version"], "later")
    for old in [*later.glob("scribe/script-*"), *later.glob("scribe/tokenizer-*")]:
        page = page.replace(old.name, old.rename(old.with_stem(f"{old.stem}-later")).name)
    (later / "index.html").write_text(page, "utf-8")
    main, scribe, files = Site(), Site(), files_in(later)
    main.files = {path: files[path] for path in release["files"]}
    scribe.files = {path: data for path, data in files.items() if path.startswith("scribe/")}
    main.add_worker(script.encode(), "later", release["snapshot"], scribe)
    (later / WORKER).write_bytes(main.files[WORKER])
    return later


@pytest.mark.parametrize("scribe_on", [True, False], ids=["on", "off"])
def test_an_update_brings_the_scribe_s_files_only_where_it_is_on(
    visit, host, ready, site_with_a_new_scribe, scribe_on
):
    page = ready(visit(offline=True), "offline")
    if scribe_on:
        page.get_by_label("Menu").tap()
        page.locator("[data-scribe]").tap()
        ready(page, "scribe-ready")
    host.folder = site_with_a_new_scribe
    host.requests.clear()
    page.reload()
    offer = page.get_by_role("button", name="Update", exact=True)
    expect(offer).to_be_visible(timeout=60_000)
    assert len([path for path in host.requests if path.startswith("scribe/")]) == (2 if scribe_on else 0)

    host.stop()
    with page.expect_navigation():
        offer.click()
    assert ready(page).evaluate("JSON.parse(boot.textContent).version") == "later"
    if scribe_on:
        ready(page, "scribe-ready")
        files = sorted(path.name for path in site_with_a_new_scribe.glob("scribe/*"))
        assert page.evaluate(KEPT_FILES, f"regnal-scribe:{host.url}") == files
