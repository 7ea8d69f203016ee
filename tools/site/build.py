"""Puts the site together. All but the page, its manifest, the notices and the worker get a hashed path."""

import base64
import hashlib
import html
import json
import os
import re
import shutil
import sys
import tomllib
from collections.abc import Sequence
from pathlib import Path
from string import Template
from typing import Literal

from game import VERSION
from game.language.about import needs_scripts
from tools.messages import catalogues
from tools.site import fonts, languages, notices, python, sprite
from tools.site import scribe as scribes
from tools.site.workshop import HERE, ROOT, BuildError, digest, files_in, run, stage

WORKER = "service-worker.js"


class Site:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add(self, path: str, data: bytes) -> str:
        """Adds a file with a hash of its content in its name, and returns its path."""
        stem, _, suffix = path.rpartition(".")
        hashed = f"{stem}-{digest(data)}.{suffix}"
        self.files[hashed] = data
        return hashed

    def add_folder(self, name: str, files: dict[str, bytes]) -> str:
        folder = f"{name}-{python.files_digest(files)}/"
        self.files |= {folder + path: data for path, data in files.items()}
        return folder

    def integrity(self) -> dict[str, str]:
        return {path: _integrity(data) for path, data in self.files.items()}

    def add_worker(
        self,
        script: bytes,
        version: str,
        snapshot: dict[str, str] | None = None,
        scribe: "Site | None" = None,
    ) -> None:
        """Adds the service worker that keeps every file added so far, and the scribe's where that is on."""
        release = {
            "version": version,
            "files": self.integrity(),
            "snapshot": snapshot,
            "scribe": scribe.integrity() if scribe else {},
        }
        self.files[WORKER] = f"const RELEASE = {json.dumps(release)};\n".encode() + script

    def write(self, into: Path) -> None:
        files = {".nojekyll": b"", **self.files}
        if into.is_dir() and any(into.iterdir()):
            if not (into / ".nojekyll").exists():
                raise BuildError(f"{into} holds something other than a built site, so it was left alone.")
            if files_in(into) == files:
                return
            for old in into.iterdir():  # The folder itself stays, as a server may be running in it.
                shutil.rmtree(old) if old.is_dir() else old.unlink()
        for path, data in files.items():
            (into / path).parent.mkdir(parents=True, exist_ok=True)
            (into / path).write_bytes(data)


