"""The order of the deck. It is never stored: the save's header gives it, or a table's real cards do."""

from game.empire.dealing import CARDS
from game.empire.model.options import CARDS_A_SUIT
from game.empire.model.state import State
from game.empire.oracle.cards import CARD_IDS, SUIT_LABELS, SUITS, Suit, card_name, suit_of
from game.language import _, ngettext
from game.table.chance import Chance
from game.table.refusal import Refusal
from game.table.seen import staleness


def promised_card(state: State) -> str | None:
    """The card that ends a shorter game, until it is drawn. It is always dealt and never discarded."""
    finale = None if state.options.length == "full" else state.oracle.finale
    return None if finale in state.drawn else finale


def _pile(state: State, suit: Suit, chance: Chance) -> list[str]:
    """A suit from the top down. A shorter game takes first the cards that its tablet had not seen."""
    cards, finale = [card for card in CARD_IDS if suit_of(card) == suit], state.oracle.finale
    if state.options.length == "full":
        return chance.shuffled(cards, "oracle")
    picked = sorted(chance.unseen_first(CARDS, cards, "dealt"), key=lambda card: card != finale)
    pile = chance.shuffled(picked[: CARDS_A_SUIT[state.options.length]], "oracle")
    # Every game has the finale, so it keeps the place that the shuffle gave it.
    others = iter(sorted((c for c in pile if c != finale), key=staleness(chance.seen, CARDS, cards)))
    return [card if card == finale else next(others) for card in pile]


def top_card(state: State, suit: Suit, chance: Chance) -> str:
    promised = promised_card(state)
    if promised and suit_of(promised) == suit and state.cards_left(suit) == 1:
        return promised
    pile = [card for card in _pile(state, suit, chance) if card not in state.drawn]
    if state.options.length == "quick":
        pile.sort(key=lambda card: card == promised)
    unseen = [card for card in pile if card != promised][: state.discarded.count(suit)]
    return next(card for card in pile if card not in unseen)


def discards(state: State, cards: int) -> tuple[Suit, ...]:
    promised = promised_card(state)
    kept = suit_of(promised) if promised else None
    return tuple(suit for suit in SUITS for _ in range(state.cards_left(suit) - (suit == kept)))[:cards]


def check_real_card(state: State, suit: Suit, card: str) -> None:
    if card in state.drawn:
        raise Refusal(_("The {card} has already been drawn.", card=card_name(card)), "rank")
    if suit_of(card) != suit:
        why = ngettext(
            "The {card} cannot be next: {suit} are on top, with {count} card to go.",
            "The {card} cannot be next: {suit} are on top, with {count} cards to go.",
            state.cards_left(suit),
            card=card_name(card),
            suit=SUIT_LABELS[suit],
        )
        raise Refusal(why, "suit")
    promised = promised_card(state)
    if promised and suit_of(promised) == suit and state.cards_left(suit) == 1 and card != promised:
        raise Refusal(
            _("A shorter game always holds the {card}, so it must be this card.", card=card_name(promised)),
            "rank",
        )
    if card == promised and state.options.length == "quick" and state.cards_left(suit) > 1:
        raise Refusal(
            _("A quick game keeps the {card} for last. Put it at the bottom.", card=card_name(card)), "rank"
        )
