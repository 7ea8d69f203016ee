"""Own games have no box on Home. This names them all, on the shelf and in the rules."""

from game.box.lid import Lid
from game.language import N_

LID = Lid(
    "game.prompts",
    N_("Questions"),
    N_(
        "Take turns to draw a question, read it aloud and answer it, or pass it on. "
        "The cards are your own, and the answers become a book."
    ),
    players=N_("1–8 players"),
    icon="i-layers",
    from_file=True,
)
