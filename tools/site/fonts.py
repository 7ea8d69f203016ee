"""The faces of the page and the papers. Run as a module, it copies them to where exports embed them."""

import json
import shutil
from pathlib import Path

from game.atlas.rendering.papers import PAPERS
from game.atlas.rendering.papers.paper import Font
from tools.site.workshop import NPM, ROOT

FACES = tuple(dict.fromkeys(font for paper in PAPERS.values() for font in paper.faces.fonts))


def _name(font: Font) -> str:
    return font.family.lower().replace(" ", "-")


def package(font: Font) -> Path:
    return NPM / "@fontsource" / _name(font)


def files(font: Font) -> dict[str, Path]:
    """By the characters that each has. Basic Latin comes last, so that it is tried first."""
    ranges = json.loads((package(font) / "unicode.json").read_bytes())
    return {
        ranges[subset]: package(font) / "files" / f"{_name(font)}-{subset}-{font.weight}-{font.style}.woff2"
        for subset in ("latin-ext", "latin")
        if subset in ranges
    }


def rule(font: Font, characters: str, url: str) -> str:
    return (
        f'@font-face{{font-family:"{font.family}";font-weight:{font.weight};font-style:{font.style};'
        f"font-display:swap;src:url({url}) format('woff2');unicode-range:{characters}}}"
    )


def copy_for_books() -> None:
    folder = ROOT / "game" / "atlas" / "fonts"
    folder.mkdir(exist_ok=True)
    for font in FACES:
        shutil.copyfile(list(files(font).values())[-1], folder / font.file)


if __name__ == "__main__":
    copy_for_books()
