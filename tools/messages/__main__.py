"""python -m tools.messages {update,check,compile} [CODE ...]"""

import argparse
import sys
from pathlib import Path

from babel import UnknownLocaleError

from game.language.choosing import COMPILED
from tools.messages import catalogues
from tools.messages.extracting import ROOT, misuses, sources, template


def update(folders: list[Path]) -> None:
    source = template()
    for folder in folders:
        try:
            catalogues.update(folder, source)
        except (UnknownLocaleError, ValueError) as fault:
            sys.exit(f"“{folder.name}” is no language code that Babel knows, such as fr or pt-BR: {fault}")


def check(folders: list[Path]) -> None:
    source = template()
    faults = [
        f"{path.relative_to(ROOT)}:{line}: {fault}"
        for path in sources()
        if path.suffix == ".py"
        for line, fault in misuses(path.read_text("utf-8"))
    ] + [
        f"{(folder / catalogues.SOURCE).relative_to(ROOT)} {fault}"
        for folder in folders
        for fault in catalogues.faults(catalogues.read(folder), source)
    ]
    if faults:
        sys.exit("\n".join(faults))


def compile_(folders: list[Path]) -> None:
    for folder in folders:
        (folder / COMPILED).write_bytes(catalogues.compiled(catalogues.read(folder)))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.messages")
    parser.add_argument("task", choices=["update", "check", "compile"])
    parser.add_argument("codes", nargs="*", help="which languages; by default all")
    args = parser.parse_args()
    folders = [catalogues.LANGUAGES / code for code in args.codes] or catalogues.folders()
    {"update": update, "check": check, "compile": compile_}[args.task](folders)


if __name__ == "__main__":
    main()
