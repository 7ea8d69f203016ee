"""The saved games: their logs, and the summaries from which the home screen lists them."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any

from game.app.core.device import Device, NotLoaded
from game.app.games import GAMES, box_of, rules_of
from game.app.saves.listing import Listing
from game.atlas.model.map_state import marks_of, standing
from game.atlas.places.siting import shown_spans
from game.atlas.rendering.papers import paper_of
from game.atlas.rendering.thumbnail import thumbnail
from game.language import _, spoken
from game.table import seen
from game.table.loading import Damaged, load
from game.table.records import FORMAT, Header, written
from game.table.table import Table
from game.table.words import PRIVATE, TITLE

REMEMBERED = 30  # how many of the latest games a new one avoids repeating


def title_of(table: Table[Any, Any], named: str | None = None) -> str:
    """`named` is the game's own title, if the caller has it to hand."""
    if named is None:
        box = box_of(table.header.game)
        named = box.summary(box.view(table, None)).title
    return str(table.told.get(TITLE) or named or GAMES[table.header.game].untitled)


def progress_of(table: Table[Any, Any]) -> str:
    """The shelf's own line may still be in another language."""
    box = box_of(table.header.game)
    return str(box.summary(box.view(table, None)).progress)


def _small_map(table: Table[Any, Any]) -> str:
    box = box_of(table.header.game)
    shown = box.map and box.map(box.view(table, None))
    marks = standing(shown_spans(table, shown.sites, shown.backdrop)) if shown else marks_of(table)
    return thumbnail(marks, paper_of(table.setting.paper)) if marks else ""


class Shelf:
    def __init__(self, device: Device) -> None:
        self.device = device

    def new_table(self, game: str, deck: Any = None) -> Table[Any, Any]:
        header = Header(game, self.new_id(), self.device.secret(), self.device.today(), self._seen_in(game))
        return self.signed(Table(rules_of(game), header, deck))

    def _seen_in(self, game: str) -> str:
        """Reads the listings alone. A store that has not answered costs variety, and holds up no game."""
        with suppress(NotLoaded):
            listings = map(self.listing, self.device.slots())
            shown = (each.seen for each in listings if each.kind == game and each.seen)
            return seen.merged(islice(shown, REMEMBERED))
        return ""

    def add(self, table: Table[Any, Any]) -> str:
        """Stores a game in a slot of its own, so no game is ever written over another."""
        slot = self.new_id()
        self.device.append(slot, 0, self.signed(table).lines)
        table.rewritten.clear()
        self.describe(slot, table, picture=True)
        return slot

    def store(self, slot: str, table: Table[Any, Any], saved: int) -> bool:
        """Stores what has changed since the log had `saved` records. False if another tab got there first."""
        if table.lines[saved:] and not self.device.append(slot, saved, table.lines[saved:]):
            return False
        if rewritten := {number: table.lines[number] for number in sorted(table.rewritten) if number < saved}:
            self.device.rewrite(slot, rewritten)
        table.rewritten.clear()
        return True

    def extend(self, slot: str, table: Table[Any, Any], saved: int) -> bool:
        """Stores and lists changes to a game that is not open."""
        stored = self.store(slot, table, saved)
        if stored:
            self.describe(slot, table, picture=True)
        return stored

    def need(self, slots: Iterable[str]) -> None:
        """Has games that are about to be read fetched in one trip."""
        self.device.need(list(slots))

    def load(self, slot: str) -> Table[Any, Any]:
        lines = self.device.read(slot)
        try:
            return self.signed(load(lines, rules_of))
        except Damaged as damage:
            raise self._best_of(damage, slot, lines) from damage

    def copy_of(self, table: Table[Any, Any]) -> Table[Any, Any]:
        header = {**json.loads(table.lines[0]), "id": self.new_id()}
        return self.signed(load([written(header), *table.lines[1:]], rules_of))

    def listing(self, slot: str) -> Listing:
        return Listing.read(self.device.note(f"summary:{slot}"))

    def listings(self) -> dict[str, Listing]:
        """By slot, the last played first."""
        return {slot: self.listing(slot) for slot in self.device.slots()}

    def describe(self, slot: str, table: Table[Any, Any], picture: bool = False, played: bool = True) -> None:
        """Writes what Home lists. Unless it has just been `played`, the game keeps its date and its place."""
        box, keep = box_of(table.header.game), self.device.keep if played else self.device.amend
        public = box.view(table, None)
        summary = box.summary(public)
        if picture:
            keep(f"picture:{slot}", summary.picture or _small_map(table))
        origin = box.saga.origin(table)
        listing = Listing(
            id=table.header.id,
            follows=origin.game if origin else "",
            kind=table.header.game,
            game=str(box.lid.title),
            title=title_of(table, summary.title),
            players=", ".join(f"\u2068{name}\u2069" for name in summary.players),
            progress=str(summary.progress),
            created=table.header.created,
            played=self.device.today() if played else self.listing(slot).played,
            steps=len(table.play.steps),
            attachments=" ".join(table.told.files()),
            has_lines=any(key in table.told for key in PRIVATE),
            seen=seen.as_text(box.seen(public, table.chance)),
            records=len(table.lines),
            language=spoken().code,
            format=FORMAT,
        )
        keep(f"summary:{slot}", listing.as_note())

    def set_apart(self, slot: str, upgraded: bool = False) -> None:
        """Lists a game as damaged. It cannot be asked for its title, so that stays as it was."""
        listing = self.listing(slot)
        listing = replace(
            listing,
            damaged=True,
            game=str(GAMES[listing.kind].title) if listing.kind in GAMES else listing.game,
            progress=_("Damaged: open it to see what can be saved"),
            language=spoken().code,
            format=FORMAT if upgraded else listing.format,
        )
        self.device.amend(f"summary:{slot}", listing.as_note())

    def new_id(self) -> str:
        return self.device.secret()[:12]

    def signed(self, table: Table[Any, Any]) -> Table[Any, Any]:
        table.writer = self.device.secret()[:6]
        return table

    def _best_of(self, damage: Damaged, slot: str, lines: list[str]) -> Damaged:
        """The backup's records may be whole where the others are not."""
        backup = self.device.read_backup(slot)
        try:
            rescued = load(backup, rules_of) if backup != lines else None
        except Damaged as also:
            rescued = also.good
        reached = _steps(damage.good) if damage.good else -1
        return Damaged(str(damage), rescued if rescued and _steps(rescued) > reached else damage.good)


def _steps(table: Table[Any, Any]) -> int:
    return len(table.play.steps) + len(table.map.steps) + len(table.told.tellings)
