"""The two sites that Regnal is measured against, each kept offline by Regnal's own service worker."""

import json
import shutil
from pathlib import Path

from tools.site.build import WORKER, Site
from tools.site.workshop import HERE, NPM, ROOT, files_in, run, stage

SOURCE = Path(__file__).parent / "excalidraw"
PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Peer</title>
<meta name="viewport" content="width=device-width, initial-scale=1">{}
<script>addEventListener("load", () => navigator.serviceWorker.register("service-worker.js"));
navigator.serviceWorker.ready.then(() => document.documentElement.dataset.offline = "")</script></html>"""
STOCK = """<script type="module" src="pyscript/core.js"></script>
<script>addEventListener("py:done", () => document.documentElement.dataset.ready = "")</script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>pass</script>"""
EXCALIDRAW = """<link rel="stylesheet" href="excalidraw.css">
<script type="module" src="excalidraw.js"></script>
<div id="root" style="position: fixed; inset: 0"></div>"""


def stock_pyscript() -> Path:
    files = {
        f"{folder}/{name}": data
        for folder, source in (("pyscript", NPM / "@pyscript/core/dist"), ("pyodide", NPM / "pyodide"))
        for name, data in files_in(source).items()
        if not name.endswith(".map")
    }
    return _site("stock", files, STOCK)


def excalidraw() -> Path:
    def make(folder: Path) -> None:
        work = shutil.copytree(SOURCE, folder / "work", ignore=shutil.ignore_patterns("node_modules"))
        run("npm", "ci", "--prefix", work, "--ignore-scripts", "--no-audit", "--no-fund")
        flags = "--bundle --minify --splitting --format=esm --conditions=production --loader:.woff2=file"
        run(NPM / ".bin/esbuild", work / "excalidraw.js", f"--outdir={folder}", *flags.split())
        fonts = work / "node_modules/@excalidraw/excalidraw/dist/prod/fonts"
        shutil.copytree(
            fonts, folder / "fonts", ignore=shutil.ignore_patterns("Xiaolai")
        )  # For Chinese text.
        shutil.rmtree(work)

    return _site("excalidraw", files_in(stage("excalidraw", files_in(SOURCE).values(), make)), EXCALIDRAW)


def _site(name: str, files: dict[str, bytes], body: str) -> Path:
    site = Site()
    site.files = {**files, "index.html": PAGE.format(body).encode()}
    site.add_worker(json.loads(run("node", HERE / "bundle.js"))["files"][WORKER].encode(), name)
    site.write(ROOT / "build" / "bench" / name)
    return ROOT / "build" / "bench" / name
