"""The exported file: games, each as its log, and in a backup the tablet's own decks and settings."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from game.language import N_, _, grouped
from game.table import limits
from game.table.decoding import Decoded, decoded
from game.table.records import FORMAT, TooNew, written
from game.table.refusal import Refusal
from game.table.unwrapping import APP, CUT_OFF, MARK, saves_in

_OPENING = f'{{"app":"{APP}"'
ASSUMPTION = N_(
    "The file was not Unicode, so Regnal assumed Windows-1252. "
    "If accented letters look wrong, save it as UTF-8 and import that."
)


class NotASave(Refusal):
    def __init__(self) -> None:
        super().__init__(_("This is not a Regnal save."))


@dataclass(frozen=True, slots=True)
class SavedDeck:
    name: str
    text: str  # for the deck reader, which checks it
    chosen: bool  # for new games
    first: str = ""  # the deck before any card of it was edited; blank if none was


@dataclass(frozen=True, slots=True)
class SaveFile:
    logs: list[list[str]]  # as they would be stored; `loading.load` checks what is in them
    linked: frozenset[int]  # the places of those that came along with another game of their saga
    decks: list[SavedDeck]
    settings: list[str]  # each for the setting reader, which checks it
    assumed: bool = False  # its encoding, of which the table must be told


def write(logs: Iterable[Sequence[str]]) -> str:
    games = ",\n".join('{"log":[\n' + ",\n".join(lines) + "\n]}" for lines in logs)
    return f'{_OPENING},"format":{FORMAT},"games":[\n{games}\n]}}\n'


def read(data: bytes | str) -> list[list[str]]:
    return opened(data).logs


def opened(data: bytes | str) -> SaveFile:
    if len(data) > limits.FILE_BYTES:
        raise Refusal(
            _("This file is over {most} MB, the most that Regnal opens.", most=limits.FILE_BYTES // 10**6)
        )
    file = Decoded(data, assumed=False) if isinstance(data, str) else decoded(data)
    if isinstance(data, bytes) and not (file and MARK.search(file.text)) and _begins_as_a_save(data):
        raise Refusal(_("This save is cut off, or an editor left it in an old encoding. Export it again."))
    if file is None:
        raise NotASave
    logs: list[list[str]] = []
    linked: set[int] = set()
    decks: list[SavedDeck] = []
    settings: list[str] = []
    for document in _documents(file.text.lstrip("\ufeff")):
        save = _save(document)
        linked |= {len(logs) + place for place in save.linked}
        logs, decks, settings = logs + save.logs, decks + save.decks, settings + save.settings
    if len(logs) > limits.GAMES or not (logs or decks or settings):
        raise Refusal(
            _(
                "This file holds {size} games, and Regnal opens 1 to {most}.",
                size=grouped(len(logs)),
                most=limits.GAMES,
            )
        )
    return SaveFile(logs, frozenset(linked), decks, settings, file.assumed)


def _begins_as_a_save(data: bytes) -> bool:
    return bool(MARK.search(data[:400].replace(b"\0", b"").decode("ascii", "ignore")))


def _save(document: dict[str, Any]) -> SaveFile:
    version, games, decks = document.get("format"), document.get("games"), document.get("decks", [])
    if type(version) is int and version > FORMAT:
        raise TooNew
    if type(version) is not int or version < 1 or not isinstance(games, list):
        raise Refusal(_("This save is damaged: the part that lists its games cannot be read."))
    most = limits.DECKS + limits.OWN_GAMES
    if not isinstance(decks, list) or len(decks) > most:
        raise Refusal(_("This save is damaged: its decks are not a list of at most {most}.", most=most))
    if not isinstance(settings := document.get("settings", []), list) or len(settings) > limits.SETTINGS:
        raise Refusal(
            _("This save is damaged: its worlds are not a list of at most {most}.", most=limits.SETTINGS)
        )
    logs = [_log(game) for game in games]
    linked = frozenset(place for place, game in enumerate(games) if game.get("linked") is True)
    return SaveFile(logs, linked, [_deck(deck) for deck in decks], list(map(written, settings)))


def _deck(saved: object) -> SavedDeck:
    if not isinstance(saved, dict) or not isinstance(name := saved.get("name"), str):
        raise Refusal(_("This save is damaged: a deck in it has no name."))
    first = written(saved["first"]) if "first" in saved else ""
    return SavedDeck(name, written(saved.get("deck", {})), saved.get("chosen") is True, first)


def _log(game: object) -> list[str]:
    log = game.get("log") if isinstance(game, dict) else None
    if not isinstance(log, list):
        raise Refusal(_("This save is damaged: a game in it has none of its steps."))
    # A record that was already unreadable when it was exported travels as a string.
    return [written(record) for record in log[: limits.RECORDS + 1]]


def _documents(text: str) -> list[dict[str, Any]]:
    if not text.strip():
        raise Refusal(_("This file is empty."))
    if not MARK.search(text):
        if re.search(f"[“”„]app[“”]: ?[“”„]{APP}", text):
            raise Refusal(_("A program has curled this save’s quotation marks. Have it sent as a file."))
        raise Refusal(str(CUT_OFF)) if _OPENING.startswith(re.sub(r"\s", "", text[:200])) else NotASave()
    if text.count('"v"') > limits.RECORDS:
        raise Refusal(
            _("This file has over {most} records, the most that Regnal opens.", most=grouped(limits.RECORDS))
        )
    # `loading` checks each game, but parsing so many steps first would keep the table waiting.
    if text.count('"play":') > limits.PLAY_STEPS * max(1, text.count('"log":')):
        raise Refusal(
            _(
                "This save has over {most} steps of play, the most that Regnal opens.",
                most=grouped(limits.PLAY_STEPS),
            )
        )
    documents = list(saves_in(text))
    if not documents:
        raise NotASave
    # A reply may quote the save that it also holds.
    return [each for place, each in enumerate(documents) if each not in documents[:place]]
