"""Files named on the command line, read as the page would read them."""

import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.app.saves.soundness import checked
from game.table import archive, limits, savefile
from game.table.refusal import Refusal
from game.table.table import Table

Tables = list[Table[Any, Any]]


@dataclass
class OpenedSave:
    saved: Tables = field(default_factory=list)
    linked: Tables = field(default_factory=list)  # those that only came along
    attachments: dict[str, bytes] = field(default_factory=dict)


def contents(path: Path, limit: int) -> bytes:
    """Reads up to one byte over the limit, which is enough for a reader to refuse the file."""
    with path.open("rb") as file:
        return file.read(limit + 1)


def saved_tables(path: Path) -> Tables:
    return opened_save(path).saved


def _saves_and_attachments(path: Path) -> tuple[list[bytes], dict[str, bytes]]:
    with path.open("rb") as file:
        data = file.read(limits.FILE_BYTES + 1)
        if not data.startswith(archive.SIGNATURE):
            return [data], {}
        data += file.read(limits.ARCHIVE_BYTES + 1 - len(data))
    if len(data) > limits.ARCHIVE_BYTES:
        raise Refusal(f"This zip is over {limits.ARCHIVE_BYTES // 10**6} MB, the most that Regnal opens.")
    return archive.unpacked(data)


def opened_save(path: Path) -> OpenedSave:
    where, opened = str(path), OpenedSave()
    try:
        saves, opened.attachments = _saves_and_attachments(path)
        files = [savefile.opened(data) for data in saves]
        if not any(file.logs for file in files):
            raise Refusal("This file holds decks or settings, and no game.")
        for file in files:
            for place, lines in enumerate(file.logs):
                if len(file.logs) > 1:
                    where = f"{path}, game {place + 1}"
                (opened.linked if place in file.linked else opened.saved).append(checked(lines))
    except Refusal as refusal:
        raise Refusal(f"{where}: {refusal}") from refusal
    if any(file.assumed for file in files):
        print(f"{path}: {savefile.ASSUMPTION}", file=sys.stderr)
    return opened if opened.saved else OpenedSave(opened.linked, [], opened.attachments)
