"""One Chromium with a real profile, in which each site has been visited once and its host then stopped."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from playwright.sync_api import BrowserContext, Page, sync_playwright

from tools import autoplay, chromium
from tools.bench import peers
from tools.host import Host
from tools.site.workshop import ROOT

DIST = ROOT / "dist"
BREAK_IN_STEPS = 70
SITES: dict[str, Callable[[], Path]] = {"stock": peers.stock_pyscript, "excalidraw": peers.excalidraw}


class Lab:
    def __init__(self, context: BrowserContext, runs: int, slowdown: int, beside: Path | None) -> None:
        self.context = context
        self.runs = runs
        self.slowdown = slowdown  # how many times slower the page's processor is made
        self.beside = beside  # another build of Regnal
        self._urls: dict[str, str] = {}

    def url(self, site: str, *saves: bytes, build: Path = DIST) -> str:
        """A peer by its name. Any other name is a tablet of its own with Regnal and these saves on it."""
        if site not in self._urls:
            host = Host(SITES[site]() if site in SITES else build)
            with self.open(host.url) as page:
                page.wait_for_selector("html[data-offline]", state="attached")
                for save in saves:
                    _import(page, save)
            host.stop()
            for visit in range(2):  # Chromium keeps compiled code only for what it has seen run before.
                with self.open(host.url) as page:
                    if saves and not visit:
                        _break_in(page)
            self._urls[site] = host.url
        return self._urls[site]

    @contextmanager
    def open(self, url: str) -> Iterator[Page]:
        with self.context.new_page() as page:
            session = self.context.new_cdp_session(page)
            session.send("Emulation.setCPUThrottlingRate", {"rate": self.slowdown})
            page.goto(url, wait_until="commit")
            page.evaluate("probe.readyPainted")
            yield page

    @contextmanager
    def listening(self) -> Iterator[Page]:
        """A journal's first step, with the scribe turned on and the host stopped."""
        host = Host(DIST)
        with self.open(host.url) as page:
            page.wait_for_selector("html[data-offline]", state="attached")
            page.evaluate("regnal.send('panel', {name: 'menu'})")
            page.click("[data-scribe]")
            page.wait_for_selector("html[data-scribe-ready]", state="attached")
        host.stop()
        with self.open(host.url) as page:
            page.click("[data-new=empire]")
            page.check("[name=players][value='1']")
            page.click("[data-move]")
            page.wait_for_timeout(2000)
            yield page


def _import(page: Page, save: bytes) -> None:
    page.goto(page.url.split("#")[0])
    page.evaluate("probe.ready")
    games = page.locator("[data-resume]").count()
    page.set_input_files("[data-import]", {"name": "save.json", "mimeType": "text/plain", "buffer": save})
    page.locator("[data-resume]").nth(games).wait_for(state="attached")
    page.wait_for_timeout(500)  # For the copy in IndexedDB.


def _break_in(page: Page) -> None:
    """Chromium keeps compiled WebAssembly only once enough of it has run hot, as it has by a first turn."""
    page.click("[data-new=empire]")
    autoplay.play(page, until_step=BREAK_IN_STEPS, by_script=True)
    page.evaluate("regnal.send('delete', {slot: location.hash.slice(1)})")
    page.wait_for_selector("main[data-screen=home]")


@contextmanager
def opened_lab(runs: int, slowdown: int = 1, beside: Path | None = None) -> Iterator[Lab]:
    with ExitStack() as stack:
        playwright = stack.enter_context(sync_playwright())
        context = playwright.chromium.launch_persistent_context(
            stack.enter_context(tempfile.TemporaryDirectory()),
            executable_path=chromium.executable(playwright),
            args=chromium.FLAGS,
            viewport={"width": 1180, "height": 820},
            has_touch=True,
        )
        stack.enter_context(context)
        context.set_default_timeout(120_000)
        context.add_init_script(path=Path(__file__).with_name("probe.js"))
        yield Lab(context, runs, slowdown, beside)
