"""Fills a question's placeholders with things from the table's own story.

Only what was there before this turn is named, so a question stays the same however the turn is played.
Values, conflicts and works go in quotation marks, since a table may have given one a whole sentence.
"""

from collections.abc import Sequence
from zlib import crc32

from game.chronicle.sentences import Line, Name, opened, run_in, say
from game.empire.model.pieces import Item, Project
from game.empire.model.state import State
from game.empire.oracle.placeholders import placeholders_in, wordings
from game.language import N_, _

_KINDS = {
    "figure": ("character", "group"),
    "character": ("character",),
    "group": ("group",),
    "place": ("capital", "city", "landmark", "terrain"),
    "value": ("value",),
    "conflict": ("conflict",),
    "resource": ("resource",),
    "project": ("work",),
    "discovery": ("discovery",),
}
_UNQUOTED = ("figure", "character", "group", "place")
# For a prompt that must be asked although the table has named nothing of the kind.
_STAND_INS = {
    # Translators: these follow a preposition, as in "for {figure}", and are singular.
    "figure": N_("an old ally"),
    "place": N_("the place where it all began"),
    "value": N_("what your people hold dearest"),
    "conflict": N_("your oldest quarrel"),
    "resource": N_("your last reserve"),
    "project": N_("an earlier project"),
    "discovery": N_("an old discovery"),
    "breakthrough": N_("the last great work"),
}


def _pieces(state: State, placeholder: str) -> list[Item | Project]:
    pieces: list[Item | Project] = [
        item for item in state.items if item.kind in _KINDS.get(placeholder, ()) and not item.ruined
    ]
    if placeholder in ("project", "breakthrough"):
        last = placeholder == "breakthrough"
        pieces += [each for each in state.projects if each.is_a_work and each.ends_the_game == last]
    return [piece for piece in pieces if piece.name and piece.turn < state.turns]


def _quoted(words: str) -> Line:
    before, _title, after = _("“{title}”").partition("{title}")
    return before, Name(words.rstrip(". ").strip('“”«»"') or words), after


def _named(state: State, placeholder: str, headlines: Sequence[str]) -> Line:
    """One thing of that kind, taking each in turn as the game goes on. Empty if there is none."""
    if placeholder == "headline":
        return _quoted(headlines[0]) if headlines else ()
    if not (pieces := _pieces(state, placeholder)):
        return ()
    pieces += [piece for piece in pieces if piece.turn]  # What was made in play comes up twice as often.
    place = state.turns + crc32(f"{state.drawn[:1]}{placeholder}".encode())
    piece = pieces[place % len(pieces)]
    if placeholder not in _UNQUOTED:
        return _quoted(piece.name)
    return (run_in(piece.name, personal=isinstance(piece, Item) and piece.kind == "character"),)


def _filled(wording: str, parts: dict[str, Line]) -> Line:
    return opened(say(wording, **parts)) if all(parts.values()) else ()


def _in_order(cell: str, state: State) -> list[str]:
    """The first wording leads one turn in three for each thing that it can name, so no name wears thin."""
    first, *others = wordings(cell) or [""]
    choices = min((len(_pieces(state, each)) for each in placeholders_in(first) if each in _KINDS), default=3)
    return [first, *others] if state.turns % 3 < choices else [*others, first]


def question(cell: str, state: State, headlines: Sequence[str] = ()) -> Line:
    """One of the cell's wordings for which the story has everything that it names. Empty if none fits."""
    filled = (
        _filled(wording, {each: _named(state, each, headlines) for each in placeholders_in(wording)})
        for wording in _in_order(cell, state)
    )
    return next(filter(None, filled), ())


def prompt_text(cell: str, state: State, headlines: Sequence[str] = ()) -> Line:
    """The first wording that fits. If none does, a general phrase stands in for what the story lacks."""

    def part(placeholder: str, stand_ins: Sequence[str]) -> Line:
        named = _named(state, placeholder, headlines)
        return named or ((str(_STAND_INS[placeholder]),) if placeholder in stand_ins else ())

    filled = (
        _filled(wording, {each: part(each, stand_ins) for each in placeholders_in(wording)})
        for stand_ins in (("breakthrough",), tuple(_STAND_INS))
        for wording in wordings(cell)
    )
    return next(filter(None, filled), ())


def can_name(cell: str, state: State) -> bool:
    """Whether some wording needs no stand-in, other than for the breakthrough. No headline counts."""
    return any(
        all(each == "breakthrough" or _pieces(state, each) for each in placeholders_in(wording))
        for wording in wordings(cell)
    )
