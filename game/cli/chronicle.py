"""`regnal chronicle`: a save's book, or its map."""

import sys
from argparse import Namespace

from game.app.sagas import relatives
from game.chronicle.formats import FORMATS
from game.cli.files import saved_and_linked
from game.table.refusal import Refusal


def chronicle(args: Namespace) -> None:
    """Of one game, with whichever others in the files are linked to it."""
    files = [saved_and_linked(path) for path in args.save]
    given = [table for saved, _ in files for table in saved]
    number = 1 if args.game is None else args.game
    if not 1 <= number <= len(given):
        raise Refusal(f"--game must be from 1 to {len(given)}, the number of games given.")
    table = given.pop(number - 1)
    others = [*given, *(other for _, linked in files for other in linked)]
    book = relatives.own_book(table) if args.format == "svg" else relatives.whole_book(table, others)
    sys.stdout.write(FORMATS[args.format].write(book))
    told = {chapter.game for chapter in book.contents}
    if args.game is None and any(other.header.id not in told for other in given):
        print(f"regnal: this is game 1 of {len(given) + 1}; --game N chooses another.", file=sys.stderr)
