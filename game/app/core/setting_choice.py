"""The choice of a setting, which the app adds to a game's seating."""

from collections.abc import Sequence
from dataclasses import replace

from game.language import _
from game.settings.built_in import built_ins
from game.table.fields import Choice, Form
from game.table.setting import Setting
from game.table.table import AnyTable
from game.widgets.seating import NO_SECOND, SECOND, SETTING, SettingOption


def on_offer(table: AnyTable, own: Sequence[Setting]) -> dict[str, Setting]:
    """A game that came from another tablet may be in a setting that this one lacks."""
    offered = {setting.id: setting for setting in (*own, *built_ins())}
    return {
        part.id: replace(part, second=None) for part in table.setting.parts if part.id not in offered
    } | offered


def _option(setting: Setting) -> SettingOption:
    return SettingOption(setting.id, setting.title, setting.about, setting.emblem, setting.paper)


def kept(table: AnyTable) -> tuple[Choice, ...]:
    """A sequel has no choice."""
    return (Choice(SETTING, _("The saga’s setting"), (_option(table.setting),), table.setting.id),)


def choices(table: AnyTable, offered: dict[str, Setting], combines: bool) -> tuple[Choice, ...]:
    now, options = table.setting, tuple(map(_option, offered.values()))
    first = Choice(SETTING, _("The setting"), options, now.id)
    if not combines:
        return (first,)
    none = SettingOption(NO_SECOND, _("Just the one"))
    return first, Choice(
        SECOND, _("Combine it with"), (none, *options), now.second.id if now.second else NO_SECOND
    )


def chosen(table: AnyTable, offered: dict[str, Setting], combines: bool, form: Form) -> Setting:
    first, *second = (choice.read(form) for choice in choices(table, offered, combines))
    if second and second[0] not in (first, NO_SECOND):
        return replace(offered[first], second=offered[second[0]])
    return offered[first]
