"""The names under which words are kept. They are part of the save format, and never change.

A name comes from the story alone: the turn, its card, the prompt and the step. So it is the same after any
undo, edit or reload, and no step number or piece's id goes into one.
"""

import re
from binascii import crc32
from collections import Counter
from collections.abc import Iterable

from game.empire.model import queries
from game.empire.model.events import Added
from game.empire.model.pieces import Army, Item, Piece, Project
from game.empire.model.state import State
from game.empire.model.wants import Due, Stage
from game.empire.oracle import effects as fx
from game.empire.oracle.cards import Side
from game.language import _, capitalised

FOUNDING = "founding"


def turn_entry(state: State) -> str:
    """Names the latest turn, as in `turn-7/9C`. A turn after the deck has run out has the card `none`."""
    return entry_of(state, state.turns) if state.turns else FOUNDING


def entry_of(state: State, turn: int) -> str:
    return f"turn-{turn}/{state.drawn[turn - 1] if turn <= len(state.drawn) else 'none'}"


def ending_entry(state: State) -> str:
    return f"end-{state.turns}/{state.ending}"


def throne_entry(contest: str) -> str:
    return f"throne/{contest}"


def throne_words(contest: str) -> str:
    return f"{throne_entry(contest)}/words"


def legacy(state: State) -> str:
    return f"{ending_entry(state)}/legacy"


def own_prompt(state: State, side: Side) -> str:
    return f"{turn_entry(state)}{side}/own-prompt"


def descriptions(arrivals: Iterable[Added]) -> dict[int, str]:
    """Names each piece's description, by the piece's id, as in `about/character-5-card-1-9f3a`."""
    alike: Counter[str] = Counter()
    found = {}
    for arrival in arrivals:
        piece = arrival.piece
        came = f"{_kind_name(piece)}-{0 if isinstance(piece, Army) else piece.turn}-{arrival.cause}"
        alike[came] += 1
        found[piece.id] = f"about/{came}-{alike[came]}-{crc32(piece.name.encode()) & 0xFFFF:04x}"
    return found


def open_box(state: State) -> str:
    """Names the step that play waits for, as in `turn-7/9Ca/tell`. Blank if there is no box for words."""
    if not state.seats or state.legacy:
        return ""
    if state.ending:
        return legacy(state)
    within = (state.turn.side or "") if state.turn else "/after" if state.founded else ""
    want = next(iter(state.wants), None)
    step = (
        "carry-on"
        if want is None
        else _effect_name(state, want)
        if isinstance(want, Due)
        else _stage_name(state, want)
    )
    return f"{turn_entry(state)}{within}/{step}"


def opens_next_turn(moment: str) -> bool:
    """Whether this is a draw. It is named after the last turn, but its words tell of the next."""
    return "/after/draw" in moment


def date_of(state: State, moment: str) -> str:
    """The heading for words of that moment, such as "Year 30"."""
    found = re.match(r"(?:turn|end)-([1-9][0-9]{0,5})/", moment)
    if turn := (int(found[1]) if found else 0) + opens_next_turn(moment):
        return capitalised(state.date(turn))
    if moment.startswith("about/"):
        return _("A description")
    if moment.startswith("throne/"):
        return _("Power is won")
    return _("At first") if moment.startswith((FOUNDING, "end-0/")) else ""


def _stage_name(state: State, stage: Stage) -> str:
    match stage.kind:
        case "conflicts":
            agreed = (
                a for a in state.arrivals if a.cause == "founding" and _kind_name(a.piece) == "conflict"
            )
            return f"conflict-{len(list(agreed)) + 1}"
        case "outcomes" if project := queries.next_to_finish(state):
            return f"outcome/{_piece_name(state, project.id)}"
        case "heirs" if elder := queries.next_elder(state):
            return f"heir/{_piece_name(state, elder.id)}"
        case "endings":
            return f"play-on/{queries.ending_on_offer(state)}"
        case "end" if state.turn and state.turn.decisions:
            return f"end/{state.turn.decisions[-1].kind}"
    return stage.kind if stage.seat is None else f"{stage.kind}/seat-{stage.seat}"


def _effect_name(state: State, due: Due) -> str:
    """Names an effect's step. Effects are numbered from the last, since a card may have one twice."""
    left = sum(isinstance(want, Due) and want.cause == due.cause for want in state.wants)
    whose = f"reward/{_piece_name(state, due.source)}" if due.source else f"{due.cause}-{left}"
    if isinstance(due.effect, fx.Either):
        return f"{whose}/either"
    roll = "/roll" if isinstance(due.effect, fx.HostileArmy) and due.rolled is None else ""
    return f"{whose}/{fx.write_effects((due.effect,)).replace(' ', '-')}{roll}"


def _piece_name(state: State, piece_id: int) -> str:
    """Names a piece by how it came in and a checksum of its first name: `bolstering-5-action-1-0000`."""
    arrival = state.arrival(piece_id)
    if arrival is None or not isinstance(piece := arrival.piece, Item | Project):
        return "forgotten"
    alike = [
        other.piece.id
        for other in state.arrivals
        if other.cause == arrival.cause
        and not isinstance(other.piece, Army)
        and other.piece.turn == piece.turn
        and _kind_name(other.piece) == _kind_name(piece)
    ]
    called = crc32(piece.name.encode()) & 0xFFFF
    return f"{_kind_name(piece)}-{piece.turn}-{arrival.cause}-{alike.index(piece_id) + 1}-{called:04x}"


def _kind_name(piece: Piece) -> str:
    if isinstance(piece, Project):
        return "bolstering" if piece.bolsters else "muster" if piece.strength else "project"
    return piece.kind if isinstance(piece, Item) else "army"
