"""Scheme cards, face up and face down."""

from htpy import Element, Node, div, input, label, span

from game.atlas.stamping.stamps import glyph
from game.dynasty.model.house import House
from game.dynasty.schemes.cards import Scheme, Suit, suit_name
from game.dynasty.schemes.deck import built_in_deck, explained
from game.dynasty.screens.heraldry import suit_shape
from game.language import ENGLISH, _, speaking
from game.widgets.gist import card_words
from game.widgets.icon import icon

# A stamp for each scheme, in the order of their numbers.
_ART: dict[Suit, str] = {
    "strength": "dam cave-entrance anvil all-seeing-eye crossed-swords spiral-shell eagle-emblem raven "
    "mailed-fist key flying-flag burning-meteor ship-wreck mounted-knight swamp wolf-head",
    "sway": "bread coliseum rose scroll-unfurled shop crown coins-pile snake "
    "chess-knight cut-diamond sun drama-masks uprising cornucopia scales metal-bar",
    "subterfuge": "open-treasure-chest deer fedora fishing-net plain-dagger open-book grapes fox-head "
    "lion cannon spectre rat moon harp windmill graveyard",
}
_LONG = 110  # more letters than this are set small


def _art(scheme: Scheme) -> Node:
    """The card's picture. A reworded scheme has none, since it may show what the table wanted gone."""
    with speaking(ENGLISH):
        english = built_in_deck()
    if all(scheme.title != deck.scheme(scheme.id).title for deck in (english, built_in_deck())):
        return suit_shape(scheme.suit)
    # The pictures are the parchment's. On another paper the styles show the suit.
    return span(".pictured")[glyph(_ART[scheme.suit].split()[scheme.number - 1]), suit_shape(scheme.suit)]


def face(scheme: Scheme) -> Element:
    wordy = len(scheme.title) + len(scheme.text) > _LONG
    return span(class_=["scheme", {"wordy": wordy}], data_scheme=scheme.id, data_suit=scheme.suit)[
        span(".suit")[suit_shape(scheme.suit), suit_name(scheme.suit)],
        span(".art")[_art(scheme)],
        span(".title", dir="auto")[scheme.title],
        span(".text", dir="auto")[card_words(scheme.text, explained(scheme).gist)],
        scheme.deadly and span(".deadly")[icon("i-user-x"), _("Deadly")],
    ]


def back(house: House) -> Element:
    """A face-down card. It shows whose it is, and looks the same for every scheme."""
    return span(".scheme-back", role="img", aria_label=_("A scheme, face down"), data_seat=house.seat)[
        glyph(house.crest)
    ]


def pickable(scheme: Scheme) -> Element:
    return label(".pick")[
        input(type="radio", name="scheme", value=scheme.id, required=True),
        face(scheme),
        span(".picked", aria_hidden="true")[icon("i-check")],
    ]


def fan(*cards: Node) -> Element:
    return div(".fan")[cards]
