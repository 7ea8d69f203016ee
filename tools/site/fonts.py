"""The two faces. Run as a module, it copies them to where exported books and maps can embed them."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path

from tools.site.workshop import NPM, ROOT


@dataclass(frozen=True)
class Face:
    family: str
    weight: int
    style: str = "normal"

    @property
    def package(self) -> Path:
        return NPM / "@fontsource" / self.family.lower()

    def file(self, subset: str) -> Path:
        return self.package / "files" / f"{self.family.lower()}-{subset}-{self.weight}-{self.style}.woff2"

    def rule(self, subset: str, url: str) -> str:
        characters = json.loads((self.package / "unicode.json").read_bytes())[subset]
        return (
            f"@font-face{{font-family:{self.family};font-weight:{self.weight};font-style:{self.style};"
            f"font-display:swap;src:url({url}) format('woff2');unicode-range:{characters}}}"
        )


FACES = (Face("Fraunces", 600), Face("Alegreya", 400), Face("Alegreya", 400, "italic"), Face("Alegreya", 700))
SUBSETS = ("latin-ext", "latin")


def copy_for_books() -> None:
    folder = ROOT / "game" / "atlas" / "fonts"
    folder.mkdir(exist_ok=True)
    for face in FACES:
        name = f"{face.family.lower()}-{face.weight}-{face.style}".removesuffix("-normal")
        shutil.copyfile(face.file("latin"), folder / f"{name}.woff2")


if __name__ == "__main__":
    copy_for_books()
