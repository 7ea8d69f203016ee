"""What Empire reads from a setting."""

from collections.abc import Sequence
from dataclasses import replace

from game.empire.model.state import State
from game.empire.oracle.cards import RANK_NAMES, SIDES, SUIT_NAMES, Card, Oracle, suit_of
from game.empire.oracle.deck import built_in_deck
from game.settings.carrying import restored
from game.settings.lists import WordList
from game.settings.rewording import reworded, rewordings
from game.table.setting import Carried, Setting

_NAMES = {
    "empire": ("The empire", "Names for the whole of it."),
    "capital": ("Capitals", "Names for the place that it is ruled from."),
    "terrain": ("Features", "The first big things on the map."),
    "resource": ("Resources", "What it can be rich in."),
    "value": ("Values", "What its people can live by."),
    "conflict": ("Conflicts", "Troubles that last until they are settled."),
    "character": ("Characters", "People who matter."),
    "group": ("Groups", "Bodies of people with a will of their own."),
    "city": ("Cities", "Names for a new place to live."),
    "landmark": ("Landmarks", "Wonders to put on the map."),
    "discovery": ("Discoveries", "Places, people and ideas that can be found."),
    "project": ("Projects", "Works that take a few turns."),
    "monument": ("Monuments", "Works that are built to be remembered by."),
    "settlement": ("Settlements", "Works that found a city."),
    "breakthrough": ("Breakthroughs", "The last work, which ends the game."),
    "army": ("Armies", "The empire’s own forces."),
    "hostile": ("Enemies", "Forces that come against it."),
}
_EXAMPLES = {
    "geography": ("The map", "What the whole map might show."),
    "terrain": ("A feature", "Something that a player might draw first."),
    "capital": ("The capital", "Its name, its place and its symbol."),
    "conflicts": ("A first conflict", "What is already going wrong."),
    "tell": ("Answering a card", "How a player might begin, in quotation marks."),
    "act": ("Choosing an action", "One trouble, met by a project, a discovery or an event."),
    "project": ("A project’s length", "Works that would take 1, 2, 4 and 6 turns."),
    "army": ("An army’s strength", "Forces of strength 1, 3 and 6."),
    "discovery": ("A discovery", "A few things that might be found."),
    "event": ("An event", "A stroke of fortune."),
    "muster": ("A new army", "Who answered the call."),
    "outcome": ("A finished project", "How it turned out."),
    "last-work": ("The last work", "How nothing is the same again."),
    "legacy": ("The legacy", "What is left at the end."),
}
LISTS = (
    *(WordList(key, *words, "Names") for key, words in _NAMES.items()),
    *(WordList(f"example-{key}", *words, "Examples") for key, words in _EXAMPLES.items()),
)


def furnish(state: State, carried: Sequence[Carried]) -> State:
    setting = restored(carried, "empire", LISTS)
    return replace(state, chosen=setting, oracle=_reworded(state.oracle, setting))


def _reworded(oracle: Oracle, setting: Setting) -> Oracle:
    if not (rows := rewordings(setting, "empire", "suit", "rank", "prompt")):
        return oracle
    usual = built_in_deck()

    def card(ours: Card) -> Card:
        suit, rank = SUIT_NAMES[suit_of(ours.id)].lower(), RANK_NAMES[ours.id[:-1]].lower()
        printed = dict(zip(SIDES, usual.card(ours.id).prompts, strict=False))
        prompts = (
            reworded(prompt, printed.get(side), rows.get((suit, rank, side)))
            for side, prompt in zip(SIDES, ours.prompts, strict=False)
        )
        return replace(ours, prompts=tuple(prompts))

    eras = (
        reworded(era, usual.era(era.suit), rows.get((SUIT_NAMES[era.suit].lower(), "era", "")))
        for era in oracle.eras
    )
    return Oracle(tuple(eras), tuple(map(card, oracle.cards)))
