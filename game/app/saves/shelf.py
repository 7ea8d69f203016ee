"""The saved games: their logs, and the summaries from which the home screen lists them."""

import json
from collections.abc import Iterable
from dataclasses import asdict, replace
from typing import Any

from game.app.core.device import Device
from game.app.games import GAMES, box_of, rules_of
from game.app.saves.listing import Listing
from game.atlas.model.map_state import marks_of, standing
from game.atlas.places.siting import shown_spans
from game.atlas.rendering.papers import paper_of
from game.atlas.rendering.thumbnail import thumbnail
from game.box.box import Summary
from game.language import _, spoken
from game.table.loading import Damaged, load
from game.table.records import Header, written
from game.table.table import Table
from game.table.voices import voices_in
from game.table.words import TITLE as TITLE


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


def wording_of(table: Table[Any, Any], summary: Summary) -> dict[str, Any]:
    """The fields of its listing that depend on the language."""
    return {
        "game": str(GAMES[table.header.game].title),
        "title": title_of(table, summary.title),
        "players": ", ".join(f"\u2068{name}\u2069" for name in summary.players),
        "progress": str(summary.progress),
        "language": spoken().code,
    }


def damaged_wording(listing: Listing) -> dict[str, Any]:
    """The game cannot be asked, so its title stays as it was."""
    return {
        "game": str(GAMES[listing.kind].title) if listing.kind in GAMES else listing.game,
        "progress": _("Damaged: open it to see what can be saved"),
        "language": spoken().code,
    }


def _small_map(table: Table[Any, Any]) -> str:
    box = box_of(table.header.game)
    shown = box.map and box.map(box.view(table, None))
    marks = standing(shown_spans(table, shown.sites, shown.backdrop)) if shown else marks_of(table)
    return thumbnail(marks, paper_of(table.setting.paper)) if marks else ""


class Shelf:
    def __init__(self, device: Device) -> None:
        self.device = device

    def new_table(self, game: str, deck: Any = None) -> Table[Any, Any]:
        return Table(
            rules_of(game), Header(game, self.new_id(), self.device.secret(), self.device.today()), deck
        )

    def add(self, table: Table[Any, Any]) -> str:
        """Always in a slot of its own, so no game is ever written over another."""
        slot = self.new_id()
        self.device.append(slot, 0, table.lines)
        self.describe(slot, table, picture=True)
        return slot

    def extend(self, slot: str, table: Table[Any, Any], saved: int) -> bool:
        """Stores all after the first `saved` records. False if another tab has got there first."""
        stored = self.device.append(slot, saved, table.lines[saved:])
        if stored:
            self.describe(slot, table, picture=True)
        return stored

    def need(self, slots: Iterable[str]) -> None:
        """Has games that are about to be read fetched in one trip."""
        self.device.need(list(slots))

    def load(self, slot: str) -> Table[Any, Any]:
        lines = self.device.read(slot)
        try:
            return load(lines, rules_of)
        except Damaged as damage:
            raise self._best_of(damage, slot, lines) from damage

    def find(self, game_id: str) -> str | None:
        """The latest slot that holds the game with this header id."""
        return next((slot for slot in self.device.slots() if self.listing(slot).id == game_id), None)

    def holding(self, table: Table[Any, Any]) -> str | None:
        """A slot that already has every step of this game."""
        copies = [slot for slot, it in self.listings().items() if it.id == table.header.id and not it.damaged]
        self.need(copies)
        return next(
            (slot for slot in copies if self.device.read(slot)[: len(table.lines)] == table.lines), None
        )

    def copy_of(self, table: Table[Any, Any]) -> Table[Any, Any]:
        header = {**json.loads(table.lines[0]), "id": self.new_id()}
        return load([written(header), *table.lines[1:]], rules_of)

    def listing(self, slot: str) -> Listing:
        return Listing.read(self.device.note(f"summary:{slot}"))

    def listings(self) -> dict[str, Listing]:
        """By slot, the last played first."""
        return {slot: self.listing(slot) for slot in self.device.slots()}

    def summary(self, slot: str) -> dict[str, Any]:
        return asdict(self.listing(slot))

    def describe(self, slot: str, table: Table[Any, Any], picture: bool = False) -> None:
        box = box_of(table.header.game)
        summary = box.summary(box.view(table, None))
        if picture:
            self.device.keep(f"picture:{slot}", summary.picture or _small_map(table))
        origin = box.saga.origin(table)
        listing = Listing(
            id=table.header.id,
            follows=origin.game if origin else "",
            kind=table.header.game,
            created=table.header.created,
            played=self.device.today(),
            steps=len(table.play.steps),
            records=len(table.lines),
            voices=" ".join(voice.file for voice in voices_in(table.told).values()),
            **wording_of(table, summary),
        )
        self.device.keep(f"summary:{slot}", listing.as_note())

    def set_apart(self, slot: str) -> None:
        listing = self.listing(slot)
        listing = replace(listing, damaged=True, **damaged_wording(listing))
        self.device.keep(f"summary:{slot}", listing.as_note())

    def new_id(self) -> str:
        return self.device.secret()[:12]

    def _best_of(self, damage: Damaged, slot: str, lines: list[str]) -> Damaged:
        """The backup's records may be whole where the others are not."""
        backup = self.device.read_backup(slot)
        try:
            rescued = load(backup, rules_of) if backup != lines else None
        except Damaged as also:
            rescued = also.good
        reached = len(damage.good.lines) if damage.good else 0
        return Damaged(str(damage), rescued if rescued and len(rescued.lines) > reached else damage.good)
