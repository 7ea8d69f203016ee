"""python -m tools.messages update [CODE] | check | compile"""

import argparse
import sys

from babel import UnknownLocaleError

from game.language.choosing import COMPILED
from tools.messages import catalogues
from tools.messages.extracting import ROOT, misuses, sources, template


def update(codes: list[str]) -> None:
    source = template()
    for folder in [catalogues.LANGUAGES / code for code in codes] or catalogues.folders():
        try:
            catalogues.update(folder, source)
        except (UnknownLocaleError, ValueError) as fault:
            sys.exit(f"“{folder.name}” is no language code that Babel knows, such as fr or pt-BR: {fault}")


def check() -> None:
    source = template()
    faults = [
        f"{path.relative_to(ROOT)}:{line}: {fault}"
        for path in sources()
        if path.suffix == ".py"
        for line, fault in misuses(path.read_text("utf-8"))
    ] + [
        f"{(folder / catalogues.SOURCE).relative_to(ROOT)} {fault}"
        for folder in catalogues.folders()
        for fault in catalogues.faults(catalogues.read(folder), source)
    ]
    if faults:
        sys.exit("\n".join(faults))


def compile_all() -> None:
    for folder in catalogues.folders():
        (folder / COMPILED).write_bytes(catalogues.compiled(catalogues.read(folder)))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.messages")
    parser.add_argument("task", choices=["update", "check", "compile"])
    parser.add_argument("codes", nargs="*", help="the languages to update or begin; by default all")
    args = parser.parse_args()
    {"update": lambda: update(args.codes), "check": check, "compile": compile_all}[args.task]()


if __name__ == "__main__":
    main()
