"""What every browser test shares: the built site, a host that can be stopped, and watched pages."""

import fcntl
import gzip
import json
import os
import re

import pytest
from playwright.sync_api import expect, sync_playwright

from tools import chromium
from tools.host import Host
from tools.site.build import build
from tools.site.workshop import ROOT

TABLET = {"width": 1180, "height": 820}
PATIENCE = 60_000
REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
  reportError(new Error(`Content security policy: ${event.violatedDirective} ${event.blockedURI}`)))"""
# The page then starts as it does on every visit but the first.
SEEM_KEPT = (
    'navigator.serviceWorker && Object.defineProperty(navigator.serviceWorker, "controller", {value: {}})'
)
# An iPad's Safari says that it is a Mac, and only its touch points give it away.
IPAD = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/18.3 Safari/605.1.15"
)
SEEM_AN_IPAD = (
    'Object.defineProperties(navigator, {platform: {value: "MacIntel"}, maxTouchPoints: {value: 5}})'
)
# Chromium would load two pages for its address bar in every context, at a second of processor time.
UNUSED_FEATURES = "WebUIOmniboxPopup,WebUIOmniboxAimPopup"
# Only the last --disable-features counts, so ours must repeat those that Playwright turns off.
PLAYWRIGHT_DISABLES = (
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning"
)

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def site():
    """The site as the checkout now stands. QUICK=1 leaves out the snapshot."""
    with (ROOT / "Makefile").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # Parallel workers take turns, and the second finds it done.
        build(
            ROOT / "dist", snapshot=not os.environ.get("QUICK"), scribe=os.environ.get("REGNAL_SCRIBE", "try")
        )
    return ROOT / "dist"


@pytest.fixture(scope="session")
def snapshot(site, tmp_path_factory):
    """The snapshot by its path, joined as the service worker would, so that a test need not wait for one."""
    parts = json.loads(re.search("{.*}", (site / "service-worker.js").read_text())[0])["snapshot"]
    if not parts:
        return {}
    base, changes = (gzip.decompress((site / parts[part]).read_bytes()) for part in ("base", "changes"))
    memory = int.from_bytes(base, "little") ^ int.from_bytes(changes, "little")
    joined = tmp_path_factory.mktemp("snapshot") / "memory"
    joined.write_bytes(memory.to_bytes(len(changes), "little"))
    return {parts["path"]: joined}


@pytest.fixture
def host(site):
    """`host.url`, under a sub-path and on an origin of this test's own; `host.stop()`; `host.start()`."""
    host = Host(site)
    yield host
    host.stop()


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def launch_options(playwright):
    flags = [*chromium.FLAGS, f"--disable-features={UNUSED_FEATURES},{PLAYWRIGHT_DISABLES}"]
    return {"executable_path": chromium.executable(playwright), "args": flags}


@pytest.fixture(scope="session")
def browser(playwright, launch_options):
    browser = playwright.chromium.launch(**launch_options)
    yield browser
    browser.close()


@pytest.fixture
def faults():
    """Page errors, policy violations and requests to other origins. Clear it if the test expects some."""
    faults = []
    yield faults
    assert faults == []


@pytest.fixture
def watch(host, faults):
    """Has a context's faults fail the test."""

    def check(request):
        if not request.url.startswith(("data:", "blob:", "file:")) and f":{host.port}/" not in request.url:
            faults.append(f"A request left the origin: {request.url}")

    def watch(context):
        context.set_default_timeout(PATIENCE / 2)
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("weberror", lambda event: faults.append(event.error.stack or event.error.message))
        context.on("request", check)
        context.on("console", lambda line: line.type in ("error", "warning") and print(line.text))
        return context

    return watch


@pytest.fixture
def new_context(browser, watch):
    """Makes a watched tablet from Playwright's context options. Only `offline=True` lets it keep the site."""
    contexts = []

    def new_context(*, offline=False, ipad=False, **options):
        workers = "allow" if offline else "block"
        usual = {
            "viewport": TABLET,
            "has_touch": True,
            "reduced_motion": "reduce",
            "service_workers": workers,
        }
        if ipad:
            usual["user_agent"] = IPAD
        contexts.append(watch(browser.new_context(**usual | options)))
        if ipad:
            contexts[-1].add_init_script(SEEM_AN_IPAD)
        return contexts[-1]

    yield new_context
    for context in contexts:
        context.close()


@pytest.fixture(scope="session")
def ready():
    """`ready(page)` waits until Python handles taps; `ready(page, "offline")`, until the site is kept."""

    def ready(page, sign="ready"):
        page.wait_for_selector(f"html[data-{sign}]", state="attached", timeout=PATIENCE)
        return page

    return ready


@pytest.fixture
def visit(host, snapshot, new_context, ready):
    """Opens the home screen in a new context with these options, and waits for Python.

    `first` starts it as on a first visit, and `script` runs before the page's own.
    """

    def visit(*, first=False, script=None, **options):
        context = new_context(**options)
        if script:
            context.add_init_script(script)
        if not first and not options.get("offline"):
            host.extras = snapshot
            context.add_init_script(SEEM_KEPT)
        page = context.new_page()
        page.goto(host.url)
        return ready(page)

    return visit


@pytest.fixture
def page(visit):
    """The home screen, ready for taps."""
    return visit()


@pytest.fixture
def visit_offline(visit, host, ready):
    """Opens the home screen, and starts it again with the host stopped."""

    def visit_offline(**options):
        page = ready(visit(offline=True, **options), "offline")
        host.stop()
        page.reload()
        return ready(page)

    return visit_offline


@pytest.fixture
def offline_page(visit_offline):
    return visit_offline()
