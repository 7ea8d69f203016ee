"""Joins the app to the page's scripts."""

import json
import zipfile
from collections.abc import Mapping, Sequence
from typing import Any

from pyodide.ffi import create_proxy, to_js
from pyscript import window

from game.app.core.device import NotLoaded
from game.app.dispatcher import Dispatcher
from game.language import ENGLISH, Language, use


class PageDevice:
    """See game.app.core.device. Lists cross as lines of one string, which costs one conversion."""

    def __init__(self, scripts: Any) -> None:
        self._scripts = scripts
        self.note = scripts.note
        self.amend = scripts.amend
        self.discard = scripts.discard
        self.remove = scripts.remove
        self.restore = scripts.restore
        self.erase = scripts.erase
        self.secret = scripts.secret
        self.today = scripts.today

    def slots(self) -> list[str]:
        self._need_notes()
        return _lines(self._scripts.slots())

    def removed(self) -> list[str]:
        return _lines(self._scripts.removed())

    def need(self, slots: Sequence[str]) -> None:
        if missing := [slot for slot in slots if not self._scripts.has(slot)]:
            raise NotLoaded(*missing)

    def read(self, slot: str) -> list[str]:
        self.need([slot])
        return _lines(self._scripts.read(slot))

    def read_backup(self, slot: str) -> list[str]:
        if not self._scripts.hasBackup(slot):
            raise NotLoaded(slot)
        return _lines(self._scripts.readBackup(slot))

    def keep(self, name: str, text: str) -> None:
        # The list of decks is rewritten whole, which would drop any that are not yet known.
        if name.startswith("deck"):
            self._need_notes()
        self._scripts.keep(name, text)

    def _need_notes(self) -> None:
        if not self._scripts.known():
            raise NotLoaded

    def append(self, slot: str, first: int, lines: Sequence[str]) -> bool:
        return bool(self._scripts.append(slot, first, "\n".join(lines)))

    def rewrite(self, slot: str, records: Mapping[int, str]) -> None:
        self._scripts.rewrite(slot, json.dumps(records))


def _lines(text: str) -> list[str]:
    return text.split("\n") if text else []


def _fields_of(value: Any) -> dict[str, Any]:
    return {name: getattr(value, name) for name in value.__dataclass_fields__}


def connect() -> None:
    if (code := window.regnal.language) != ENGLISH.code:
        use(Language.in_folder(zipfile.Path("/language.zip", f"{code}/")))  # put there by interpreter.js
    dispatcher = Dispatcher(PageDevice(window.regnal.device))

    def handle(tap: str, upload: Any = None) -> Any:
        sent = json.loads(tap)
        form = {name: list(map(str, v if isinstance(v, list) else [v])) for name, v in sent["fields"].items()}
        if sent.get("pressed"):
            dispatcher.prepare(sent["do"], form)
            return None
        reply = dispatcher.handle(sent["do"], form, b"" if upload is None else upload.to_bytes())
        # Pyodide copies bytes in one go, and a string letter by letter.
        return to_js(json.dumps(reply, default=_fields_of).encode())

    window.regnal.connect(create_proxy(handle))
