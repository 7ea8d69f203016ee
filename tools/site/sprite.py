"""The interface icons that the source names, as one inline SVG sprite."""

import re
from collections.abc import Iterable

from tools.site.workshop import NPM, ROOT, BuildError

NAMED = re.compile(r"""["'`]#?i-([a-z0-9]+(?:-[a-z0-9]+)*)["'`]""")
STROKE = 'fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"'


def named_icons() -> set[str]:
    sources = [*ROOT.glob("game/**/*.py"), *ROOT.glob("assets/scripts/**/*.js")]
    return {name for source in sources for name in NAMED.findall(source.read_text("utf-8"))}


def sprite(names: Iterable[str]) -> str:
    return f'<svg hidden style="display:none">{"".join(map(_symbol, sorted(names)))}</svg>'


def _symbol(name: str) -> str:
    source = NPM / "lucide-static" / "icons" / f"{name}.svg"
    if not source.is_file():
        raise BuildError(f'"i-{name}" is used as an icon, but lucide has none called "{name}".')
    shapes = source.read_text("utf-8").split("<svg", 1)[1].split(">", 1)[1].removesuffix("</svg>\n")
    return f'<symbol id="i-{name}" viewBox="0 0 24 24" {STROKE}>{" ".join(shapes.split())}</symbol>'
