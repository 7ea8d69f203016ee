"""What the page shows before Python has started, drawn by the app itself on a tablet that holds nothing."""

import json
from dataclasses import asdict
from typing import Any, cast

from game.app.core.device import Device
from game.app.dispatcher import Dispatcher
from game.app.games import GAMES
from game.app.panels.home import home


class _EmptyDevice:
    def __init__(self) -> None:
        self._notes: dict[str, str] = {}
        self.keep = self.amend = self._notes.__setitem__

    def note(self, name: str) -> str:
        return self._notes.get(name, "")

    def slots(self) -> list[str]:
        return []

    def append(self, *records: object) -> bool:
        return True

    def secret(self) -> str:
        return "0" * 32

    def today(self) -> str:
        return "2000-01-01"


def _play_now(game: str) -> dict[str, Any]:
    reply = Dispatcher(cast(Device, _EmptyDevice())).handle("new", {"game": [game], "quick": ["yes"]})
    assert reply.page, reply.fault
    return asdict(reply.page)


def first_paint() -> dict[str, Any]:
    """Home, and the first page of each game's Play now, in the language that is being spoken."""
    return {"home": str(home()), "early": {name: _play_now(name) for name, lid in GAMES.items() if lid.quick}}


if __name__ == "__main__":
    print(json.dumps(first_paint()))
