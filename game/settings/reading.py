"""Reads a setting's file, or reports everything that is wrong with it."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from game.decks.hand_edits import strict
from game.decks.problems import Problem, quoted
from game.language import N_, _, grouped
from game.settings import limits
from game.settings.built_in import ANY, built_in
from game.settings.checking import Checker, Needs
from game.settings.document import KIND, MARK, NO_ID, VERSION, compact, document_of, setting_of
from game.table.decoding import Decoded, decoded
from game.table.nesting import too_deep
from game.table.refusal import Refusal
from game.table.setting import Setting

ASSUMPTION = N_(
    "The file was not Unicode, so Regnal assumed Windows-1252. "
    "If accented letters look wrong, save it as UTF-8 and import that."
)
_MARKED = re.compile(rf'"{MARK}"\s*:\s*"{KIND}"')
_NOT_ONE = N_('This is not a Regnal setting, which is a JSON file that holds "regnal": "setting".')


class BadSetting(Refusal):
    def __init__(self, problems: str | Iterable[Problem]) -> None:
        found = [Problem(problems)] if isinstance(problems, str) else list(problems)
        if (more := len(found) - limits.PROBLEMS) > 0:
            found[limits.PROBLEMS :] = [Problem(_("And {more} more.", more=grouped(more)))]
        self.problems = tuple(found)
        super().__init__(" ".join(map(str, found)))


class NotASetting(BadSetting):
    pass


class SettingFile(NamedTuple):
    setting: Setting
    assumed: bool  # the encoding had to be guessed, and the table must be told


def read(data: bytes | str, games: Mapping[str, Needs]) -> SettingFile:
    if len(data) > limits.FILE_BYTES:
        raise NotASetting(
            _("This file is over {most} MB, far more than a setting.", most=limits.FILE_BYTES // 10**6)
        )
    file = Decoded(data, assumed=False) if isinstance(data, str) else decoded(data)
    if file is None:
        raise NotASetting(_("This is not a text file, or is in an old encoding. Save it as UTF-8."))
    document, twice = _parsed(file.text.lstrip("\ufeff").rstrip("\x00\x1a"))
    if type(version := document.get("version", VERSION)) is int and version > VERSION:
        raise BadSetting(_("This setting is from a newer Regnal. Update, and import it again."))
    checker = Checker(games)
    sound = checker.document(document)
    if twice or checker.problems:
        raise BadSetting([*twice, *checker.problems])
    setting = setting_of({"id": NO_ID, **sound}, built_in(sound.get("like", ANY)))
    if (size := len(compact(document_of(setting, built_in(setting.like or ANY))))) > limits.STORED_CHARACTERS:
        raise BadSetting(
            _(
                "This takes {size} characters, and {most} is the most.",
                size=grouped(size),
                most=grouped(limits.STORED_CHARACTERS),
            )
        )
    return SettingFile(setting, file.assumed)


def _parsed(text: str) -> tuple[dict[str, Any], list[Problem]]:
    """Returns the JSON object and any doubled keys. Words round it are skipped, as in a pasted message."""
    if not text.strip():
        raise NotASetting(_("This file is empty."))
    if not _MARKED.search(text):
        curled = re.search(f"[“”„]{MARK}[“”]", text)
        raise NotASetting(
            _("A program has curled its quotation marks. Have it sent as a file.")
            if curled
            else str(_NOT_ONE)
        )
    if too_deep(text):
        raise BadSetting(_("Its brackets are nested far deeper than a setting’s."))
    twice: list[Problem] = []

    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        repeated = (key for key, times in Counter(key for key, _value in pairs).items() if times > 1)
        twice.extend(Problem(_("This is given twice. Keep one of them."), quoted(key)) for key in repeated)
        return dict(pairs)

    start = max(0, text.find("{"))
    text = text[:start] + strict(text[start:])
    try:
        document, end = json.JSONDecoder(object_pairs_hook=unique).raw_decode(text, start)
    except json.JSONDecodeError as fault:
        cut = fault.pos >= len(text.rstrip()) or fault.msg.startswith("Unterminated")
        what = (
            _("The file is cut off.")
            if cut
            else _("Look here for a stray or missing comma, bracket or quote.")
        )
        raise BadSetting(
            [Problem(what, _("Line {line}, column {column}", line=fault.lineno, column=fault.colno))]
        ) from fault
    except ValueError as fault:
        raise BadSetting(_("A number in it is far too long.")) from fault
    if not isinstance(document, dict) or document.get(MARK) != KIND:
        raise NotASetting(str(_NOT_ONE))
    if _MARKED.search(text, end):
        raise BadSetting(_("This holds more than one setting. Import them one at a time."))
    return document, twice
