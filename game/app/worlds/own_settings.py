"""The settings that were made on this tablet, or imported to it."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING

from game.app.core.device import Device
from game.app.games import GAMES, box_of
from game.language import ENGLISH, _, grouped, ngettext, speaking
from game.settings import limits as setting_limits
from game.settings.built_in import ANY, IDS, built_in, built_ins
from game.settings.document import setting_of
from game.table import limits
from game.table.refusal import Refusal
from game.table.setting import Setting

if TYPE_CHECKING:
    from game.settings.checking import Needs
    from game.settings.reading import SettingFile


def needs() -> dict[str, "Needs"]:
    from game.settings.checking import Needs  # Not needed at the start, which it would slow.

    return {game: Needs(box.lists, box.deck) for game in GAMES if (box := box_of(game)).lists}


def read_setting(data: bytes | str) -> "SettingFile":
    from game.settings.reading import read

    return read(data, needs())


@lru_cache(maxsize=limits.SETTINGS)
def _as_stored(text: str) -> Setting | None:
    """It was checked when it was kept, and is again when a game takes it up."""
    with speaking(ENGLISH), suppress(ValueError, LookupError, TypeError, AttributeError, Refusal):
        document = json.loads(text)
        return setting_of(document, built_in(document.get("like", ANY)))
    return None


def _from_backup(text: str) -> Setting:
    """A backup has it as it was stored."""
    with speaking(ENGLISH), suppress(Refusal):
        return read_setting(text).setting
    return read_setting(text).setting  # for the refusal, in the table's language


def _alike(one: Setting, other: Setting) -> bool:
    return replace(one, id="", like="") == replace(other, id="", like="")


@dataclass(frozen=True, slots=True)
class CheckedSetting:
    """From a file, read but not yet stored."""

    setting: Setting

    @property
    def name(self) -> str:
        return self.setting.name

    @staticmethod
    def named(names: Sequence[str]) -> str:
        if len(names) == 1:
            return _("the world “{name}”", name=names[0])
        return ngettext("{count} world", "{count} worlds", len(names))

    def left_out(self) -> str:
        return _("The world “{name}” was left out.", name=self.name)

    def restore(self, device: Device) -> None:
        OwnSettings(device).add(self.setting)


class OwnSettings:
    """A note leaves out what the English built-in has, so a world is the same in every language.

    assets/scripts/storage/exporting.js reads these notes too.
    """

    def __init__(self, device: Device) -> None:
        self.device = device

    def _ids(self) -> list[str]:
        return self.device.note("settings").split()

    def all(self) -> tuple[Setting, ...]:
        return tuple(filter(None, map(self.find, self._ids())))

    def find(self, setting_id: str) -> Setting | None:
        return _as_stored(self.device.note(f"setting:{setting_id}")) if setting_id in self._ids() else None

    def holding(self, setting: Setting) -> Setting | None:
        return next((own for own in self.all() if _alike(own, setting)), None)

    def add(self, setting: Setting) -> Setting:
        """Never replaces one, and never keeps the same twice."""
        if same := self.holding(setting):
            return same
        if len(self.all()) >= limits.SETTINGS:
            raise Refusal(
                ngettext(
                    "This tablet holds {count} world of your own, which is the most. Remove one first.",
                    "This tablet holds {count} worlds of your own, which is the most. Remove one first.",
                    limits.SETTINGS,
                )
            )
        # It keeps its id where it can, so that a game from the same tablet finds it.
        taken = setting.id in (*IDS, *self._ids())
        own_id = f"own-{self.device.secret()[:12]}" if taken else setting.id
        own = replace(setting, id=own_id, name=self.free_name(setting.name))
        self.keep(own)
        self.device.keep("settings", " ".join([*self._ids(), own.id]))
        return own

    def free_name(self, name: str) -> str:
        taken = {setting.name for setting in (*self.all(), *built_ins())}
        numbered = (f"{name[: setting_limits.NAME - 5]} ({number})" for number in range(2, len(taken) + 3))
        return next(each for each in (name, *numbered) if each not in taken)

    def keep(self, setting: Setting) -> None:
        from game.settings.reading import stored

        with speaking(ENGLISH):
            text = stored(setting)
        if len(text) > (most := setting_limits.STORED_CHARACTERS):
            raise Refusal(
                _(
                    "This world would take {size} characters, and {most} is the most.",
                    size=grouped(len(text)),
                    most=grouped(most),
                )
            )
        self.device.keep(f"setting:{setting.id}", text)

    def remove(self, setting: Setting) -> None:
        self.device.keep("settings", " ".join(each for each in self._ids() if each != setting.id))
        self.device.keep(f"setting:{setting.id}", "")

    def check(self, saved: Sequence[str]) -> tuple[tuple[CheckedSetting, ...], list[str]]:
        """Those of a backup's settings that are new here, and why any must be left out."""
        fresh, faults = [], []
        for number, text in enumerate(saved, 1):
            try:
                setting = _from_backup(text)
            except Refusal as refusal:
                faults.append(
                    _("World {number} of {total}: {fault}", number=number, total=len(saved), fault=refusal)
                )
                continue
            if not self.holding(setting):
                fresh.append(CheckedSetting(setting))
        return tuple(fresh), faults
