"""Who last played on this tablet, and how, so that a new game can seat them again.

Nothing is stored to remember a table. It is read from the latest saved game, and goes when that game does.
"""

from dataclasses import dataclass, field, replace

from game.app.core.device import NotLoaded
from game.app.games import box_of
from game.app.sagas.relatives import SAMPLE
from game.app.saves.shelf import Shelf
from game.box.box import Seating
from game.table.asks import Ask
from game.table.fields import Choices, Field, Number, Text
from game.table.loading import Damaged
from game.table.refusal import Refusal
from game.table.themes import NO_LINES, Lines, ticked
from game.table.words import THEMES


@dataclass(frozen=True, slots=True)
class LastTable:
    game: str = ""
    setting: str = ""
    seating: Seating = field(default_factory=Seating)
    lines: Lines = NO_LINES

    def seating_for(self, game: str) -> Seating:
        """Another game takes only the people. Its options and its rivals are its own."""
        if game == self.game:
            return self.seating
        seats = enumerate(self.seating.names)
        return Seating(tuple(name for seat, name in seats if seat not in self.seating.rivals))

    def seated_at(self, game: str, ask: Ask) -> Ask:
        """A game's first ask, with this table's players filled in."""
        seating = self.seating_for(game)
        return replace(ask, fields=tuple(_filled(each, seating) for each in ask.fields))


def last_table(shelf: Shelf, new_slot: str) -> LastTable:
    """`new_slot` holds the game that is being seated."""
    try:
        listings = shelf.listings()
    except NotLoaded:  # A store that has not answered holds up no game.
        return LastTable()
    for slot, listing in listings.items():
        if slot == new_slot or not listing.players or listing.damaged or listing.id.startswith(SAMPLE):
            continue
        try:
            table = shelf.load(slot)
        except (Damaged, Refusal):
            continue
        box = box_of(table.header.game)
        lines = ticked(table.told) if THEMES in table.told else NO_LINES
        return LastTable(table.header.game, table.setting.id, box.seating(box.view(table, None)), lines)
    return LastTable()


def _filled(blank: Field, seating: Seating) -> Field:
    match blank:
        case Number() if seating.names:
            return replace(blank, default=max(blank.low, min(blank.high, len(seating.names))))
        case Text():
            names = {f"name-{seat}": name for seat, name in enumerate(seating.names) if name != blank.label}
            return replace(blank, value=names.get(blank.name, ""))
        case Choices():
            return replace(blank, default=tuple(map(str, seating.rivals)))
    return blank
