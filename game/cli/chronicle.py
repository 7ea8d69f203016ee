"""`regnal chronicle`: a save's book, its vault, or its map."""

import sys
from argparse import Namespace
from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterable, Mapping
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from game.app.games import rules_of
from game.app.sagas import relatives
from game.chronicle.formats import FORMATS, ZIP
from game.chronicle.pieces import Piece, Wishes
from game.cli.files import opened_save
from game.language import ENGLISH, speaking
from game.table.attachments import is_photo
from game.table.loading import load
from game.table.refusal import Refusal


def _text(piece: Piece, attachments: Mapping[str, bytes]) -> str:
    file = piece.recording or piece.photo
    return b64encode(attachments[file]).decode() if file else piece.text


def _zipped(pieces: Iterable[Piece], attachments: Mapping[str, bytes]) -> bytes:
    contents: dict[str, bytes] = defaultdict(bytes)
    for piece in pieces:
        contents[piece.path] += (
            attachments[piece.recording] if piece.recording else _text(piece, attachments).encode()
        )
    with ZipFile(data := BytesIO(), "w") as archive:
        for path, content in contents.items():
            entry = ZipInfo(path)
            # An ordinary Unix file, even on Windows: `unzip` garbles the names of MS-DOS's.
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, content, ZIP_DEFLATED)
    return data.getvalue()


def chronicle(args: Namespace) -> None:
    """Prints the book of one game, together with any others in the files that are linked to it."""
    written = FORMATS[args.format]
    if written.type == ZIP and sys.stdout.isatty():
        raise Refusal("A vault is a zip, so send it to a file: add “> vault.zip”.")
    files = [opened_save(path) for path in args.save]
    given = [table for file in files for table in file.saved]
    number = 1 if args.game is None else args.game
    if not 1 <= number <= len(given):
        raise Refusal(f"--game must be from 1 to {len(given)}, the number of games given.")
    table = given.pop(number - 1)
    others = [*given, *(other for file in files for other in file.linked)]
    attachments = {name: data for file in files for name, data in file.attachments.items()}
    photos = frozenset(filter(is_photo, attachments))
    voices = frozenset() if args.no_voices else frozenset(attachments) - photos
    with speaking(args.lang):
        if args.lang is not ENGLISH:
            # They were opened in English, for any refusal, and so hold their settings in English.
            table, *others = (load(each.lines, rules_of) for each in (table, *others))
        book = relatives.whole_book(table, others) if written.of_saga else relatives.own_book(table)
        wishes = Wishes(voices, args.year, not args.no_labels, edition=args.edition, photos=photos)
        pieces = list(written.pieces(book, wishes))
    if written.type == ZIP:
        sys.stdout.buffer.write(_zipped(pieces, attachments))
    else:
        sys.stdout.writelines(_text(piece, attachments) for piece in pieces)
    missing = {each.file for words in book.passages() for each in words.recordings} - voices
    if missing and args.format in ("html", "vault") and not args.no_voices:
        print(f"regnal: the files given lack {len(missing)} of the book’s recordings.", file=sys.stderr)
    if unseen := written.photos_in(book) - photos:
        print(f"regnal: the files given lack {len(unseen)} of the map’s photos.", file=sys.stderr)
    told = {chapter.game for chapter in book.contents}
    if args.game is None and any(other.header.id not in told for other in given):
        print(f"regnal: this is game 1 of {len(given) + 1}; --game N chooses another.", file=sys.stderr)
