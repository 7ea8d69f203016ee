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
from tools.site.workshop import HERE, NPM, ROOT, BuildError, digest, files_in, run, stage

DRIVER = HERE / "drive-pyodide.js"
PYODIDE = NPM / "pyodide"
MEGABYTE = 2**20


@dataclass(frozen=True)
class Snapshot:
    """Python's memory, less the unused part of its stack. The two files are gzipped."""

    base: bytes  # with the libraries imported
    changes: bytes  # the XOR of that with memory once the app is imported too
    size: int  # of the whole memory
    gap: tuple[int, int]  # where the part that is left out begins and ends


@dataclass(frozen=True)
class Python:
    runtime: dict[str, bytes]
    app: bytes
    snapshot: Snapshot | None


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
        base = (folder / "base").read_bytes()
        (folder / "base.gz").write_bytes(gzip.compress(_without(_gap_in(base), base), mtime=0))

    versions = [metadata.version(name) for name in wheels.LIBRARIES]
    packages = [PYODIDE / "package.json", NPM / "@pyscript/core/package.json"]
    recipe = [DRIVER, HERE / "in_pyodide.py", HERE / "wheels.py", HERE / "python.py"]
    return stage("runtime", [*versions, *packages, *recipe], make)


def _app(runtime: Path) -> Path:
    files = game_files()

    def make(folder: Path) -> None:
        with tempfile.TemporaryDirectory() as wheel_folder:
            wheels.write_wheel(Path(wheel_folder), "regnal", VERSION, "game", files)
            run("node", DRIVER, "app", runtime, wheel_folder, folder / "app.zip")

    return stage("app", [runtime.name, files_digest(files)], make) / "app.zip"


def _snapshot(runtime: Path, app: Path) -> Snapshot:
    gap = _gap_in((runtime / "base").read_bytes())

    def make(folder: Path) -> None:
        run("node", DRIVER, "snapshot", runtime, app, folder / "changes")
        changes = (folder / "changes").read_bytes()
        (folder / "changes.gz").write_bytes(gzip.compress(_without(gap, changes), 6, mtime=0))
        (folder / "size").write_text(str(len(changes)))
        (folder / "changes").unlink()

    made = stage("snapshot", [runtime.name, app], make)
    base, changes = (runtime / "base.gz").read_bytes(), (made / "changes.gz").read_bytes()
    return Snapshot(base, changes, int((made / "size").read_text()), gap)


def _gap_in(memory: bytes) -> tuple[int, int]:
    """The first long run of zeros, which is the stack, less a margin at each end that the app may use."""
    start = memory.index(bytes(MEGABYTE))
    end = len(memory) - len(memory[start:].lstrip(b"\0"))
    # The worker joins the snapshot's two files four bytes at a time.
    return start // 4 * 4 + MEGABYTE // 4, end // 4 * 4 - MEGABYTE


def _without(gap: tuple[int, int], memory: bytes) -> bytes:
    start, end = gap
    if memory.count(0, start, end) < end - start:
        raise BuildError("The snapshot has data in the part of the stack that is left out of it.")
    return memory[:start] + memory[end:]
