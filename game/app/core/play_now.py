"""Play now's one screen: the game's seating, with its quick options and the last table filled in."""

from dataclasses import replace

from htpy import h1, p, section

from game.app.core.last_table import LastTable
from game.app.games import box_of
from game.box.lid import Lid
from game.box.screen import Screen
from game.language import _
from game.table.asks import Ask
from game.table.fields import Choice, Field
from game.table.words import Words
from game.widgets.seating import NO_SECOND, SECOND, SETTING, seating_form, ticking


def screen(lid: Lid, ask: Ask, told: Words, last: LastTable) -> Screen:
    options = {**dict(lid.recommended), **last.seating_for(lid.name).options, **dict(lid.quick)}
    fields = tuple(field for field in last.seated_at(lid.name, ask).fields if not _is_no_second(field))
    ask = ticking(replace(ask, fields=fields), {**options, SETTING: last.setting})
    body = section("#play-now")[
        h1(tabindex="-1", data_focus=True)[_("Who is playing?")],
        p(".lead")[_("Names are optional. Nobody need know the rules.")],
        seating_form(ask, box_of(lid.name).seating_help(ask), told=told, onward=_("Start the game")),
    ]
    return Screen(body, str(lid.title), _("Who is playing?"), setup=True)


def _is_no_second(field: Field) -> bool:
    return isinstance(field, Choice) and field.name == SECOND and field.default == NO_SECOND
