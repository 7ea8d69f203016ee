"""The order in which a ready-made world's names are dealt, and what a game has shown its tablet."""

from game.empire.model.state import State
from game.table.chance import Chance
from game.table.seen import Seen
from game.table.setting import text_of

CARDS, LANDS, LAST_DAYS = "cards", "lands", "last-days"  # piles of what has been seen
_ONE_EACH, _ONE_IN_ALL = ("resource", "value"), ("empire", "capital", "conflict")


def _pile(state: State, kind: str) -> str:
    return f"{state.setting.id}/{kind}"


def _places(state: State, kind: str, chance: Chance) -> list[str]:
    """Places in the setting's list, which are the same in every language. No themed name is dealt."""
    names = enumerate(map(text_of, state.setting.own("empire", kind)))
    places = [str(place) for place, name in names if name]
    return chance.unseen_first(_pile(state, kind), places, "founding", kind)


def names_to_deal(state: State, kind: str, chance: Chance) -> list[str]:
    entries = state.setting.own("empire", kind)
    return [text_of(entries[int(place)]) for place in _places(state, kind, chance)]


def seen(state: State, chance: Chance) -> Seen:
    piles = {CARDS: list(reversed(state.drawn)), LANDS: [state.sketch] if state.sketch else []}
    piles[LAST_DAYS] = list(reversed(state.last_days))
    used = {state.name, *(item.name for item in state.items)} - {""}
    for kind in (*_ONE_EACH, *_ONE_IN_ALL):
        entries = enumerate(state.setting.own("empire", kind))
        places = [str(place) for place, entry in entries if text_of(entry) in used]
        # What was dealt has been seen even if it was changed, or is in another language than the tablet now.
        if state.options.founding == "quick" and state.seats:
            places += _places(state, kind, chance)[: len(state.given_names) if kind in _ONE_EACH else 1]
        piles[_pile(state, kind)] = places
    return piles
