"""Files named on the command line, read as the page would read them."""

import sys
from pathlib import Path
from typing import Any

from game.app.saves.soundness import checked
from game.table import limits, savefile
from game.table.refusal import Refusal
from game.table.table import Table

Tables = list[Table[Any, Any]]


def contents(path: Path, limit: int) -> bytes:
    """One byte over the limit is enough for its reader to refuse it."""
    with path.open("rb") as file:
        return file.read(limit + 1)


def saved_tables(path: Path) -> Tables:
    """The games that were exported, without those that only came along."""
    return saved_and_linked(path)[0]


def saved_and_linked(path: Path) -> tuple[Tables, Tables]:
    where = str(path)
    saved: Tables = []
    linked: Tables = []
    try:
        file = savefile.opened(contents(path, limits.FILE_BYTES))
        if not file.logs:
            raise Refusal("This file holds decks, and no game.")
        for place, lines in enumerate(file.logs):
            if len(file.logs) > 1:
                where = f"{path}, game {place + 1}"
            (linked if place in file.linked else saved).append(checked(lines))
    except Refusal as refusal:
        raise Refusal(f"{where}: {refusal}") from refusal
    if file.assumed:
        print(f"{path}: {savefile.ASSUMPTION}", file=sys.stderr)
    return (saved, linked) if saved else (linked, [])