def build(
    into: Path,
    *,
    snapshot: bool = True,
    scribe: Literal["try", "need", "omit"] = "try",
    more_languages: Sequence[Path] = (),
) -> None:
    site = Site()
    bundle = json.loads(run("node", HERE / "bundle.js"))
    bundled = {name: text.encode() for name, text in bundle["files"].items()}
    scripts = {
        name: site.add(f"scripts/{name}.js", bundled[f"{name}.js"])
        for name in ("main", "interpreter", "pyscript")
    }
    compiled = python.compiled(snapshot=snapshot)
    runtime = site.add_folder("runtime", compiled.runtime)
    app = site.add("python/app.zip", compiled.app)
    memory, layout = None, None
    if compiled.snapshot:
        base, changes = compiled.snapshot.base, compiled.snapshot.changes
        parts = {
            "base": site.add("python/base.bin", base),
            "changes": site.add("python/changes.bin", changes),
        }
        memory = {"path": f"python/snapshot-{digest(base, changes)}", **parts}
        layout = {"path": memory["path"], "size": compiled.snapshot.size, "gap": compiled.snapshot.gap}
    sizes = {path: len(data) for path, data in site.files.items() if path.startswith((runtime, app))}
    icons = site.add_folder("icons", files_in(ROOT / "assets" / "icons"))
    site.files["manifest.webmanifest"] = manifest(icons)
    site.files["notices.txt"] = notices.text(bundle["packages"]).encode()
    config = tomllib.loads(_fill("pyscript.toml", interpreter=scripts["interpreter"]).decode())
    translations = [languages.packed(folder) for folder in (*catalogues.folders(), *more_languages)]
    offered = {
        each.code: {
            "name": each.name,
            "scripts": site.add(f"languages/{each.code}.json", each.scripts),
            "python": site.add(f"languages/{each.code}.zip", each.python),
        }
        for each in translations
    }
    no_scripts = {"en": needs_scripts()} | {each.code: each.needs_scripts for each in translations}
    page = {
        "no_scripts": "".join(
            f'<p lang="{code}" dir="auto">{html.escape(words)}</p>' for code, words in no_scripts.items()
        ),
        "main": scripts["main"],
        "interpreter": scripts["interpreter"],
        "styles": site.add("styles.css", _font_rules(site).encode() + bundled["stdin.css"]),
        "fonts": _font_preloads(site),
        "icons": icons,
        "samples": site.add_folder("samples", _samples()),
        "config": html.escape(json.dumps(config)),
        "sprite": sprite.sprite(sprite.named_icons()),
        **_first_paint(),
    }
    # The scribe's files are listed apart, so that only a tablet which turns it on fetches them.
    model, scribe_site = None if scribe == "omit" else scribes.files(required=scribe == "need"), Site()
    listed = model is not None and {
        name: {
            "path": scribe_site.add(f"scribe/{name}.bin", data),
            "size": len(data),
            "sha256": _integrity(data)[7:],
        }
        for name, data in {**model, "script": bundled["worker.js"]}.items()
    }
    version = digest(python.files_digest(site.files), ROOT / "index.html", *page.values(), *scribe_site.files)
    boot = {
        "version": version,
        "regnal": VERSION,
        **scripts,
        "runtime": runtime,
        "app": app,
        "sizes": sizes,
        "scribe": listed or None,
        "languages": offered,
        "snapshot": layout,
    }
    site.files["index.html"] = _fill("index.html", boot=json.dumps(boot), **page)
    site.add_worker(bundled[WORKER], version, memory, scribe_site)
    site.files |= scribe_site.files
    site.write(into)


def manifest(icons: str) -> bytes:
    """A browser reads the id against the origin, not the folder, so each copy on one origin needs its own."""
    app_id = os.environ.get("REGNAL_APP_ID") or "regnal"
    return _fill("assets/manifest.webmanifest", icons=icons, id=json.dumps(app_id.lower()))


def _fill(template: str, **values: str) -> bytes:
    return Template((ROOT / template).read_text("utf-8")).substitute(values).encode()


def _integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def _font_rules(site: Site) -> str:
    return "".join(
        fonts.rule(face, characters, site.add(f"fonts/{file.name}", file.read_bytes()))
        for face in fonts.FACES
        for characters, file in fonts.files(face).items()
    )


def _font_preloads(site: Site) -> str:
    """Home's own faces. One that comes after the first layout has the page laid out twice."""
    paths = (path for path in site.files if re.match(r"fonts/(alegreya|fraunces)-latin-\d", path))
    return "".join(f'<link rel="preload" as="font" crossorigin href="{path}">' for path in paths)


def _first_paint() -> dict[str, str]:
    drawn = json.loads(run(sys.executable, "-m", "tools.site.first_paint"))
    # Within a script element, only "</" and "<!" could be taken for markup.
    early = json.dumps(drawn["early"]).replace("</", "<\\/").replace("<!", "\\u003c!")
    return {"first_paint": drawn["home"], "early_pages": early}


def _samples() -> dict[str, bytes]:
    write = "import sys, pathlib, tools.sample.saga as saga; saga.write(pathlib.Path(sys.argv[1]))"
    sources: list[Path | str] = [
        *sorted(ROOT.glob("tools/sample/*.py")),
        python.files_digest(python.game_files()),
    ]
    return files_in(stage("samples", sources, lambda folder: run(sys.executable, "-c", write, folder)))
