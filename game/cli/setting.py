"""`regnal setting`: lists and exports the built-in settings, or checks a table's own."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.app.worlds.own_settings import read_setting
from game.cli.files import contents
from game.cli.languages import add_language
from game.language import speaking
from game.settings import document, limits
from game.settings.built_in import IDS, built_in
from game.settings.reading import ASSUMPTION
from game.table.refusal import Refusal


def add_commands(parser: ArgumentParser) -> None:
    commands = parser.add_subparsers(dest="setting_command", metavar="{list,export,check}", required=True)
    command = commands.add_parser("list", help="print the built-in settings’ ids")
    command.set_defaults(run=lambda args: print(*IDS, sep="\n"))

    command = commands.add_parser("export", help="print a built-in setting, ready to edit")
    command.add_argument("id")
    add_language(command)
    command.set_defaults(run=_export)

    command = commands.add_parser("check", help="read a setting as the page would, and print it")
    command.add_argument("file", type=Path)
    command.set_defaults(run=_check)


def _export(args: Namespace) -> None:
    built_in(args.id)  # An unknown id is refused in English.
    with speaking(args.lang):
        sys.stdout.write(document.write(built_in(args.id)))


def _check(args: Namespace) -> None:
    try:
        setting, assumed = read_setting(contents(args.file, limits.FILE_BYTES))
    except Refusal as refusal:
        raise Refusal(f"{args.file}: {refusal}") from refusal
    if assumed:
        print(f"{args.file}: {ASSUMPTION}", file=sys.stderr)
    sys.stdout.write(document.write(setting))
