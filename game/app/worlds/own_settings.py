"""The settings that were made on this tablet, or imported to it."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import TYPE_CHECKING

from game.app.core.device import Device
from game.app.games import GAMES, box_of
from game.decks.numbered_names import came_from, closest, free_name
from game.language import ENGLISH, _, grouped, ngettext, speaking
from game.settings import limits as setting_limits
from game.settings.built_in import ANY, IDS, built_in, built_ins
from game.settings.document import NO_ID, compact, document_of, lists_of, sections_of, setting_of
from game.table import limits
from game.table.refusal import Refusal
from game.table.setting import Entry, Setting

if TYPE_CHECKING:
    from game.settings.checking import Needs
    from game.settings.reading import SettingFile

Lists = Mapping[tuple[str, str], tuple[Entry, ...]]  # by game and key


def needs() -> dict[str, "Needs"]:
    from game.settings.checking import Needs  # Imported late, to keep the start quick.

    return {game: Needs(box.lists, box.deck) for game in GAMES if (box := box_of(game)).lists}


def read_setting(data: bytes | str) -> "SettingFile":
    from game.settings.reading import read

    return read(data, needs())


@dataclass(frozen=True, slots=True)
class CheckedSetting:
    """A sound setting, as the tablet stores it and as a backup carries it."""

    setting: Setting
    # Each edited list as it was before its first edit. None if the edits were not recorded.
    first: Lists | None = field(default_factory=dict)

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

    def restore(self, device: Device) -> str:
        """Adds it to the tablet, and returns its name there."""
        return OwnSettings(device).add(self).name

    def other_version(self, device: Device) -> str:
        """The name of the world that this one would update, or blank."""
        own = OwnSettings(device).other_version(self.setting)
        return own.name if own else ""

    def update(self, device: Device) -> str:
        """Puts it in place of its other version, and returns its name there."""
        return OwnSettings(device).update(self).name

    def payload(self) -> str:
        """Its JSON, less what the English built-in setting has, so it is the same in every language."""
        with speaking(ENGLISH):
            document = document_of(self.setting, built_in(self.setting.like or ANY))
        if (size := len(compact(document))) > (most := setting_limits.STORED_CHARACTERS):
            raise Refusal(
                _(
                    "This world would take {size} characters, and {most} is the most.",
                    size=grouped(size),
                    most=grouped(most),
                )
            )
        return compact(document if self.first is None else document | {"first": sections_of(self.first)})

    @staticmethod
    def from_payload(text: str) -> "CheckedSetting":
        """Reads what this tablet wrote, without checking it again."""
        document = json.loads(text)
        with speaking(ENGLISH):
            setting = setting_of(document, built_in(document.get("like", ANY)))
        return CheckedSetting(setting, lists_of(document["first"]) if "first" in document else None)


@lru_cache(maxsize=limits.SETTINGS)
def _from_note(text: str) -> CheckedSetting | None:
    """None if the note is damaged."""
    with suppress(ValueError, LookupError, TypeError, AttributeError, Refusal):
        return CheckedSetting.from_payload(text)
    return None


def _from_backup(text: str) -> CheckedSetting:
    """Checks a world in a backup. If only its unedited lists are damaged, it does without them."""
    document = json.loads(text)
    document = document if isinstance(document, dict) else {}
    first = document.pop("first", None)
    try:
        with speaking(ENGLISH):
            setting = read_setting(compact(document)).setting
    except Refusal:
        setting = read_setting(compact(document)).setting  # Refuses again, in the table's language.
    with speaking(ENGLISH), suppress(Refusal):
        checked = read_setting(compact(document | {"games": first})).setting
        return CheckedSetting(setting, {name: checked.lists[name] for name in lists_of(first or {})})
    return CheckedSetting(setting, None)


def parent_of(setting: Setting) -> Setting:
    """The built-in setting behind it, in English or in the tablet's language, whichever it is more like."""
    with speaking(ENGLISH):
        english = built_in(setting.like or ANY)
    return max((built_in(setting.like or ANY), english), key=lambda parent: _lists_alike(parent, setting))


