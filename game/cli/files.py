"""Files named on the command line, read as the page would read them."""

from pathlib import Path
from typing import Any

from game.app.trial import checked
from game.table import limits, savefile
from game.table.refusal import Refusal
from game.table.table import Table


def contents(path: Path, limit: int) -> bytes:
    """One byte over the limit is enough for its reader to refuse it."""
    with path.open("rb") as file:
        return file.read(limit + 1)


def saved_tables(path: Path) -> list[Table[Any, Any]]:
    try:
        return [checked(lines) for lines in savefile.read(contents(path, limits.FILE_BYTES))]
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal}") from refusal
