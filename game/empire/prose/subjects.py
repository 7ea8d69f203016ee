"""Everyone and everything that the story was about, with what the rules know of each."""

from collections import defaultdict
from collections.abc import Mapping

from game.chronicle.book import Subject, SubjectKind, words_at
from game.chronicle.sentences import Line, joined, say
from game.empire.looking_back.ties import seen_from
from game.empire.model.pieces import PLACES, Army, Item
from game.empire.model.state import State
from game.empire.prose.register import Life, Lives

_KINDS: dict[str, SubjectKind] = {
    "character": "figure",
    "group": "group",
    "resource": "resource",
    "conflict": "conflict",
    "value": "value",
    **dict.fromkeys(PLACES, "place"),
}
_BEGAN = {"work": "Finished in", "discovery": "Found in", "city": "Founded in"}


def _years(life: Life, began: str, lives: Lives) -> str:
    first = f"{began} {lives.when(life.came)}" if life.came else "From the founding"
    if life.left is None:
        return f"{first}."
    return (
        f"{first}, {'destroyed in battle in' if life.why == 'combat' else 'until'} {lives.when(life.left)}."
    )


def _facts(piece: Item | Army, life: Life, lives: Lives) -> Line:
    if isinstance(piece, Army):
        return ("An army of the empire. " if piece.own else "A hostile army. ", _years(life, "From", lives))
    elder = lives.by_id.get(piece.source or 0)
    is_heir = piece.kind == "character" and elder is not None and isinstance(elder.piece, Item)
    began = "Found in" if piece.untapped else _BEGAN.get(piece.kind, "From")
    details: list[str | Line] = [
        "The capital." if piece.kind == "capital" and piece.name else "",
        say("Heir to {0}.", lives.name(piece.source)) if is_heir else "",
        "A ruin of an earlier age." if piece.ruined else _years(life, began, lives),
        "Untapped." if piece.untapped else "",
    ]
    return joined(details)


def _thread(piece: Item | Army, life: Life) -> Line:
    if life.left is not None:
        return ()
    if isinstance(piece, Army):
        return () if piece.own else ("an enemy, still in the field.",)
    if piece.kind == "conflict":
        return ("never settled.",)
    return (
        ("found, and never put to use.",) if piece.untapped else ("still in ruins.",) if piece.ruined else ()
    )


def subjects(state: State, lives: Lives, told: Mapping[str, str]) -> tuple[Subject, ...]:
    homes, ties = dict(state.homes), defaultdict(list)
    for tie in state.ties:
        for end in (tie.one, tie.other):
            other, words = seen_from(end, tie)
            ties[end].append((lives.by_id[other].piece.key, words))
    return tuple(
        Subject(
            piece.key,
            "group" if isinstance(piece, Army) else _KINDS[piece.kind],
            lives.title(piece),
            words_at(told, lives.descriptions[piece.id], "Description"),
            _facts(piece, life, lives),
            tuple(name for name in dict.fromkeys(life.names) if name and name != piece.name),
            lives.by_id[homes[piece.id]].piece.key if piece.id in homes else "",
            tuple(ties[piece.id]),
            named=bool(piece.name),
            thread=_thread(piece, life),
        )
        for life in lives.by_id.values()
        if isinstance(piece := life.piece, Army) or (isinstance(piece, Item) and piece.kind in _KINDS)
    )
