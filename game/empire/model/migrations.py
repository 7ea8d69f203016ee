"""Brings an older save up to date."""

from collections.abc import Sequence
from typing import Any

from game.empire.model import events as ev
from game.empire.model import moments
from game.empire.model.rejoining import rejoin
from game.empire.model.state import State
from game.empire.oracle.deck import built_in_gists
from game.table.older.hooks import FormatOneWords, OlderSaves, without_words
from game.table.records import Record
from game.table.words import Telling

# What format 1 stored in place of a name. These are frozen, whatever is shown today.
_PROJECTS = {"Shift": "A monument", "Reveal": "Founding a city", "EndGame": "The breakthrough"}
_REWARDS = (
    {"is": "Shift", "stat": "happiness", "by": 1},
    {"is": "Reveal", "kind": "city"},
    {"is": "EndGame"},
)
_ITEMS = {
    "capital": ("The capital",),
    "terrain": ("A great landmark",),
    "resource": ("An unnamed resource",),
    "value": ("An unspoken value",),
    "conflict": ("An unnamed conflict",),
    "character": ("An unnamed figure",),
    "group": ("An unnamed group",),
    "city": ("A new city",),
    "landmark": ("A wonder",),
    "discovery": ("A discovery",),
    "work": ("A great work", "A monument", "The breakthrough"),
}
_ARMIES = ("An army", "A hostile army")
# The field in which each event held the players' words.
_WORDS = {"ThroneWon": "words", "Narrated": "text", "Reworded": "text", "LegacyTold": "text"}


def format_one_words(
    before: State, events: Sequence[tuple[ev.Event, Record]], after: State
) -> FormatOneWords:
    entry = "" if before.seats or before.inherited else moments.FOUNDING
    passages = {}
    for index, (event, as_written) in enumerate(events):
        text = as_written.get(_WORDS.get(as_written["is"], ""), "")
        match event:
            case ev.TurnBegan():
                entry = moments.turn_entry(after)
            case ev.Ended():
                entry = moments.ending_entry(after)
            case ev.ThroneWon(contest):
                entry, passages[index] = (
                    moments.throne_entry(contest),
                    Telling(moments.throne_words(contest), text),
                )
            case ev.Narrated() if box := moments.open_box(before):
                passages[index] = Telling(box, text)
            case ev.Reworded(side):
                passages[index] = Telling(moments.own_prompt(after, side), text)
            case ev.LegacyTold():
                passages[index] = Telling(moments.legacy(after), text)
    return FormatOneWords(entry, passages)


def without_stand_ins(record: Record) -> Record:
    """Format 1 to 2: takes out the players' words and Regnal's own English, and keeps an undrawn map bare."""
    if "deck" in record:
        return record | {"deck": _with_gists(record["deck"])}
    if not isinstance(events := record.get("play"), list):
        return record
    try:
        return record | {"play": [_event(event) for event in events]}
    except (AttributeError, KeyError, TypeError):
        return record  # damaged, and the codec will say where


def _with_gists(deck: Any) -> Any:
    """Format 1 stored no gists. A card that has Regnal's own text gets Regnal's gist."""
    gists = built_in_gists()

    def filled(words: Record) -> Record:
        return words | {"gist": gists.get(words["text"], "")}

    try:
        cards = [card | {"prompts": list(map(filled, card["prompts"]))} for card in deck["cards"]]
        return deck | {"eras": list(map(filled, deck["eras"])), "cards": cards}
    except (KeyError, TypeError):
        return deck  # damaged, and the codec will say where


def _event(event: Record) -> Record:
    match event["is"]:
        case "Reworded":
            return {"text": ""} | without_words(event, "text")
        case kind if kind in _WORDS:
            return without_words(event, _WORDS[kind])
        case "Added" | "Changed":
            return event | {"piece": _blank_if(_is_stand_in(event["piece"]), event["piece"])}
        case "Fought":
            armies = {side: event[side] for side in ("attacker", "defender")}
            return event | {side: _blank_if(army["name"] in _ARMIES, army) for side, army in armies.items()}
        case "Objected":
            return _blank_if(event["value"] in _ITEMS["value"], event, "value")
        case "Named":
            return _blank_if(event["name"] == "The Empire", event)
        case "GeographyChosen":
            return _blank_if(event.get("sketch"), event)
        case "Seated":
            seats = enumerate(event["names"], 1) if isinstance(event["names"], list) else ()
            names = ["" if name == f"Player {n}" else name for n, name in seats]
            return event | {"names": names, "bare_paper": True}
        case "SeatJoined":
            title, _, seat = event["name"].partition(" ")
            return _blank_if(title == "Player" and seat.isdecimal(), event)
    return event


def _blank_if(stand_in: Any, part: Record, field: str = "name") -> Record:
    return part | {field: ""} if stand_in else part


def _is_stand_in(piece: Record) -> bool:
    """Only the one for its own kind: a character whom the table called “A wonder” keeps that name."""
    name: str = piece["name"]
    if piece["is"] == "Army":
        return name in _ARMIES
    if piece["is"] == "Entry":
        works = piece["kind"] == "extraction" and name.startswith("The works at ")
        return works or name in _ITEMS.get(piece["kind"], ())
    if piece.get("bolsters"):
        return name.startswith("Bolstering ")
    if piece.get("only_extracts"):
        return True
    if piece.get("strength"):
        return name == "An army"
    then = piece.get("then", {})
    return name == (_PROJECTS[then["is"]] if then in _REWARDS else "A great work")


OLDER_SAVES = OlderSaves(migrations={1: without_stand_ins}, format_one=format_one_words, rejoin=rejoin)
