"""Reads the history for the screens: what just happened, memories for a prompt, and one piece's story."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from game.empire.looking_back.abandoned import is_abandoned
from game.empire.looking_back.names import name_of
from game.empire.model import events as ev
from game.empire.model import moments
from game.empire.model.pieces import Item, Piece, Project
from game.empire.model.state import State
from game.empire.model.wants import Stage
from game.empire.oracle.cards import LookBack
from game.empire.screens.announcements import announcement_of
from game.empire.view import View, shown
from game.language import _
from game.table.records import Step
from game.table.themes import ticked
from game.table.words import Words, headline_key

T = TypeVar("T")

LONGEST_TURN = 200  # in steps
MEMORIES = 3
_RECALLED = {
    "conflicts": ("conflict",),
    "figures": ("character", "group"),
    "places": ("capital", "city", "landmark", "work", "discovery", "terrain"),
    "resources": ("resource",),
    "values": ("value",),
}


@dataclass(frozen=True, slots=True)
class Memory:
    year: int
    title: str
    words: str = ""  # the table's own
    by: str = ""
    prompt: str = ""  # the title of the prompt that brought it about
    places: tuple[Piece, ...] = ()
    key: str = ""  # what the marks drawn at the time are about


@dataclass(slots=True)
class _TurnRecord:
    title: str
    headline: str = ""
    words: list[str] = field(default_factory=list)
    pieces: list[Piece] = field(default_factory=list)
    answer: str = ""  # to the prompt
    about: dict[int, str] = field(default_factory=dict)  # what was written of each piece as it came in


def turn_key(turn: int) -> str:
    return f"turn-{turn}"


def start_of_turn(view: View) -> int | None:
    """The index of the step that began the latest turn."""
    recent = reversed(range(max(0, len(view.steps) - LONGEST_TURN), len(view.steps)))
    return next((n for n in recent if view.states[n].turns != view.state.turns), None)


def news_since(view: View, first: int) -> list[str]:
    steps = range(max(0, first), len(view.steps))
    return [said for n in steps for e in view.steps[n].events if (said := announcement_of(e, view.states[n]))]


def _written(view: View, told: Mapping[str, str]) -> dict[int, str]:
    """The words of each box that has been left, by the index of the step that last left it."""
    left_by = {moments.open_box(state): n for n, state in enumerate(view.states)}
    return {
        n: told[box]
        for box, n in left_by.items()
        if box in told and n < len(view.steps) and not is_abandoned(view.states[n], view.steps[n].events)
    }


def _headline(state: State, told: Mapping[str, str]) -> str:
    return told.get(headline_key(moments.turn_entry(state)), "")


def _is_telling(state: State) -> bool:
    return state.wants[:1] == (Stage("tell"),)


def _prompt_title(state: State, told: Words, step: Step[ev.Event]) -> str:
    """In gentler words if it crossed a line then, or would now."""
    prompt = state.prompt and shown(state, ticked(told) | ticked(told, step.number)).prompt
    return prompt.title if prompt else ""


def _turn_records(view: View, told: Words) -> dict[int, _TurnRecord]:
    records, written = {0: _TurnRecord(_("The founding"))}, _written(view, told)
    for n, step in enumerate(view.steps):
        after = view.states[n + 1]
        if after.turns not in records:
            records[after.turns] = _TurnRecord(_("The last days"), _headline(after, told))
        record = records[after.turns]
        if words := written.get(n, ""):
            record.words.append(words)
            if _is_telling(view.states[n]):
                record.answer = words
        for event in step.events:
            if isinstance(event, ev.Added):
                record.pieces.append(event.piece)
                record.about[event.piece.id] = words or (record.answer if event.cause == "card" else "")
            elif isinstance(event, ev.PromptChosen | ev.Reworded) and after.prompt:
                record.title = _prompt_title(after, told, step)
    return records


def memories(view: View, subject: LookBack, told: Words) -> list[Memory]:
    """A few earlier entries on the subject, made up with earlier turns if there are too few."""
    state, records = view.state, _turn_records(view, told)
    earlier = {turn: record for turn, record in records.items() if turn < state.turns}

    def places(pieces: list[Piece]) -> tuple[Piece, ...]:
        standing = (state.piece(piece.id) for piece in pieces)
        return tuple(piece for piece in standing if piece and piece.spot)[:2]

    found = [
        Memory(
            state.year_of(turn),
            name_of(state, now or item),
            record.about[item.id] or record.headline,
            places=places([item] if item.spot or not turn else record.pieces),
            key=turn_key(turn) if turn and not item.spot else item.key,
        )
        for turn, record in earlier.items()
        for item in record.pieces
        if isinstance(item, Item) and item.kind in _RECALLED.get(subject, ())
        # The dead can be remembered, but a settled conflict is no longer a problem.
        if (now := state.piece(item.id)) or subject == "figures"
    ]
    found = _spaced(found, MEMORIES)
    turns = [
        Memory(
            state.year_of(turn),
            record.title,
            record.headline or next(iter(record.words), ""),
            places=places(record.pieces),
            key=turn_key(turn),
        )
        for turn, record in earlier.items()
        if all(memory.year != state.year_of(turn) for memory in found)
    ]
    # Turns that the table wrote about come first, then those that left something on the map.
    for rank in ((True, True), (True, False), (False, True), (False, False)):
        alike = [memory for memory in turns if (bool(memory.words), bool(memory.places)) == rank]
        found += _spaced(alike, MEMORIES - len(found))
    return sorted(found, key=lambda memory: memory.year)


def _spaced(items: list[T], count: int) -> list[T]:
    """Picks up to `count` items, evenly spaced."""
    if len(items) <= count:
        return items
    return [items[n * len(items) // count] for n in range(count)]


def story_of(view: View, piece_id: int, told: Words) -> tuple[Piece | None, list[Memory]]:
    """The piece as last seen, and all that befell it or the project that made it."""
    known = {piece.id: piece for piece in _versions(view)}
    if (piece := known.get(piece_id)) is None:
        return None, []
    source = None if isinstance(piece, Project) else piece.source
    ids = {piece_id, source}
    if isinstance(maker := known.get(source or 0), Project) and maker.only_extracts:
        ids.add(maker.extracts)
    ids |= {p.id for p in known.values() if isinstance(p, Project) and piece_id in (p.extracts, p.bolsters)}
    story, prompt_words, headline, boxes = [], "", "", _written(view, told)
    for n, step in enumerate(view.steps):
        before, after = view.states[n], view.states[n + 1]
        written = boxes.get(n, "")
        if before.turns != after.turns:
            prompt_words, headline = "", _headline(after, told)
        if _is_telling(before):
            prompt_words = written
        if event := next((e for e in step.events if _concerns(e, ids) and announcement_of(e, before)), None):
            by_card = isinstance(event, ev.Added | ev.Removed | ev.ProjectEnded) and event.cause == "card"
            words = [prompt_words if by_card else "", written]
            seat = _teller(step, before, ids)
            by = "" if seat is None else after.names[seat]
            prompt = _prompt_title(before, told, step) if by_card else ""
            said = " ".join(words).strip() or headline
            story.append(Memory(after.year, announcement_of(event, before), said, by, prompt))
            headline = ""
    return piece, story


def _versions(view: View) -> Iterator[Piece]:
    events = (event for step in view.steps for event in step.events)
    return (event.piece for event in events if isinstance(event, ev.Added | ev.Changed))


def _concerns(event: ev.Event, ids: set[int | None]) -> bool:
    match event:
        case ev.Added(piece) | ev.Changed(piece):
            return piece.id in ids
        case ev.Removed(gone) | ev.ProjectEnded(gone):
            return gone in ids
        case ev.Fought(attacker, defender):
            return attacker.id in ids or defender.id in ids
    return False


def _teller(step: Step[ev.Event], before: State, ids: set[int | None]) -> int | None:
    event = next(event for event in step.events if _concerns(event, ids))
    ended = before.piece(event.id) if isinstance(event, ev.ProjectEnded) else None
    piece = event.piece if isinstance(event, ev.Added) else ended
    return piece.seat if isinstance(piece, Item | Project) else None
