"""The page's Python: installed by micropip, compiled, and run as far as it can be, all ahead of time."""

import gzip
import json
import tempfile
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from game import VERSION
from game.box.rendering import with_manuals_rendered
from tools.messages import catalogues
from tools.site import wheels
from tools.site.workshop import HERE, NPM, ROOT, digest, files_in, run, stage

DRIVER = HERE / "drive-pyodide.js"
PYODIDE = NPM / "pyodide"


@dataclass(frozen=True)
class Python:
    runtime: dict[str, bytes]
    app: bytes
    snapshot: tuple[bytes, bytes] | None
    """Gzipped: memory with the libraries imported, and its XOR with memory once the app is too."""


def compiled(*, snapshot: bool) -> Python:
    runtime = _runtime()
    app = _app(runtime)
    lock = {"info": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"], "packages": {}}
    files = {name: (PYODIDE / name).read_bytes() for name in ("pyodide.asm.mjs", "pyodide.asm.wasm")}
    files["pyodide-lock.json"] = json.dumps(lock).encode()
    files["python_stdlib.zip"] = (runtime / "python_stdlib.zip").read_bytes()
    return Python(files, app.read_bytes(), _snapshot(runtime, app) if snapshot else None)


def game_files() -> dict[str, bytes]:
    """All of `game/` that the page can use. Each language is packed by itself.

    What reads a name is here too, since a name may be in another language than the interface.
    """
    apart = ("cli/", *(f"language/{folder.name}/" for folder in catalogues.folders()))
    files = {
        name: data
        for name, data in files_in(ROOT / "game").items()
        if not name.startswith(apart) or name.endswith(("/vocabulary.txt", "/stamps.csv", "/messages.mo"))
    }
    return with_manuals_rendered(files)


def files_digest(files: dict[str, bytes]) -> str:
    return digest(*files, *files.values())


def _runtime() -> Path:
    def make(folder: Path) -> None:
        wheels.write_library_wheels(folder)
        wheels.download_micropip(folder)
        run("node", DRIVER, "library", folder)
        run("node", DRIVER, "base", folder)
        (folder / "base.gz").write_bytes(gzip.compress((folder / "base").read_bytes(), mtime=0))

    versions = [metadata.version(name) for name in wheels.LIBRARIES]
    packages = [PYODIDE / "package.json", NPM / "@pyscript/core/package.json"]
    recipe = [DRIVER, HERE / "in_pyodide.py", HERE / "wheels.py"]
    return stage("runtime", [*versions, *packages, *recipe], make)


def _app(runtime: Path) -> Path:
    files = game_files()

    def make(folder: Path) -> None:
        with tempfile.TemporaryDirectory() as wheel_folder:
            wheels.write_wheel(Path(wheel_folder), "regnal", VERSION, "game", files)
            run("node", DRIVER, "app", runtime, wheel_folder, folder / "app.zip")

    return stage("app", [runtime.name, files_digest(files)], make) / "app.zip"


def _snapshot(runtime: Path, app: Path) -> tuple[bytes, bytes]:
    def make(folder: Path) -> None:
        run("node", DRIVER, "snapshot", runtime, app, folder / "changes")
        (folder / "changes.gz").write_bytes(gzip.compress((folder / "changes").read_bytes(), 6, mtime=0))
        (folder / "changes").unlink()

    changes = stage("snapshot", [runtime.name, app], make) / "changes.gz"
    return (runtime / "base.gz").read_bytes(), changes.read_bytes()
