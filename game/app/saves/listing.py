"""A game as the shelf lists it. assets/scripts/storage/listing.js reads the same fields."""

import json
from dataclasses import dataclass, fields

from game.language import N_
from game.table.records import written


@dataclass(frozen=True, slots=True)
class Listing:
    """Public facts only. It is made afresh from the game at every step, so nothing else may live here."""

    id: str = ""  # the header's, which copies of one game share
    follows: str = ""  # the id of the game that this is a sequel to
    kind: str = ""  # the game's name in the list of games
    game: str = ""  # the title on its lid
    title: str = N_("A saved game")
    players: str = ""
    progress: str = ""
    created: str = ""  # as 2026-12-25
    played: str = ""
    steps: int = 0
    attachments: str = ""  # the files that it names, with spaces between
    has_lines: bool = False  # or veils
    seen: str = ""  # the cards and ideas that it has shown to all, as `game.table.seen` spells them
    records: int = 0
    damaged: bool = False
    language: str = ""  # of its words
    format: int = 0  # of its log. Below today's, the game is still to be upgraded.

    @classmethod
    def read(cls, note: str) -> "Listing":
        """A field that is missing, or is not what it should be, takes its default."""
        try:
            stored = json.loads(note)
        except ValueError:
            return cls()
        if not isinstance(stored, dict):
            return cls()
        return cls(**{f.name: stored[f.name] for f in fields(cls) if type(stored.get(f.name)) is f.type})

    def as_note(self) -> str:
        return written({f.name: value for f in fields(self) if (value := getattr(self, f.name)) != f.default})
