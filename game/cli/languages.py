"""`--lang`: the language of what a command writes. Its own messages stay English."""

from argparse import ArgumentParser, ArgumentTypeError

from game.language import ENGLISH, Language, installed


def _language(code: str) -> Language:
    """Finds a language by its code. As in a browser, es-MX finds es."""
    known = {each.lower(): language for each, language in installed().items()}
    tag = code.lower().replace("_", "-")
    if language := known.get(tag) or known.get(tag.partition("-")[0]):
        return language
    raise ArgumentTypeError(f"Regnal has no language “{code}”. It has {', '.join(installed())}.")


def add_language(command: ArgumentParser) -> None:
    command.add_argument(
        "--lang",
        type=_language,
        default=ENGLISH,
        metavar="CODE",
        help="of Regnal’s own words; en unless given",
    )
