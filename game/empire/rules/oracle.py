"""The order of the deck. It is never stored: the seed gives it, or a table's real cards do."""

from game.empire.model.options import CARDS_A_SUIT
from game.empire.model.state import State
from game.empire.oracle.cards import CARD_IDS, SUIT_LABELS, SUITS, Suit, card_name, suit_of
from game.language import _, ngettext
from game.table.chance import Chance
from game.table.refusal import Refusal


def promised_card(state: State) -> str | None:
    """The card that ends a shorter game, until it is drawn. It is always dealt and never discarded."""
    finale = None if state.options.length == "full" else state.oracle.finale
    return None if finale in state.drawn else finale


def top_card(state: State, suit: Suit, chance: Chance) -> str:
    promised = promised_card(state)
    if promised and suit_of(promised) == suit and state.cards_left(suit) == 1:
        return promised
    cards = [card for card in CARD_IDS if suit_of(card) == suit]
    if state.options.length != "full":
        picked = sorted(chance.shuffled(cards, "dealt"), key=lambda card: card != state.oracle.finale)
        cards = picked[: CARDS_A_SUIT[state.options.length]]
    pile = [card for card in chance.shuffled(cards, "oracle") if card not in state.drawn]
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
