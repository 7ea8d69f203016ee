"""Everything that was ever on the table, under the name it ended with."""

from dataclasses import dataclass

from game.chronicle.sentences import Name, Part, say
from game.empire.looking_back.names import mid_sentence, name_of
from game.empire.model import events as ev
from game.empire.model.pieces import Item, Piece, Project
from game.empire.model.state import YEARS_A_TURN, State
from game.empire.model.wants import Cause
from game.table.table import Table


def called(name: str, stand_in: str) -> Name | str:
    """What stands in for a name that was never given is our wording, not the table's."""
    return Name(name) if name else mid_sentence(stand_in)


@dataclass(slots=True)
class Life:
    piece: Piece  # as it last was
    came: int  # the year
    left: int | None = None
    why: Cause | None = None  # it left


class Lives:
    def __init__(self, table: Table[State, ev.Event]) -> None:
        self.by_id: dict[int, Life] = {}
        self._state = table.state
        year = 0
        for event in (event for step in table.public() for event in step.events):
            match event:
                case ev.TurnBegan():
                    year += YEARS_A_TURN
                case ev.Added(piece):
                    self.by_id[piece.id] = Life(piece, year)
                case ev.Changed(piece):
                    self.by_id[piece.id].piece = piece
                case ev.Removed() | ev.ProjectEnded():
                    self.by_id[event.id].left, self.by_id[event.id].why = year, event.cause

    def name(self, piece_id: int | None) -> Part:
        """A thing that was named late, or spelt better, goes by that name from the start."""
        life = self.by_id.get(piece_id or 0)
        if life is None:
            return "something unrecorded"
        piece = life.piece
        if isinstance(piece, Project) and (served := self._served(piece)):
            return say(
                f"the {'bolstering' if piece.bolsters else 'extraction'} of {{0}}", self.called(served)
            )
        return self.called(piece)

    def called(self, piece: Piece) -> Name | str:
        return called(piece.name, self.title(piece))

    def title(self, piece: Piece) -> str:
        """Its name or its stand-in, at the head of a line."""
        return name_of(self._state, piece)

    def subject(self, piece_id: int) -> str:
        """Its name standing alone, as over a passage. Blank if it has none."""
        piece = self.by_id[piece_id].piece
        return (self._served(piece) or piece if isinstance(piece, Project) else piece).name

    def _served(self, project: Project) -> Piece | None:
        """The army or resource of a project that has no name of its own."""
        life = self.by_id.get((project.extracts if project.only_extracts else project.bolsters) or 0)
        return life.piece if life else None

    def items(self, *kinds: str) -> list[tuple[Item, Life]]:
        every = ((life.piece, life) for life in self.by_id.values())
        return [(piece, life) for piece, life in every if isinstance(piece, Item) and piece.kind in kinds]
