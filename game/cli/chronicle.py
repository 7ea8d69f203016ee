"""`regnal chronicle`: a save's book, or its map."""

import sys
from argparse import Namespace

from game.app import kin
from game.chronicle.formats import FORMATS
from game.cli.files import saved_tables
from game.table.refusal import Refusal


def chronicle(args: Namespace) -> None:
    """Of one game, with whichever others in the files are linked to it."""
    tables = [table for path in args.save for table in saved_tables(path)]
    if not 1 <= args.game <= len(tables):
        raise Refusal(f"--game must be from 1 to {len(tables)}, the number of games given.")
    table = tables.pop(args.game - 1)
    book = kin.own_book(table) if args.format == "svg" else kin.whole_book(table, tables)
    sys.stdout.write(FORMATS[args.format].write(book))
