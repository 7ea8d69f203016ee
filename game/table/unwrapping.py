"""Finds the saves in a text, whatever greeting, quoting, fence or signature a message has round them."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from game.language import N_, _
from game.table import limits
from game.table.nesting import too_deep
from game.table.refusal import Refusal

APP = "regnal"
MARK = re.compile(rf'"app"\s*:\s*"{APP}"')
CUT_OFF = N_("This save is cut off: the end of the file is missing. Copy or export it again.")
_OBJECT = re.compile(r'\{\s*"')
_QUOTING = re.compile(r"^(?:[ \t]*>)+", re.MULTILINE)
_MOST = 20  # saves in one text, and openings tried for each


def saves_in(text: str) -> Iterator[dict[str, Any]]:
    text, end = _QUOTING.sub("", text) if ">" in text else text, 0
    for _try in range(_MOST + 1):
        if not (mark := MARK.search(text, end)):
            return
        document, end = _around(text, end, mark)
        # With nothing else in it, it is only a mention.
        if len(document) > 1:
            yield document
    raise Refusal(_("This text holds over {most} saves. Import fewer at a time.", most=_MOST))


def _around(text: str, after: int, mark: re.Match[str]) -> tuple[dict[str, Any], int]:
    """The object that holds the mark, and where it ends."""
    before = text[after : mark.start()].rstrip()
    # An editor may have put other keys first.
    openings = (found.start() for found in islice(_OBJECT.finditer(text, after, mark.end()), _MOST))
    fault = None
    for start in [after + len(before) - 1] if before.endswith("{") else openings:
        last = text.rfind("}", start) + 1 or len(text.rstrip())
        if too_deep(text[start:last]):
            raise Refusal(
                _("This file is nested more than {most} levels deep, which no save is.", most=limits.NESTING)
            )
        try:
            document, end = json.JSONDecoder().raw_decode(text[:last], start)
        except json.JSONDecodeError as found:
            fault = found if fault is None or found.pos > fault.pos else fault
        except ValueError as found:
            raise Refusal(_("This save is damaged: it holds a number too long to read.")) from found
        else:
            if document.get("app") == APP:
                return document, end
    if fault:
        raise Refusal(_in_words(fault)) from fault
    if text[mark.end() :].lstrip().startswith(","):
        raise Refusal(_("This save is cut off: its beginning is missing. Copy or export it again."))
    return {}, mark.end()


def _in_words(fault: json.JSONDecodeError) -> str:
    if fault.msg.startswith("Unterminated") or re.fullmatch(r"[\w\\.+-]*", fault.doc[fault.pos :]):
        return str(CUT_OFF)
    if fault.doc[fault.pos] in "\r\n":
        return _(
            "This save is damaged at line {line}, column {column}: a line is broken in two, as mail "
            "programs do. Have it sent as an attached file.",
            line=fault.lineno,
            column=fault.colno,
        )
    return _(
        "This save is damaged at line {line}, column {column}: something there was changed or lost. "
        "Copy or export it again.",
        line=fault.lineno,
        column=fault.colno,
    )
