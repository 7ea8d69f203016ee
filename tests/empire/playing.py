"""An Empire table that a test can steer, through the same moves as the page."""

from dataclasses import replace

from game.empire.box import BOX
from game.empire.model.events import CardsDiscarded, EraBegan
from game.empire.oracle.cards import CARD_IDS, SUITS, suit_of
from game.empire.oracle.deck import built_in_deck
from game.empire.oracle.effects import parse_effects
from game.empire.rules import RULES
from game.table.records import Header
from game.table.table import Table


def deck_with(effects=None, rest=None, both_prompts=False):
    """The built-in deck, in which these cards, and if given all the `rest`, do something else."""
    deck, effects = built_in_deck(), effects or {}

    def changed(card):
        text = effects.get(card.id, rest)
        if text is None:
            return card
        prompt = replace(card.prompts[0], effects=parse_effects(text))
        return replace(card, prompts=(prompt,) * (1 + both_prompts))

    return replace(deck, cards=tuple(map(changed, deck.cards)))


class Game:
    def __init__(self, players=2, seed="test", deck=None, **options):
        self.table = Table(RULES, Header("empire", "test", seed), deck)
        names = {f"name-{n}": name for n, name in enumerate(("Ada", "Bo", "Cy", "Di")[:players])}
        self.answer(players=players, **names, **options)

    @property
    def state(self):
        return self.table.state

    @property
    def ask(self):
        return self.table.waiting[0]

    @property
    def box(self):
        return self.ask.boxes[0]

    @property
    def ledger(self):
        return BOX.ledger(self.table)

    @property
    def stats(self):
        return self.state.wealth, self.state.happiness

    def find(self, kind, about=None):
        return next((a for a in self.table.asks if a.kind == kind and about in (None, a.about)), None)

    def options(self, name):
        return [option.value for option in self.ask.field(name).options]

    def answer(self, /, **answers):
        """A choice that is not given, and has no default, takes its first option."""
        open_choices = (f for f in self.ask.fields if getattr(f, "default", "") is None)
        self.table.move(self.ask.move(**{f.name: f.options[0].value for f in open_choices} | answers))
        return self

    def optional(self, kind, about=None, /, **answers):
        self.table.move(self.find(kind, about).move(**answers))
        return self

    def until(self, *kinds):
        """Takes the plainest way forward. An action is an event."""
        while self.ask.kind not in kinds:
            self.answer(**{"action": "event"} if self.ask.kind == "act" else {})
        return self

    def founded(self, wealth=5, happiness=6):
        return self.rolled(3, 3).until("draw").set(wealth=wealth, happiness=happiness)

    def rolled(self, wealth, happiness):
        """Enters real dice for the two stats."""
        self.until("boost").optional("own-die", stat="wealth", face=wealth)
        return self.optional("own-die", stat="happiness", face=happiness)

    def set(self, **stats):
        for stat, to in stats.items():
            self.optional("edit-stat", stat=stat, to=to)
        return self

    def add(self, what, /, **answers):
        """By the table's own edit. Gives the new piece's id."""
        if what in ("project", "army"):
            self.optional(f"add-{what}", **answers)
        else:
            self.optional("add-item", kind=what, **answers)
        return self.state.next_id - 1

    def skip_to(self, suit, within_era=True, leaving=13):
        """Throws away the cards above, so that a test need not play its way down the deck."""
        for each in SUITS[: SUITS.index(suit) + 1]:
            for _ in range(self.state.cards_left(each) - (leaving if each == suit else 0)):
                self.table.enact([CardsDiscarded((each,))])
        if within_era:
            self.table.enact([EraBegan(suit)])
        return self

    def draw(self, card):
        return self.optional("real-card", rank=card[:-1], suit=card[-1])

    def play(self, card, side="a"):
        """Draws the card in the middle of its era, picks a prompt and tells it."""
        self.skip_to(suit_of(card)).draw(card)
        return self.answer(side=side).answer()

    def finish_turn(self):
        return self.until("end", "event").answer()

    def quiet_turns(self, count=1):
        """With a deck whose prompts do nothing, or on cards that happen not to matter."""
        for _ in range(count):
            self.answer().finish_turn()
        return self

    def dice(self):
        return [project.left for project in self.state.projects]


def quiet_game(wealth=5, happiness=6, effects=None, both_prompts=False, **options):
    """Only the cards in `effects` do anything, and the first era has already begun."""
    deck = deck_with(effects, "", both_prompts)
    return Game(deck=deck, **options).founded(wealth, happiness).skip_to("H")


PROMPTS = [(card, side) for card in CARD_IDS for side in "ab"[: len(built_in_deck().card(card).prompts)]]
