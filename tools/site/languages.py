"""Each language as the page takes it: a catalogue for the scripts, and a zip for Python."""

import gettext
import json
import sys
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from game.box.rendering import with_manuals_rendered
from game.language import Language, speaking
from game.language.about import direction, needs_scripts, own_name
from game.language.choosing import COMPILED
from tools.messages import catalogues
from tools.site import python
from tools.site.first_paint import first_paint
from tools.site.workshop import HERE, files_in, run, stage


@dataclass(frozen=True)
class Packed:
    code: str
    name: str
    needs_scripts: str  # what the page says where scripts are off
    scripts: bytes
    python: bytes


def packed(folder: Path) -> Packed:
    def make(into: Path) -> None:
        run(sys.executable, "-m", __name__, folder, into)

    sources = [python.files_digest(files) for files in (python.game_files(), files_in(folder))]
    recipe = [Path(__file__), HERE / "first_paint.py", Path(catalogues.__file__)]
    made = stage("language", [folder.name, *sources, *recipe], make)
    name, sentence = json.loads((made / "about.json").read_bytes())
    scripts, archive = ((made / part).read_bytes() for part in ("scripts.json", "python.zip"))
    return Packed(folder.name, name, sentence, scripts, archive)


def _pack(folder: Path, into: Path) -> None:
    catalog = catalogues.read(folder)
    compiled = catalogues.compiled(catalog)
    with speaking(Language(folder.name, gettext.GNUTranslations(BytesIO(compiled)), folder)):
        files = with_manuals_rendered(files_in(folder)) | {COMPILED: compiled}
        scripts = catalogues.for_scripts(catalog) | {"direction": direction()} | first_paint()
        (into / "about.json").write_text(json.dumps([own_name(), needs_scripts()]))
    (into / "scripts.json").write_text(json.dumps(scripts, ensure_ascii=False), "utf-8")
    del files[catalogues.SOURCE]
    with ZipFile(into / "python.zip", "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(ZipInfo(f"{folder.name}/{name}"), data, ZIP_DEFLATED)


if __name__ == "__main__":
    _pack(*map(Path, sys.argv[1:]))
