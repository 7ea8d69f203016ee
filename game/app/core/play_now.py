"""Play now's one screen: the game's seating, with its quick options and the last table filled in.

Nothing is stored to remember a table. It is read from the latest saved game, and goes when that game does.
"""

from dataclasses import dataclass, replace
from functools import cached_property

from htpy import h1, p, section

from game.app.games import box_of
from game.app.sagas.relatives import SAMPLE
from game.app.saves.shelf import Shelf
from game.box.box import Seating
from game.box.lid import Lid
from game.box.screen import Screen
from game.language import _
from game.table.asks import Ask
from game.table.fields import Choice, Choices, Field, Number, Text
from game.table.loading import Damaged
from game.table.refusal import Refusal
from game.table.themes import NO_LINES, Lines, ticked
from game.table.words import THEMES, Words
from game.widgets.seating import NO_SECOND, SECOND, SETTING, seating_form, ticking


@dataclass(frozen=True, slots=True)
class LastTable:
    game: str
    setting: str
    seating: Seating
    lines: Lines = NO_LINES

    def seating_for(self, game: str) -> Seating:
        """Another game takes only the people. Its options and its rivals are its own."""
        if game == self.game:
            return self.seating
        seats = enumerate(self.seating.names)
        return Seating(tuple(name for seat, name in seats if seat not in self.seating.rivals))


@dataclass
class PlayNow:
    shelf: Shelf
    slot: str  # of the game that is being seated

    @cached_property
    def _last_table(self) -> LastTable:
        for slot, listing in self.shelf.listings().items():
            if slot == self.slot or not listing.players or listing.damaged or listing.id.startswith(SAMPLE):
                continue
            try:
                table = self.shelf.load(slot)
            except (Damaged, Refusal):
                continue
            box = box_of(table.header.game)
            lines = ticked(table.told) if THEMES in table.told else NO_LINES
            return LastTable(table.header.game, table.setting.id, box.seating(box.view(table, None)), lines)
        return LastTable("", "", Seating())

    @property
    def lines(self) -> Lines:
        """The themes that the last table had ticked."""
        return self._last_table.lines

    def screen(self, lid: Lid, ask: Ask, told: Words) -> Screen:
        seating = self._last_table.seating_for(lid.name)
        options = {**dict(lid.recommended), **seating.options, **dict(lid.quick)}
        fields = tuple(_filled(field, seating) for field in ask.fields if not _is_no_second(field))
        ask = ticking(replace(ask, fields=fields), {**options, SETTING: self._last_table.setting})
        body = section("#play-now")[
            h1(tabindex="-1", data_focus=True)[_("Who is playing?")],
            p(".lead")[_("Names are optional. Nobody need know the rules.")],
            seating_form(ask, box_of(lid.name).seating_help(ask), told=told, onward=_("Start the game")),
        ]
        return Screen(body, str(lid.title), _("Who is playing?"), setup=True)


def _is_no_second(field: Field) -> bool:
    return isinstance(field, Choice) and field.name == SECOND and field.default == NO_SECOND


def _filled(field: Field, seating: Seating) -> Field:
    match field:
        case Number() if seating.names:
            return replace(field, default=max(field.low, min(field.high, len(seating.names))))
        case Text():
            names = {f"name-{seat}": name for seat, name in enumerate(seating.names)}
            return replace(field, value=names.get(field.name, ""))
        case Choices():
            return replace(field, default=tuple(map(str, seating.rivals)))
    return field
