"""Pure wheels for micropip to install."""

import sys
import zipfile
from importlib import metadata
from pathlib import Path

from tools.site.workshop import files_in, run

MICROPIP = "micropip==0.11.1"
# Each with the package that it installs.
LIBRARIES = {
    "charset_normalizer": "charset_normalizer",
    "htpy": "htpy",
    "markdown_it_py": "markdown_it",
    "markupsafe": "markupsafe",
    "mdurl": "mdurl",
}
NATIVE = (".so", ".pyd", ".c")


def write_wheel(folder: Path, name: str, version: str, package: str, files: dict[str, bytes]) -> None:
    info = f"{name}-{version}.dist-info"
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        for path, data in files.items():
            wheel.writestr(f"{package}/{path}", data)
        wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{info}/RECORD", "")


def write_library_wheels(folder: Path) -> None:
    """The very versions that the tests ran on. Those with a compiled part fall back to Python without it."""
    for name, package in LIBRARIES.items():
        installed = metadata.distribution(name)
        files = files_in(Path(str(installed.locate_file(package))))
        pure = {path: data for path, data in files.items() if not path.endswith(NATIVE)}
        write_wheel(folder, name, installed.version, package, pure)


def download_micropip(folder: Path) -> None:
    """It asks for a newer Python than ours may be, so it cannot be an ordinary dependency."""
    wanted = ("--no-deps", "--only-binary=:all:", "--python-version=3.14", MICROPIP)
    run(sys.executable, "-m", "pip", "download", "--quiet", "--dest", folder, *wanted)
