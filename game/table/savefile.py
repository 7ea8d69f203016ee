"""The exported file: one game or many, each as its log, and in a backup the tablet's own decks."""

import codecs
import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.table import limits
from game.table.nesting import too_deep
from game.table.records import FORMAT, TooNew, written
from game.table.refusal import Refusal

APP = "regnal"
_OPENING = f'{{"app":"{APP}"'
_CUT_OFF = "This save is cut off: the end of the file is missing. Copy or export it again."


class NotASave(Refusal):
    def __init__(self) -> None:
        super().__init__("This is not a Regnal save.")


@dataclass(frozen=True, slots=True)
class SavedDeck:
    name: str
    text: str  # for the deck reader, which checks it
    chosen: bool  # for new games


@dataclass(frozen=True, slots=True)
class SaveFile:
    logs: list[list[str]]  # as they would be stored; `loading.load` checks what is in them
    linked: frozenset[int]  # the places of those that came along with another game of their saga
    decks: list[SavedDeck]


def write(logs: Iterable[Sequence[str]]) -> str:
    games = ",\n".join('{"log":[\n' + ",\n".join(lines) + "\n]}" for lines in logs)
    return f'{_OPENING},"format":{FORMAT},"games":[\n{games}\n]}}\n'


def read(data: bytes) -> list[list[str]]:
    return opened(data).logs


def opened(data: bytes) -> SaveFile:
    if len(data) > limits.FILE_BYTES:
        raise Refusal(f"This file is over {limits.FILE_BYTES // 10**6} MB, the most that Regnal opens.")
    document = _parsed(_text(data))
    if not isinstance(document, dict) or document.get("app") != APP:
        raise NotASave
    version, games, decks = document.get("format"), document.get("games"), document.get("decks", [])
    if type(version) is int and version > FORMAT:
        raise TooNew
    if type(version) is not int or version < 1 or not isinstance(games, list):
        raise Refusal("This save is damaged: its format version or its list of games cannot be read.")
    if not isinstance(decks, list) or len(decks) > limits.DECKS:
        raise Refusal(f"This save is damaged: its decks are not a list of at most {limits.DECKS}.")
    if len(games) > limits.GAMES or not (games or decks):
        raise Refusal(f"This file holds {len(games):,} games, and Regnal opens 1 to {limits.GAMES}.")
    logs = [_log(game) for game in games]
    linked = frozenset(place for place, game in enumerate(games) if game.get("linked") is True)
    return SaveFile(logs, linked, [_deck(deck) for deck in decks])


def _deck(saved: object) -> SavedDeck:
    if not isinstance(saved, dict) or not isinstance(name := saved.get("name"), str):
        raise Refusal("This save is damaged: a deck in it has no name.")
    return SavedDeck(name, written(saved.get("deck", {})), saved.get("chosen") is True)


def _log(game: object) -> list[str]:
    log = game.get("log") if isinstance(game, dict) else None
    if not isinstance(log, list):
        raise Refusal("This save is damaged: a game in it has no log.")
    # A record that was already unreadable when it was exported travels as a string.
    return [written(record) for record in log[: limits.RECORDS + 1]]


def _text(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        # Not final: a file cut in the middle of a character is still only cut off.
        return codecs.getincrementaldecoder(encoding)().decode(data).lstrip("\ufeff")
    except UnicodeError:
        # What an old Windows editor makes of letters typed into a save.
        return data.decode("cp1252", "replace")


def _unwrapped(text: str) -> str:
    """Without the greeting, signature or code fence that a pasted message has round the save."""
    start, end = text.find("{"), text.rfind("}") + 1
    if not 0 <= start < end or "[" in text[:start]:
        return text.rstrip()
    return "\n" * text.count("\n", 0, start) + text[start:end]


def _parsed(text: str) -> object:
    if not text.strip():
        raise Refusal("This file is empty.")
    if not re.search(rf'"app"\s*:\s*"{APP}"', text):
        raise Refusal(_CUT_OFF) if _OPENING.startswith(re.sub(r"\s", "", text[:200])) else NotASave()
    if text.count('"v"') > limits.RECORDS:
        raise Refusal(f"This file has over {limits.RECORDS:,} records, the most that Regnal opens.")
    # `loading` checks each game, but parsing so many steps first would keep the table waiting.
    if text.count('"play":') > limits.PLAY_STEPS * max(1, text.count('"log":')):
        raise Refusal(f"This save has over {limits.PLAY_STEPS:,} steps of play, the most that Regnal opens.")
    if too_deep(text):
        raise Refusal(f"This file is nested more than {limits.NESTING} levels deep, which no save is.")
    try:
        return json.loads(_unwrapped(text))
    except json.JSONDecodeError as fault:
        half_a_word = fault.msg != "Extra data" and re.fullmatch(r"[\w\\.+-]*", fault.doc[fault.pos :])
        if half_a_word or fault.msg.startswith("Unterminated"):
            raise Refusal(_CUT_OFF) from fault
        raise Refusal(f"This save is damaged at line {fault.lineno}, column {fault.colno}.") from fault
    except ValueError as fault:
        raise Refusal("This save is damaged: it holds a number too long to read.") from fault
