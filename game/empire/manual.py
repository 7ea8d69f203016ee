"""Empire's manual: the words are in manual.md and glossary.md, and its figures are drawn here."""

from htpy import Element, b, li, ol, small, span

from game.box.manual import Manual
from game.empire.oracle.cards import SUIT_LABELS, Suit
from game.empire.oracle.deck import built_in_deck
from game.empire.oracle.effect_words import in_words
from game.language import N_
from game.widgets.icon import icon

_PIPS: dict[Suit, str] = {"H": "i-heart", "C": "i-club", "D": "i-diamond", "S": "i-spade"}

WHY = {
    "length": N_(
        "The book plays the whole pack. A shorter game is Regnal’s own: it deals fewer cards of "
        "each suit, so you still live through all four eras. It always reaches the Ace of Spades and plays "
        "it out: neither a golden age nor a revolt can end it."
    ),
    "founding": N_(
        "The book builds the world in ten steps. A ready-made world is Regnal’s own: it sketches the land, "
        "rolls the stats, and deals a name, a conflict, and a resource and a value for each player."
    ),
    "balance": N_(
        "By the book, a table of three or four nearly always wins a golden age before the last era, "
        "and a lone player usually falls to revolt. Rise and fall is Regnal’s own. Each stat starts between "
        "6 and 9, and upkeep counts only what has changed since the founding and moves a stat by 2 at most."
    ),
    "stat_endings": N_(
        "A table of four names many resources and values, and often wins early. A lone player "
        "often falls to revolt. Turn this off if you came for the whole five centuries."
    ),
    "first_upkeep": N_(
        "The first upkeep is nearly always a gift, and the larger the table, the larger the "
        "gift. Leave it out for a humbler beginning."
    ),
    "new_projects": N_(
        "The count-down comes straight after the card, so a project that the card starts loses a "
        "turn at once. Make it wait if six turns should mean six more."
    ),
    "late_ace": N_("The Ace often turns up too late for its project to finish before the cards do."),
}


def _eras() -> Element:
    return ol(".era-cards")[
        (
            li(data_suit=era.suit)[
                icon(_PIPS[era.suit]),
                small[SUIT_LABELS[era.suit]],
                b[era.title],
                span[". ".join(map(in_words, era.effects))],
            ]
            for era in built_in_deck().eras
        )
    ]


MANUAL = Manual(WHY, {"eras": _eras})