def _lists_alike(parent: Setting, setting: Setting) -> int:
    return sum(parent.own(*name) == entries for name, entries in setting.lists.items())


class OwnSettings:
    """Each is one note. assets/scripts/storage/exporting.js reads these notes too."""

    def __init__(self, device: Device) -> None:
        self.device = device

    def _ids(self) -> list[str]:
        return self.device.note("settings").split()

    def _read(self, setting_id: str) -> CheckedSetting | None:
        return _from_note(self.device.note(f"setting:{setting_id}")) if setting_id in self._ids() else None

    def _write(self, stored: CheckedSetting) -> Setting:
        self.device.keep(f"setting:{stored.setting.id}", stored.payload())
        return stored.setting

    def all(self) -> tuple[Setting, ...]:
        return tuple(filter(None, map(self.find, self._ids())))

    def find(self, setting_id: str) -> Setting | None:
        stored = self._read(setting_id)
        return stored.setting if stored else None

    def get(self, setting_id: str) -> Setting:
        """Like `find`, but refuses if the world is gone."""
        if (setting := self.find(setting_id)) is None:
            raise Refusal(_("That world is no longer on this tablet."))
        return setting

    def unedited(self, setting: Setting) -> Setting:
        """With its lists as they were when it was made or imported."""
        stored = self._read(setting.id)
        if stored is not None and stored.first is not None:
            return replace(setting, lists={**setting.lists, **stored.first})
        # No edits were recorded. One that is mostly unlike its parent came so, perhaps in another language.
        parent = parent_of(setting)
        return parent if _lists_alike(parent, setting) * 2 > len(setting.lists) else setting

    def holding(self, setting: Setting) -> Setting | None:
        """The world here that is the same, apart from its id and any number added to its name."""
        for own in self.all():
            alike = own == replace(setting, id=own.id, like=own.like, name=own.name)
            if alike and came_from(own.name, setting.name):
                return own
        return None

    def other_version(self, setting: Setting) -> Setting | None:
        """The world here with the same id, or else with the same name. None if one is just the same."""
        if self.holding(setting):
            return None
        if setting.id != NO_ID and (own := self.find(setting.id)):
            return own
        return closest(setting.name, self.all())

    def add(self, new: CheckedSetting) -> Setting:
        """Never replaces a world, and never stores the same one twice."""
        setting = new.setting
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
        self._write(replace(new, setting=own))
        self.device.keep("settings", " ".join([*self._ids(), own.id]))
        return own

    def update(self, new: CheckedSetting) -> Setting:
        """Replaces the other version of `new`, which keeps its id and its place in the list."""
        if (old := self.other_version(new.setting)) is None:
            return self.add(new)
        name = old.name if came_from(old.name, new.name) else self.free_name(new.name)
        return self._write(replace(new, setting=replace(new.setting, id=old.id, name=name)))

    def free_name(self, name: str) -> str:
        return free_name(name, {setting.name for setting in (*self.all(), *built_ins())})

    def save_edit(self, setting: Setting) -> None:
        """Stores an edited world, and with it each changed list as it first was."""
        before = self.unedited(self.find(setting.id) or setting)
        first = {name: before.own(*name) for name, now in setting.lists.items() if now != before.own(*name)}
        self._write(CheckedSetting(setting, first))

    def save_list(self, setting: Setting, game: str, key: str, entries: Sequence[Entry]) -> None:
        self.save_edit(replace(setting, lists={**setting.lists, (game, key): tuple(entries)}))

    def remove(self, setting: Setting) -> None:
        self.device.keep("settings", " ".join(each for each in self._ids() if each != setting.id))
        self.device.keep(f"setting:{setting.id}", "")

    def check(self, saved: Sequence[str]) -> tuple[tuple[CheckedSetting, ...], list[str]]:
        """Returns those of a backup's settings that are new here, and why any must be left out."""
        new, faults = [], []
        for number, text in enumerate(saved, 1):
            try:
                checked = _from_backup(text)
            except Refusal as refusal:
                faults.append(
                    _("World {number} of {total}: {fault}", number=number, total=len(saved), fault=refusal)
                )
                continue
            if not self.holding(checked.setting):
                new.append(checked)
        return tuple(new), faults
