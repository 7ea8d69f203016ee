"""A save with its attachments: a zip of the save's JSON and one file for each recording or photo.

assets/scripts/storage/archive.js writes it, and reads it for the page.
"""

import re
from io import BytesIO
from pathlib import PureWindowsPath
from zipfile import BadZipFile, ZipFile
from zlib import error as Inflating

from game.language import _, grouped
from game.table import limits
from game.table.attachments import FILE
from game.table.refusal import Refusal

SIGNATURE = b"PK\3\4"


def unpacked(data: bytes) -> tuple[list[bytes], dict[str, bytes]]:
    """Its saves, and its attachments by name. Anything else in it is passed over."""
    saves, voices, room = [], {}, limits.ARCHIVE_BYTES
    try:
        with ZipFile(BytesIO(data)) as archive:
            if len(archive.infolist()) > limits.ARCHIVE_FILES:
                raise Refusal(
                    _(
                        "This zip has over {most} files, the most that Regnal opens.",
                        most=grouped(limits.ARCHIVE_FILES),
                    )
                )
            for entry in archive.infolist():
                name = PureWindowsPath(entry.filename).name  # which takes either slash
                is_save = name.lower().endswith(".json") and not name.startswith(".")
                if not (is_save or re.fullmatch(FILE, name)):
                    continue
                most = limits.FILE_BYTES if is_save else limits.VOICE_BYTES
                if entry.file_size > most:
                    raise Refusal(
                        _(
                            "“{name}” in this zip unpacks to over {most} MB, the most that it may.",
                            name=name,
                            most=most // 10**6,
                        )
                    )
                if (room := room - entry.file_size) < 0:
                    raise Refusal(
                        _(
                            "This zip unpacks to over {most} MB, the most that it may.",
                            most=limits.ARCHIVE_BYTES // 10**6,
                        )
                    )
                if is_save:
                    saves.append(archive.read(entry))
                else:
                    voices[name] = archive.read(entry)
    except (BadZipFile, Inflating, EOFError, NotImplementedError, RuntimeError, ValueError) as fault:
        raise Refusal(_("This zip is cut off, damaged or locked with a password.")) from fault
    if not saves:
        raise Refusal(_("This zip holds no Regnal save."))
    return saves, voices
