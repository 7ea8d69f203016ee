"""Where the build works: the checkout, Node, and a cache of slow stages keyed by their inputs."""

import hashlib
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HERE = ROOT / "tools" / "site"
NPM = ROOT / "node_modules"
KEPT_STAGES = 30


class BuildError(Exception):
    """Stops the build with a short message for the developer, and no traceback."""


def digest(*inputs: bytes | str | Path) -> str:
    whole = hashlib.sha256()
    for item in inputs:
        data = item.read_bytes() if isinstance(item, Path) else item
        whole.update(hashlib.sha256(data.encode() if isinstance(data, str) else data).digest())
    return whole.hexdigest()[:12]


def files_in(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    found = {path.relative_to(folder).as_posix(): path for path in paths}
    return {name: path.read_bytes() for name, path in found.items() if "__pycache__" not in name}


def stage(name: str, inputs: Iterable[bytes | str | Path], make: Callable[[Path], object]) -> Path:
    """Returns the cached folder for these inputs, and calls `make` to fill it the first time."""
    cache = Path(os.environ.get("REGNAL_BUILD_CACHE") or ROOT / "build" / "cache").resolve()
    done = cache / f"{name}-{digest(*inputs)}"
    if not done.is_dir():
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache, prefix="making-") as scratch:
            work = Path(scratch) / name
            work.mkdir()
            make(work)
            try:
                work.rename(done)
            except OSError:
                if not done.is_dir():  # Else another build has just made the same.
                    raise
        for stale in sorted(cache.glob(f"{name}-*"), key=os.path.getmtime)[:-KEPT_STAGES]:
            shutil.rmtree(stale, ignore_errors=True)
    os.utime(done, (time.time(), time.time()))
    return done


def run(*command: str | Path) -> str:
    words = [str(word) for word in command]
    program = shutil.which(words[0])
    if program is None:
        raise BuildError(f"{words[0]} is needed, and is not on PATH.")
    result = subprocess.run([program, *words[1:]], cwd=ROOT, capture_output=True, encoding="utf-8")
    if result.returncode:
        raise BuildError(f"{' '.join(words[:3])} failed:\n{(result.stdout + result.stderr)[-6000:]}")
    return result.stdout
