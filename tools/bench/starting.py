"""How long a start takes, and what it downloads."""

import gzip
from collections import defaultdict
from collections.abc import Iterable, Iterator

from tools.bench.figures import Row, compared
from tools.bench.heavy import LAST_TURN, empire_at
from tools.bench.lab import DIST, Lab
from tools.host import Host
from tools.site.workshop import ROOT

STOCK_SHARE = 0.33
UNPLAYED_SHARE = 0.34
OLD_SAVE = ROOT / "tests/saves/1/empire-half.json"  # Every release opens it.


def heavy_tablet(lab: Lab, marks: int = 1500) -> str:
    return lab.url(f"{marks} marks", empire_at(LAST_TURN, marks))


def start(lab: Lab) -> Iterator[Row]:
    ours, stock, excalidraw = heavy_tablet(lab) + "?shelf", lab.url("stock"), lab.url("excalidraw")
    unplayed = lab.url("unplayed")
    # Each is timed by one of the probe's promises.
    others = {
        "stock": (stock, "probe.ready"),
        "excalidraw": (excalidraw, "probe.readyPainted"),
        "unplayed": (unplayed, "probe.ready"),
        "play now": (lab.url("play now") + "?play-now", "probe.playNowPainted"),
    }
    if lab.beside:
        played = lab.url("beside", OLD_SAVE.read_bytes(), build=lab.beside)
        others["beside"] = (played, "probe.ready")
        others["beside, unplayed"] = (lab.url("beside, unplayed", build=lab.beside), "probe.ready")
    times = defaultdict(list)
    for _ in range(lab.runs):
        with lab.open(ours) as page:
            assert page.get_attribute("html", "data-boot") == "snapshot", "Build without QUICK."
            times["ours"].append(page.evaluate("probe.ready"))
            times["home"].append(page.evaluate("probe.shelfPainted"))
        for name, (url, moment) in others.items():
            with lab.open(url) as page:
                times[name].append(page.evaluate(moment))
    warm, fresh = "Warm offline start", "Warm offline start, no game played yet"
    yield compared(warm, times["ours"], "Stock PyScript", times["stock"], STOCK_SHARE)
    yield compared(warm, times["ours"], "Excalidraw", times["excalidraw"], None)
    yield compared(fresh, times["unplayed"], "Stock PyScript", times["stock"], UNPLAYED_SHARE)
    for measure, name, share in (
        ("Home painted with saved games", "home", 0.5),
        ("Play now’s first screen painted", "play now", 0.6),
    ):
        yield compared(measure, times[name], "Excalidraw’s start", times["excalidraw"], share)
    if lab.beside:
        yield compared(warm, times["ours"], "The other build", times["beside"], 1)
        yield compared(fresh, times["unplayed"], "The other build", times["beside, unplayed"], 1)


def download(lab: Lab) -> Iterator[Row]:
    host = Host(DIST)
    with lab.context.new_page() as page:
        page.add_init_script("navigator.serviceWorker.register = () => new Promise(() => {})")
        page.goto(host.url)
        page.click("[data-new=empire]")
        page.wait_for_selector("main[data-screen=setup]")
        page.evaluate("document.fonts.ready.then(() => {})")
    host.stop()
    first = _megabytes({path or "index.html" for path in host.requests})
    whole = _megabytes(str(path) for path in DIST.rglob("*") if path.is_file())
    later = f"Whole site: {whole:.1f} MB"
    yield Row("Download before the first game, gzipped", f"{first:.1f} MB", later, "", "≤ 10 MB", first <= 10)


def _megabytes(paths: Iterable[str]) -> float:
    return sum(len(gzip.compress((DIST / path).read_bytes(), 6)) for path in paths) / 1e6
