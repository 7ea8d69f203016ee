"""Turns the records of earlier save formats into today's.

Format 1 stored Regnal's English, and kept the players' words inside events. Format 2 kept a fall's words
without naming the leader, and a scene's headline without naming the winner.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from game.dynasty.model import events as e
from game.dynasty.model import moments
from game.dynasty.model.court import Court
from game.dynasty.model.evolve import evolve
from game.dynasty.model.state import State
from game.table.older.hooks import FormatOneWords, OlderSaves, without_words
from game.table.records import Record
from game.table.words import Telling

# As that format wrote them, whatever Regnal says today.
_TOPICS = {"What does the empire hold dear?": "values", "What troubles it?": "conflicts"}
_UNTITLED = "A scheme of our own"
# The field in which each event held the players' words.
_WORDS = {
    "FactAdded": "answer",
    "Narrated": "words",
    "Supported": "why",
    "LeaderFell": "words",
    "Reworded": "text",
    "Spoke": "words",
    "RulerDied": "words",
    "ScoreCorrected": "why",
    "FateCorrected": "words",
}
_QUOTE = re.compile("(.*?: [“«])(.*)([”»])")
_NARRATED = {"scene": moments.opening, "flip": moments.flip, "outcome": moments.outcome}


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


def without_quotes(step: list[Record], texts: Mapping[str, str]) -> list[Record]:
    """Where format 2 copied a founding answer into a scene's complication, names the answer's moment."""

    def bare(event: Record) -> Record:
        quote = event.get("is") == "Framed" and _QUOTE.fullmatch(event.get("complication", ""))
        for moment, text in texts.items() if quote else ():
            if quote and moment.startswith(moments.EMPIRE) and " ".join(text.split()) == quote[2]:
                return {**event, "complication": f"{quote[1]}{{{moment}}}{quote[3]}"}
        return event

    return list(map(bare, step))


def _with_later_passes(wants: list[Any]) -> list[Any]:
    """Format 1 asked for a whole dynasty at once. Today its claim and its leaders are asked for after it."""
    kinds = [want.get("kind") if isinstance(want, dict) else None for want in wants]
    if "dynasty" not in kinds or "leaders" in kinds:
        return wants
    *dynasties, last = wants
    founding = [want for want, kind in zip(wants, kinds, strict=True) if kind == "dynasty"]
    return [*dynasties, *({**want, "kind": kind} for kind in ("claim", "leaders") for want in founding), last]


def from_format_one(record: Record) -> Record:
    """Takes the players' words and Regnal's own English out of a step's events."""
    if not (step := _step(record)):
        return record
    kinds = [event.get("is") for event in step]
    return {**record, "play": [_event(event, kinds) for event in step]}


def _event(event: Record, step: list[object]) -> Record:
    if event.get("is") == "Reworded" and "Flipped" in step:
        return _titled(event)  # It shows the words that a player chose in private, and still holds them.
    event = without_words(event, _WORDS.get(str(event.get("is")), ""))
    match event:
        case {"is": "Narrated", "moment": str(moment), **rest} if moment in _NARRATED:
            # It held only words. A blank frame changes nothing, and keeps the other events in their places.
            return {**rest, "is": "Framed"}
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
            return {**_titled(event), "is": "RewordedInPlay"}
        case {"is": "RewordedInHand", "words": dict(words)}:
            return {**event, "words": _titled(words)}
    return event


def _player(name: object, seat: int) -> object:
    return "" if re.fullmatch(rf"Player {seat + 1}|Rival [1-5]", str(name)) else name


def _titled(words: Record) -> Record:
    return {**words, "title": ""} if words.get("title") == _UNTITLED else words


def words_of(before: State, step: Sequence[tuple[e.Event, Record]], after: State) -> FormatOneWords:
    """The entry that a format-1 step began, and the words that its events held."""
    first, events = before.court == Court(), [event for event, _as_written in step]
    entry = moments.EMPIRE if first else next(_entries(before.court, events, after.court), "")
    passages = {}
    for index, (event, as_written) in enumerate(step):
        text = as_written.get(_WORDS.get(as_written["is"], ""), "")
        # A blank fact or narration had a box too, which a later record may have filled.
        boxed = text or as_written["is"] in ("FactAdded", "Narrated")
        if boxed and (moment := _moment_of(before.court, event, as_written)):
            passages[index] = Telling(moment, text)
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


def _moment_of(court: Court, event: e.Event, as_written: Record) -> str:
    """Where an event's words belong. A person moves first in a step, so the court before the step says."""
    match event:
        case e.FactAdded():
            return moments.fact(court, event)
        case e.Framed():
            return _NARRATED[as_written["moment"]](court.conflict)
        case e.Supported(seat):
            return moments.support(court.conflict, seat)
        case e.LeaderFell():
            return moments.fall(court.decided, event)
        case e.RewordedInPlay():
            return moments.rewording(court.conflict, len(court.conflict.rewordings))
        case e.Spoke(seat, occasion):
            return moments.words(moments.speech(court, occasion, seat))
        case e.RulerDied():
            return moments.words(moments.DEATH)
        case e.ScoreCorrected(seat):
            return moments.words(moments.correction(court, "score", seat))
        case e.FateCorrected(seat):
            return moments.words(moments.correction(court, "fate", seat))
    return ""


OLDER_SAVES = OlderSaves(
    migrations={1: from_format_one, 2: from_format_two}, format_one=words_of, without_copies=without_quotes
)
