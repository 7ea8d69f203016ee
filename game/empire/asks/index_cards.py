"""The optional asks about figures, groups and places: whom a turn is about, homes, ties and threads."""

from game.empire.asks.kinds import optional_ask
from game.empire.looking_back.ties import BONDS
from game.language import N_
from game.table import limits
from game.table.fields import Choice, Number, Option, Text

_PIECE = Number("piece", N_("Which one?"), 1, limits.NUMBER)
_OTHER = Number(
    "other", N_("To whom or what?"), 1, limits.NUMBER, refusal=N_("Choose who or what it is tied to.")
)
_BOND = Choice(
    "bond", N_("The tie"), tuple(Option(bond, words) for bond, (words, _) in BONDS.items()), "ally"
)
NEWCOMERS = (
    Option("character", N_("A person")),
    Option("group", N_("A group")),
    Option("landmark", N_("A place")),
)

THREAD = optional_ask("thread", _PIECE)
IN_A_TURN = (
    optional_ask("feature", _PIECE, Number("on", N_("Is the turn about it?"), 0, 1, 1)),
    optional_ask(
        "introduce", Choice("kind", N_("What kind?"), NEWCOMERS), Text("name", N_("Name"), required=True)
    ),
)
EDITS = (
    optional_ask("house", _PIECE, Number("home", N_("Where?"), 0, limits.NUMBER, 0)),
    optional_ask("tie", _PIECE, _BOND, _OTHER, Text("words", N_("Or say it in your own words"))),
    optional_ask("untie", _PIECE, _OTHER),
)
