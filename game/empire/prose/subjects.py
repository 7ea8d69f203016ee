"""Everyone and everything that the story was about, with what the rules know of each."""

from collections import defaultdict
from dataclasses import replace

from game.chronicle.book import Subject, SubjectKind, words_at
from game.chronicle.sentences import Line, joined, say
from game.empire.looking_back.ties import seen_from
from game.empire.model import moments
from game.empire.model.pieces import PLACES, Army, Item
from game.empire.model.state import State
from game.empire.prose.register import Life, Lives
from game.language import N_, _, pgettext
from game.table.words import Words, headline_key

_KINDS: dict[str, SubjectKind] = {
    "character": "figure",
    "group": "group",
    "resource": "resource",
    "conflict": "conflict",
    "value": "value",
    **dict.fromkeys(PLACES, "place"),
}
# For what is still there, and for what has gone.
_SINCE = (N_("From {came}."), N_("From {came} until {left}."))
_BEGAN = {
    "work": (N_("Finished in {came}."), N_("Finished in {came}, and lost in {left}.")),
    "discovery": (N_("Found in {came}."), N_("Found in {came}, and lost in {left}.")),
    "city": (N_("Founded in {came}."), N_("Founded in {came}, and lost in {left}.")),
}


def _years(life: Life, kind: str, lives: Lives) -> Line:
    standing, gone = _BEGAN.get(kind, _SINCE) if life.came else _SINCE
    came = lives.when(life.came)
    if life.left is None:
        return say(str(standing), came=came)
    pattern = _("From {came} until its defeat in {left}.") if life.why == "combat" else str(gone)
    return say(pattern, came=came, left=lives.when(life.left))


def _facts(piece: Item | Army, life: Life, lives: Lives) -> Line:
    if isinstance(piece, Army):
        side = _("An army of the empire.") if piece.own else _("A hostile army.")
        return joined([side, _years(life, "army", lives)])
    elder = lives.by_id.get(piece.source or 0)
    is_heir = piece.kind == "character" and elder is not None and isinstance(elder.piece, Item)
    kind = "discovery" if piece.untapped else piece.kind
    details: list[str | Line] = [
        _("The capital.") if piece.kind == "capital" and piece.name else "",
        say(_("Heir to {elder}."), elder=lives.name(piece.source)) if is_heir else "",
        _("A ruin of an earlier age.") if piece.ruined else _years(life, kind, lives),
        pgettext("resource", "Untapped.") if piece.untapped else "",
    ]
    return joined(details)


def _thread(piece: Item | Army, life: Life) -> Line:
    if life.left is not None:
        return ()
    if isinstance(piece, Army):
        return () if piece.own else (_("an enemy, still at large."),)
    if piece.kind == "conflict":
        return (_("never settled."),)
    if piece.untapped:
        return (_("found, and never put to use."),)
    return (_("still in ruins."),) if piece.ruined else ()


def _introductions(state: State) -> dict[int, str]:
    """For each thing that a card asked for, the key of that turn's headline."""
    return {
        piece.id: headline_key(moments.turn_entry(replace(state, turns=piece.turn)))
        for arrival in state.arrivals
        if arrival.cause == "card" and isinstance(piece := arrival.piece, Item)
    }


def subjects(state: State, lives: Lives, told: Words) -> tuple[Subject, ...]:
    homes, ties, introductions = dict(state.homes), defaultdict(list), _introductions(state)
    for tie in state.ties:
        for end in (tie.one, tie.other):
            other, words = seen_from(end, tie)
            ties[end].append((lives.by_id[other].piece.key, str(words)))
    return tuple(
        Subject(
            piece.key,
            "group" if isinstance(piece, Army) else _KINDS[piece.kind],
            lives.title(piece),
            words_at(told, lives.descriptions[piece.id], _("Description")),
            _facts(piece, life, lives),
            tuple(name for name in dict.fromkeys(life.names) if name and name != piece.name),
            lives.by_id[homes[piece.id]].piece.key if piece.id in homes else "",
            tuple(ties[piece.id]),
            named=bool(piece.name),
            thread=_thread(piece, life),
            introduced_in=introductions.get(piece.id, ""),
        )
        for life in lives.by_id.values()
        if isinstance(piece := life.piece, Army) or (isinstance(piece, Item) and piece.kind in _KINDS)
    )
