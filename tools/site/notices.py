"""The site's notices.txt: who made what it carries, and the licence texts that must travel with it."""

import json
import re
import tomllib
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from tools.site import fonts, wheels
from tools.site.workshop import HERE, NPM, ROOT

RULE = "\n\n" + "=" * 78 + "\n\n"


def text(bundled: Iterable[str]) -> str:
    """`bundled` is the folder of each npm package that the scripts contain."""
    packages = {*(ROOT / folder for folder in bundled), *map(fonts.package, fonts.FACES)}
    sections = [(ROOT / name).read_text("utf-8") for name in ("NOTICES.md", "LICENSE")]
    sections += map(_npm_notice, sorted({*packages, NPM / "lucide-static"}))
    sections += map(_wheel_notice, wheels.LIBRARIES)
    sections += runtime_notices()
    # The mark makes a browser read it as UTF-8, whatever the host says.
    return "\ufeff" + RULE.join(section.strip() for section in sections) + "\n"


def runtime_notices() -> list[str]:
    works = tomllib.loads((HERE / "runtime_notices.toml").read_text("utf-8"))
    return [_runtime_notice(name, **work) for name, work in works.items()]


def _runtime_notice(name: str, notice: str, licence: str | None = None) -> str:
    if licence is None:
        return f"{name}\n\n{notice}"
    terms = json.loads((NPM / f"spdx-license-list/licenses/{licence}.json").read_bytes())["licenseText"]
    without_blanks = re.sub(r"Copyright \(c\) <year>.*\s*", "", terms)
    return f"{name} ({licence})\n\n{notice}\n\n{without_blanks}"


def _npm_notice(folder: Path) -> str:
    package = json.loads((folder / "package.json").read_bytes())
    author = package.get("author", "its authors")
    heading = f"{package['name']} {package['version']} ({package['license']})"
    texts = [path.read_text("utf-8") for path in sorted(folder.glob("LICEN[CS]E*"))]
    return "\n\n".join(
        [heading, *(texts or [f"Copyright {author['name'] if isinstance(author, dict) else author}"])]
    )


def _wheel_notice(name: str) -> str:
    installed = metadata.distribution(name)
    texts = [path.read_text("utf-8") for path in installed.files or () if "licenses" in path.parts]
    return "\n\n".join([f"{name} {installed.version}", *texts])
