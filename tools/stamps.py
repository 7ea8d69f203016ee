"""Copies the art of the icons that the catalogue names from npm's game-icons into game/atlas/stamps.json."""

import json
import re
from pathlib import Path

from game.atlas.stamping.catalogue import AUTHORS
from game.atlas.stamping.stamps import CATALOGUE

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ROOT / "node_modules/@iconify-json/game-icons/icons.json"
TARGET = ROOT / "game/atlas/stamps.json"


def main() -> None:
    icons = json.loads(SOURCE.read_text(encoding="utf-8"))["icons"]
    art = {}
    for entry in CATALOGUE.values():
        if entry.author in AUTHORS:
            body = icons.get(entry.id, {}).get("body", "")
            if not (shape := re.fullmatch(r'<path fill="currentColor" d="([-\w., ]+)"/>', body)):
                raise SystemExit(f"game-icons has no icon of one plain path named {entry.id}")
            art[entry.id] = shape[1]
    TARGET.write_text(json.dumps(art, separators=(",", ":")), encoding="utf-8")


if __name__ == "__main__":
    main()
