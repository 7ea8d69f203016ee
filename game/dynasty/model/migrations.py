"""Turns the records of earlier save formats into today's.

Format 1 stored Regnal's English, and kept the players' words inside events. Format 2 kept a fall's words
without naming the leader, and a scene's headline without naming the winner.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from game.dynasty.model import events as e
from game.dynasty.model import moments
from game.dynasty.model.court import Court
from game.dynasty.model.evolve import evolve
from game.dynasty.model.state import State
from game.table.older.hooks import FormatOneWords
from game.table.records import Record
from game.table.words import Telling

# As that format wrote them, whatever Regnal says today.
_TOPICS = {"What does the empire hold dear?": "values", "What troubles it?": "conflicts"}
_UNTITLED = "A scheme of our own"


def _step(record: Record) -> list[Record]:
    """The events of a step of play. A damaged one gives none, and is left for the codec to refuse."""
    step = record.get("play")
    return step if isinstance(step, list) and all(isinstance(event, dict) for event in step) else []


def from_format_two(record: Record) -> Record:
    """Marks falls and corrected results, so that their words are found under the names that they had.

    It also completes a founding that format 1 began, since format 2 could carry one on.
    """

    def marked(event: Record) -> Record:
        match event.get("is"):
            case "LeaderFell":
                return {**event, "shared_moment": True}
            case "ResultCorrected":
                return {**event, "keeps_headline": True}
            case "Awaiting" if isinstance(wants := event.get("wants"), list):
                return {**event, "wants": _with_later_passes(wants)}
        return event

    return {**record, "play": list(map(marked, step))} if (step := _step(record)) else record


def _with_later_passes(wants: list[Any]) -> list[Any]:
    """Format 1 asked for a whole dynasty at once. Today its claim and its leaders are asked for after it."""
    kinds = [want.get("kind") if isinstance(want, dict) else None for want in wants]
    if "dynasty" not in kinds or "leaders" in kinds:
        return wants
    *dynasties, last = wants
    founding = [want for want, kind in zip(wants, kinds, strict=True) if kind == "dynasty"]
    return [*dynasties, *({**want, "kind": kind} for kind in ("claim", "leaders") for want in founding), last]


def from_format_one(record: Record) -> Record:
    if not (step := _step(record)):
        return record
    kinds = [event.get("is") for event in step]
    return {**record, "play": [_event(event, kinds) for event in step]}


def _event(event: dict[str, Any], step: list[object]) -> dict[str, Any]:
    match event:
        case {"is": "Seated", "players": list(players)}:
            return {**event, "players": [_player(name, seat) for seat, name in enumerate(players)]}
        case {"is": "Inherited", "players": list(players)}:
            given = ["" if name == f"Player {n}" else name for n, name in enumerate(players, 1)]
            return {**event, "players": given}
        case {"is": "SeatHanded", "seat": int(seat), "player": name}:
            return {**event, "player": _player(name, seat)}
        case {"is": "FactAdded", "question": str(question)} if "Inherited" in step:
            return {**event, "question": "", "topic": _TOPICS[question]} if question in _TOPICS else event
        case {"is": "Reworded"}:
            # With a flip, it gave the table the words that a player had chosen in private.
            return {**_titled(event), "is": "Reworded" if "Flipped" in step else "RewordedInPlay"}
        case {"is": "RewordedInHand", "words": dict(words)}:
            return {**event, "words": _titled(words)}
    return event


def _player(name: object, seat: int) -> object:
    return "" if re.fullmatch(rf"Player {seat + 1}|Rival [1-5]", str(name)) else name


def _titled(words: dict[str, Any]) -> dict[str, Any]:
    return {**words, "title": ""} if words.get("title") == _UNTITLED else words


def words_of(before: State, events: Sequence[e.Event], after: State) -> FormatOneWords:
    first = before.court == Court()
    entry = moments.EMPIRE if first else next(_entries(before.court, events, after.court), "")
    passages = {}
    for index, event in enumerate(events):
        if told := _told(before.court, event):
            passages[index] = told
        if isinstance(event, e.FactAdded):  # One step may add several.
            before = evolve(before, event)
    return FormatOneWords(entry, passages)


def _entries(before: Court, events: Sequence[e.Event], after: Court) -> Iterator[str]:
    for event in events:
        match event:
            case e.ConflictBegan():
                yield moments.scene(after.conflict)
            case e.Named():
                yield moments.crowning(after, after.round)
            case e.Spoke(seat, occasion) if occasion != "proclaim":
                yield moments.speech(before, occasion, seat)
            case e.RulerDied():
                yield moments.DEATH
            case e.ScoreCorrected(seat):
                yield moments.correction(before, "score", seat)
            case e.FateCorrected(seat):
                yield moments.correction(before, "fate", seat)


def _told(court: Court, event: e.Event) -> Telling | None:
    """Only a person gave words, and a person moves first in a step, so the court before it names them."""
    match event:
        case e.FactAdded():  # Even a blank one could be mended.
            return Telling(moments.fact(court, event), event.answer)
        case e.Narrated(when, words):
            name = {"scene": moments.opening, "flip": moments.flip, "outcome": moments.outcome}[when]
            return Telling(name(court.conflict), words)
        case e.Supported(seat, why=words) if words:
            return Telling(moments.support(court.conflict, seat), words)
        case e.LeaderFell(words=words) if words:
            return Telling(moments.fall(court.decided, event), words)
        case e.RewordedInPlay(text=words) if words:
            return Telling(moments.rewording(court.conflict, len(court.conflict.rewordings)), words)
        case e.Spoke(seat, occasion, words) if words:
            return Telling(moments.words(moments.speech(court, occasion, seat)), words)
        case e.RulerDied(words) if words:
            return Telling(moments.words(moments.DEATH), words)
        case e.ScoreCorrected(seat, why=words) if words:
            return Telling(moments.words(moments.correction(court, "score", seat)), words)
        case e.FateCorrected(seat, words=words) if words:
            return Telling(moments.words(moments.correction(court, "fate", seat)), words)
    return None
