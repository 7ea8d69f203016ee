"""Empire, as the home screen and the credits show it."""

from game.box.lid import Lid
from game.empire.cover import cover
from game.language import N_

LID = Lid(
    "game.empire",
    N_("Empire"),
    N_("Draw a map together, and tell five centuries of its history from an oracle deck."),
    author="Jonathan Prosperi",
    # Translators: it follows the game's title.
    credit=N_("is by Jonathan Prosperi (2018)."),
    players=N_("1–4 players"),
    time=N_("45 minutes to 5 hours"),
    untitled=N_("A new empire"),
    icon="i-map",
    cover=cover,
    quick=(("length", "quick"), ("founding", "quick"), ("balance", "arc")),
    recommended=(("length", "short"), ("balance", "arc")),
)
