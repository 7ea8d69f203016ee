"""The screens that stand between the table and a game that will not simply open."""

from collections.abc import Sequence
from typing import Any

from htpy import Node, button, details, div, h1, li, p, section, summary, textarea, ul

from game.app.core.app import Extra, Interlude
from game.language import _, pgettext
from game.table.codec import UNPRINTABLE
from game.table.table import Table
from game.widgets.controls import does
from game.widgets.icon import icon

RAW_SHOWN = 200_000


def _screen(symbol: str, title: str, words: Node, *buttons: Node, more: Node = None) -> Node:
    return section(".trouble")[
        icon(symbol),
        h1(tabindex="-1", data_focus=True)[title],
        words,
        div(".actions")[buttons, button(does("home"))[_("Home")]],
        more,
    ]


def elsewhere(slot: str) -> Interlude:
    words = p[
        _("Only one tab can play a game at a time, so that neither writes over the other. Nothing is lost.")
    ]
    take = button(".primary", does("open", slot=slot, take="yes"))[_("Take it over here")]
    return Interlude("elsewhere", _screen("i-copy", _("This game is open in another tab"), words, take))


def unopened(slot: str, reason: str) -> Interlude:
    export = button(does("export", of=slot))[pgettext("game", "Export it")]
    return Interlude("unopened", _screen("i-lock", _("This game cannot be opened here"), p[reason], export))


def damaged(slot: str, reason: str, good: Table[Any, Any] | None, lines: Sequence[str]) -> Interlude:
    raw = UNPRINTABLE.sub("\ufffd", "\n".join(lines))
    body = _screen(
        "i-life-buoy",
        _("This save is damaged"),
        [p[reason], p[_("It has been set apart. Your other games are not affected.")]],
        good is not None
        and button(".primary", does("salvage"))[
            _("Carry on from step {step}, in a copy", step=len(good.play.steps))
        ],
        button(does("export", of=slot))[_("Export its raw text")],
        more=details(".fold")[
            summary[_("Show the raw text (it may hold secrets)")],
            textarea(readonly=True, rows=8, aria_label=_("Raw text"))[raw[:RAW_SHOWN]],
            len(raw) > RAW_SHOWN and p[_("This is the beginning. The export has all of it.")],
        ],
    )
    return Interlude("damaged", body, (good,) if good else ())


def partly_read(
    faults: Sequence[str], tables: tuple[Table[Any, Any], ...], extras: tuple[Extra, ...]
) -> Interlude:
    words = [ul(role="alert")[(li[fault] for fault in faults)], p[_("Nothing has been imported.")]]
    take = button(".primary", does("salvage"))[_("Import what can be read")]
    return Interlude(
        "damaged", _screen("i-life-buoy", _("Part of this file cannot be read"), words, take), tables, extras
    )
