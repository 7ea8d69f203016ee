"""What Empire reads from a setting."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.empire.model.state import State
from game.empire.oracle.cards import RANK_NAMES, SIDES, SUIT_NAMES, Card, Era, Oracle, Prompt, Suit, suit_of
from game.empire.oracle.deck import built_in_deck
from game.language import N_
from game.settings.carrying import restored
from game.settings.lists import Part, WordList
from game.settings.rewording import Place, Rewording, reworded
from game.table.setting import JARGON, Carried, Row, Setting

_NAMES = {
    "empire": (N_("The empire"), N_("Names for the whole of it.")),
    "capital": (N_("Capitals"), N_("Names for the place that it is ruled from.")),
    "terrain": (N_("Features"), N_("The first big things on the map.")),
    "resource": (N_("Resources"), N_("What it can be rich in.")),
    "value": (N_("Values"), N_("What its people can live by.")),
    "conflict": (N_("Conflicts"), N_("Troubles that last until they are settled.")),
    "character": (N_("Characters"), N_("People who matter.")),
    "group": (N_("Groups"), N_("Bodies of people with a will of their own.")),
    "city": (N_("Cities"), N_("Names for a new place to live.")),
    "landmark": (N_("Landmarks"), N_("Wonders to put on the map.")),
    "discovery": (N_("Discoveries"), N_("Places, people and ideas that can be found.")),
    "project": (N_("Projects"), N_("Works that take a few turns.")),
    "monument": (N_("Monuments"), N_("Works that are built to be remembered by.")),
    "settlement": (N_("Settlements"), N_("Works that found a city.")),
    "breakthrough": (N_("Breakthroughs"), N_("The last work, which ends the game.")),
    "army": (N_("Armies"), N_("The empire’s own forces.")),
    "hostile": (N_("Enemies"), N_("Forces that come against it.")),
}
_EXAMPLES = {
    "geography": (N_("The map"), N_("What the whole map might show.")),
    "terrain": (N_("A feature"), N_("Something that a player might draw first.")),
    "capital": (N_("The capital"), N_("Its name, its place and its symbol.")),
    "conflicts": (N_("A first conflict"), N_("What is already going wrong.")),
    "tell": (N_("Answering a card"), N_("How a player might begin, in quotation marks.")),
    "act": (N_("Choosing an action"), N_("One trouble, met by a project, a discovery or an event.")),
    "project": (N_("A project’s length"), N_("Works that would take 1, 2, 4 and 6 turns.")),
    "army": (N_("An army’s strength"), N_("Forces of strength 1, 3 and 6.")),
    "discovery": (N_("A discovery"), N_("A few things that might be found.")),
    "event": (N_("An event"), N_("A stroke of fortune.")),
    "muster": (N_("A new army"), N_("Who answered the call.")),
    "outcome": (N_("A finished project"), N_("How it turned out.")),
    "last-work": (N_("The last work"), N_("How nothing is the same again.")),
    "legacy": (N_("The legacy"), N_("What is left at the end.")),
}
WORD_LISTS = (
    *(WordList(key, *words, N_("Names"), themed=True) for key, words in _NAMES.items()),
    *(WordList(f"example-{key}", *words, N_("Examples")) for key, words in _EXAMPLES.items()),
    WordList(
        JARGON,
        N_("Words of its own"),
        N_("What buttons and effects say in place of Regnal’s words. Give a plural a row of its own."),
        N_("Wording"),
        (Part("word", N_("Where Regnal says")), Part("ours", N_("This world says"))),
        least=0,
    ),
)
_REWORDING = Rewording("empire", ("suit", "rank", "prompt"))


def _era_place(suit: Suit) -> Place:
    return SUIT_NAMES[suit].lower(), "era", ""


def _prompts(card: Card) -> dict[Place, Prompt]:
    suit, rank = SUIT_NAMES[suit_of(card.id)].lower(), RANK_NAMES[card.id[:-1]].lower()
    return {(suit, rank, side): prompt for side, prompt in zip(SIDES, card.prompts, strict=False)}


def _by_place(oracle: Oracle) -> dict[Place, Era | Prompt]:
    prompts = {place: prompt for card in oracle.cards for place, prompt in _prompts(card).items()}
    return {**{_era_place(era.suit): era for era in oracle.eras}, **prompts}


def rewordings(oracle: Oracle, setting: Setting) -> tuple[Row, ...]:
    return _REWORDING.settled(setting, _by_place(oracle), _by_place(built_in_deck()))


def furnish(state: State, carried: Sequence[Carried]) -> State:
    setting = restored(carried, "empire", WORD_LISTS)
    return replace(state, chosen=setting, oracle=_reworded(state.oracle, _REWORDING.saved(carried)))


def _reworded(oracle: Oracle, rows: Mapping[Place, Row]) -> Oracle:
    if not rows:
        return oracle

    def card(ours: Card) -> Card:
        prompts = (reworded(prompt, rows.get(place)) for place, prompt in _prompts(ours).items())
        return replace(ours, prompts=tuple(prompts))

    eras = (reworded(era, rows.get(_era_place(era.suit))) for era in oracle.eras)
    return Oracle(tuple(eras), tuple(map(card, oracle.cards)))
