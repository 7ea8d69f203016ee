"""A prompt or an era in the card editor."""

from typing import get_args

import htpy as h

from game.box.card_editing import CardEditing, Picker
from game.decks.partial import Cells
from game.empire.oracle.cards import RANK_NAMES, SUIT_NAMES, LookBack
from game.empire.oracle.deck import ERA, PROMPTS_ONLY
from game.empire.oracle.effect_words import in_words
from game.empire.oracle.effects import LISTS, PHRASES, TARGETS, Add, EndGame, Remove, parse_effects
from game.empire.screens.cards import card_face, suit_sign
from game.empire.screens.oracle import effects_line
from game.language import N_
from game.table.fields import Option
from game.widgets.gist import card_words

_SUITS = {name: suit for suit, name in SUIT_NAMES.items()}
_RANKS = {name: rank for rank, name in RANK_NAMES.items()}
_LOOKS_BACK: dict[LookBack, str] = {
    "": N_("Nothing"),
    "conflicts": N_("Conflicts"),
    "decisions": N_("Decisions"),
    "figures": N_("Figures"),
    "places": N_("Places"),
    "resources": N_("Resources"),
    "values": N_("Values"),
}
_SHIFTS = (1, 2, 3, 4, -1, -2, -3, -4)


def _face(cells: Cells) -> h.Node:
    suit, rank = _SUITS[str(cells["suit"])], _RANKS.get(str(cells["rank"]))
    return h.div(".desk.oracle-preview")[
        card_face(rank + suit) if rank else suit_sign(suit),
        h.div(".prompt")[
            h.strong(".title", dir="auto")[str(cells["title"])],
            h.span(".text", dir="auto")[card_words(str(cells["text"]), str(cells["gist"]))],
            effects_line(parse_effects(str(cells["effects"]))),
        ],
    ]


def _in_words(phrase: str) -> str:
    return in_words(EndGame() if phrase == "end game" else parse_effects(phrase)[0])


_PICKER = Picker(
    "effects",
    {
        N_("Stats"): tuple(f"{target} {by:+d}" for target in TARGETS for by in _SHIFTS),
        N_("Lists"): tuple(f"{verb} {kind}" for verb in ("add", "remove", "may remove") for kind in LISTS),
        N_("Projects"): (
            "start project",
            *(f"start project {turns}" for turns in range(1, 7)),
            *(f"{which} project -{by}" for which in ("one", "every") for by in (1, 2, 3)),
        ),
        N_("Other things"): (
            *(phrase for phrase, part in PHRASES.items() if not isinstance(part, Add | Remove)),
            *(f"discard {cards}" for cards in (1, 2, 3, 4)),
        ),
    },
    (
        Option("; ", N_("and also")),
        Option(" or ", N_("or instead")),
        Option(" then ", N_("and when that project ends")),
    ),
    _in_words,
)
CARD_EDITING = CardEditing(
    _face,
    {
        "title": N_("Title"),
        "text": N_("What is read aloud"),
        "gist": N_("The same in plain words"),
        "effects": N_("What it does"),
        "looks back": N_("What it shows of your own story"),
        "follow-up": N_("A follow-up question. Curly brackets stand for something from your own story."),
        "themes": N_("Themes that it touches"),
        "gentle title": N_("A gentler title"),
        "gentle text": N_("A gentler text"),
        "gentle follow-up": N_("A gentler follow-up"),
    },
    {"looks back": tuple(Option(kind, _LOOKS_BACK[kind]) for kind in get_args(LookBack))},
    _PICKER,
    applies=lambda cells, column: cells["rank"] != ERA or column not in PROMPTS_ONLY,
)
