"""Joins the app to the page's scripts."""

import json
from collections.abc import Sequence
from typing import Any

from pyodide.ffi import create_proxy, to_js
from pyscript import window

from game.app.app import App


class PageDevice:
    """See game.app.device. Lists cross as lines of one string, which costs one conversion."""

    def __init__(self, scripts: Any) -> None:
        self._scripts = scripts
        self.note = scripts.note
        self.keep = scripts.keep
        self.discard = scripts.discard
        self.remove = scripts.remove
        self.restore = scripts.restore
        self.secret = scripts.secret
        self.today = scripts.today

    def slots(self) -> list[str]:
        return _lines(self._scripts.slots())

    def read(self, slot: str) -> list[str]:
        return _lines(self._scripts.read(slot))

    def read_backup(self, slot: str) -> list[str]:
        return _lines(self._scripts.readBackup(slot))

    def append(self, slot: str, first: int, lines: Sequence[str]) -> bool:
        return bool(self._scripts.append(slot, first, "\n".join(lines)))


def _lines(text: str) -> list[str]:
    return text.split("\n") if text else []


def _fields_of(value: Any) -> dict[str, Any]:
    return {name: getattr(value, name) for name in value.__slots__}


def connect() -> None:
    app = App(PageDevice(window.regnal.device))

    def handle(tap: str, upload: Any = None) -> Any:
        sent = json.loads(tap)
        form = {name: list(map(str, v if isinstance(v, list) else [v])) for name, v in sent["fields"].items()}
        if sent.get("pressed"):
            app.prepare(sent["do"], form)
            return None
        reply = app.handle(sent["do"], form, b"" if upload is None else upload.to_bytes())
        # Pyodide copies bytes in one go, and a string letter by letter.
        return to_js(json.dumps(reply, default=_fields_of).encode())

    window.regnal.connect(create_proxy(handle))
