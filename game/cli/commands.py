"""Reads the command line. Bad input is one line on stderr and exit status 2."""

import io
import json
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from game import VERSION
from game.app.games import GAMES, box_of, boxed
from game.chronicle.formats import FORMATS
from game.cli import deck, setting
from game.cli.chronicle import chronicle
from game.cli.files import saved_tables
from game.cli.languages import add_language
from game.cli.simulate import simulate
from game.table.refusal import Refusal


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal(message)


def _serve(args: Namespace) -> None:
    from game.cli.serve import serve

    serve(args.host, args.port)


def _ledger(args: Namespace) -> None:
    for table in [table for path in args.save for table in saved_tables(path)]:
        print(json.dumps(box_of(table.header.game).ledger(table)))


def _parser() -> ArgumentParser:
    titles = " and ".join(lid.title for lid in boxed().values())
    parser = _Parser(prog="regnal", description=f"{titles} on one tablet.")
    parser.add_argument("--version", action="version", version=f"regnal {VERSION}")
    commands = parser.add_subparsers(
        dest="command", required=True, metavar="{serve,simulate,ledger,chronicle,deck,setting}"
    )

    command = commands.add_parser("serve", help="serve the built site")
    command.add_argument("--port", type=int, default=8000, metavar="N", help="8000 unless given")
    command.add_argument(
        "--host", default="127.0.0.1", metavar="H", help="0.0.0.0 lets a tablet on this network in"
    )
    command.set_defaults(run=_serve)

    command = commands.add_parser("simulate", help="let random players play whole games")
    command.add_argument("game", choices=list(GAMES))
    command.add_argument("--players", type=int, required=True, metavar="N", help="how many seats")
    command.add_argument("--games", type=int, default=1, metavar="K", help="how many games to play")
    command.add_argument("--seed", help="the same seed gives the same games")
    command.add_argument(
        "--option", action="append", default=[], metavar="NAME=VALUE", help="a table option; repeatable"
    )
    command.add_argument("--json", action="store_true", help="print one ledger a line")
    command.add_argument("--saves", type=Path, metavar="DIR", help="also write each game's save here")
    command.set_defaults(run=simulate)

    command = commands.add_parser("ledger", help="print a save's ledger as JSON, one line a game")
    command.add_argument("save", type=Path, nargs="+")
    command.set_defaults(run=_ledger)

    command = commands.add_parser("chronicle", help="print a save's book, or its map")
    command.add_argument("save", type=Path, nargs="+", help="linked games in these files make one book")
    command.add_argument("--format", choices=list(FORMATS), default="html")
    command.add_argument(
        "--edition",
        choices=["reading", "full"],
        default="reading",
        help="of the book: the story alone, or with every prompt, card and figure",
    )
    command.add_argument("--game", type=int, metavar="N", help="which game, of several given")
    command.add_argument("--year", type=int, metavar="N", help="a map as it stood then")
    command.add_argument("--no-labels", action="store_true", help="a map without its names")
    command.add_argument("--no-voices", action="store_true", help="leave out a zip’s recordings")
    add_language(command)
    command.set_defaults(run=chronicle)

    deck.add_commands(commands.add_parser("deck", help="export a deck, or check an edited one"))
    setting.add_commands(commands.add_parser("setting", help="list or export settings, or check one"))
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Players write in any script, whatever the console's locale; and a CSV has its own line ends.
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")
    try:
        args = _parser().parse_args(argv)
        args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as fault:
        return _refuse(f"{fault.filename}: {fault.strerror}" if fault.filename else str(fault))
    except Refusal as refusal:
        return _refuse(str(refusal))
    except KeyboardInterrupt:
        return 130
    return 0


def _refuse(message: str) -> int:
    print("regnal:", *message.split(), file=sys.stderr)
    return 2
