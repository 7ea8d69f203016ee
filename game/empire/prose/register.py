"""Lists every piece that was ever on the table, with its dates and the name that the book uses."""

from dataclasses import dataclass

from game.chronicle import dates
from game.chronicle.sentences import Name, Part, phrased, run_in, say
from game.empire.looking_back.names import name_of
from game.empire.model import events as ev
from game.empire.model import moments
from game.empire.model.pieces import Army, Item, Piece, Project
from game.empire.model.state import State
from game.empire.model.wants import Cause
from game.language import N_, _
from game.table.table import Table

_PERSONAL = ("character", "city", "capital")
_BY_YEAR = {"character": N_("the figure of {when}"), "group": N_("the group of {when}")}


def called(name: str, stand_in: str, personal: bool = False) -> Name | str:
    """The name for the middle of a sentence. A stand-in is plain text, since it is not the table's."""
    return run_in(name, personal) if name else run_in(str(stand_in)).text


@dataclass(slots=True)
class Life:
    piece: Piece  # as it last was
    came: int  # the year in which it arrived
    names: list[str]  # every name that it has had
    left: int | None = None  # the year in which it was removed
    why: Cause | None = None  # the cause of its removal


class Lives:
    def __init__(self, table: Table[State, ev.Event]) -> None:
        self.by_id: dict[int, Life] = {}
        self._state, self.turn = table.state, table.setting.turn
        self._works: dict[int, int] = {}  # what each finished project left, by the project's id
        year, arrivals = 0, []
        for event in (event for step in table.public() for event in step.events):
            match event:
                case ev.TurnBegan():
                    year += self.turn.length
                case ev.Added(piece):
                    self.by_id[piece.id] = Life(piece, year, [piece.name])
                    arrivals.append(event)
                    if isinstance(piece, Army) or (
                        isinstance(piece, Item) and piece.kind in ("work", "city")
                    ):
                        self._works[piece.source or 0] = piece.id
                case ev.Changed(piece):
                    self.by_id[piece.id].piece = piece
                    self.by_id[piece.id].names.append(piece.name)
                case ev.Removed() | ev.ProjectEnded():
                    self.by_id[event.id].left, self.by_id[event.id].why = year, event.cause
        for item in table.state.items:  # The state has the last word on a name or a spot.
            self.by_id[item.id].piece = item
        self.descriptions = moments.descriptions(arrivals)

    def when(self, year: int) -> str:
        return dates.when(self.turn, year)

    def name(self, piece_id: int | None) -> Part:
        """The piece's last name, which the book uses from the start."""
        life = self.by_id.get(piece_id or 0)
        if life is None:
            return _("something unrecorded")
        piece = life.piece
        if isinstance(piece, Project) and (served := self._target(piece)):
            pattern = _("the bolstering of {name}") if piece.bolsters else _("the extraction of {name}")
            return say(pattern, name=self.called(served))
        return self.called(piece)

    def called(self, piece: Piece) -> Name | str:
        kind = piece.kind if isinstance(piece, Item) else ""
        if kind in _BY_YEAR and not piece.name:
            return phrased(str(_BY_YEAR[kind]), when=self.when(self.by_id[piece.id].came))
        return called(piece.name, self.title(piece), kind in _PERSONAL)

    def title(self, piece: Piece) -> str:
        """The piece's name or its stand-in, for the start of a line."""
        return str(name_of(self._state, piece))

    def subject(self, piece_id: int) -> str:
        """The name that the table gave the piece, for a caption. Blank if it has none."""
        piece = self.by_id[piece_id].piece
        return (self._target(piece) or piece if isinstance(piece, Project) else piece).name

    def concerned(self, piece_id: int) -> list[str]:
        """The keys of the subjects that news of this piece is about. A project is none itself."""
        piece = self.by_id[piece_id].piece
        if not isinstance(piece, Project):
            return [] if isinstance(piece, Item) and piece.kind == "extraction" else [piece.key]
        ids = (self._works.get(piece.id), piece.extracts, piece.bolsters, piece.settles)
        others = (self.by_id[each].piece for each in ids if each and each in self.by_id)
        return [key for other in others if not isinstance(other, Project) for key in self.concerned(other.id)]

    def _target(self, project: Project) -> Piece | None:
        """The army or resource of a project that has no name of its own."""
        life = self.by_id.get((project.extracts if project.only_extracts else project.bolsters) or 0)
        return life.piece if life else None

    def items(self, *kinds: str) -> list[tuple[Item, Life]]:
        every = ((life.piece, life) for life in self.by_id.values())
        return [(piece, life) for piece, life in every if isinstance(piece, Item) and piece.kind in kinds]
