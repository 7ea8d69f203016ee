"""`regnal deck`: exports a built-in deck, or checks a table's own."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.app.decks.own_decks import layout_of, read_deck
from game.app.games import GAMES, rules_of
from game.cli.files import contents
from game.cli.languages import add_language
from game.decks import files, limits
from game.decks.guess import ASSUMPTION, HOW_TO_SAVE
from game.decks.partial import changed_places
from game.decks.remarks import how_much_changes
from game.language import speaking
from game.table.refusal import Refusal


def add_commands(parser: ArgumentParser) -> None:
    commands = parser.add_subparsers(dest="deck_command", metavar="{export,check}", required=True)

    command = commands.add_parser("export", help="print the built-in deck, ready to edit")
    command.add_argument("game", choices=list(GAMES))
    command.add_argument("--format", choices=list(files.FORMATS), default="csv")
    add_language(command)
    command.set_defaults(run=_export)

    command = commands.add_parser(
        "check", help="read a deck or an own game as the page would, and print it as JSON"
    )
    command.add_argument("file", type=Path)
    command.set_defaults(run=_check)


def _export(args: Namespace) -> None:
    layout = layout_of(args.game)
    with speaking(args.lang):
        sys.stdout.write(files.write(layout, rules_of(args.game).built_in_deck(), args.format))


def _check(args: Namespace) -> None:
    try:
        layout, deck, samples, remarks = read_deck(contents(args.file, limits.FILE_BYTES))
    except Refusal as refusal:
        raise Refusal(f"{args.file}: {refusal}") from refusal
    if samples:
        shown = (f"  {sample.where}: {sample.words}" for sample in samples)
        advice = f"If any letter is wrong, save the file as UTF-8. {HOW_TO_SAVE}"
        print(f"{args.file}: {ASSUMPTION} It reads:", *shown, advice, sep="\n", file=sys.stderr)
    if layout.whole:
        if remarks:
            print(f"{args.file}:", *remarks, file=sys.stderr)
    elif remarks or changed_places(layout, deck):
        print(f"{args.file}:", how_much_changes(layout, deck), *remarks, file=sys.stderr)
    sys.stdout.write(files.write(layout, deck, "json"))
