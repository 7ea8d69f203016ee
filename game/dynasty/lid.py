"""Dynasty, as the home screen and the credits show it."""

from game.box.lid import Lid
from game.dynasty.cover import cover
from game.language import N_

LID = Lid(
    "game.dynasty",
    N_("Dynasty"),
    N_("The old ruler is failing. Scheme for the succession with hidden cards, secret bids and dice."),
    author="Hayley Gordon",
    # Translators: follows the game's title.
    credit=N_("is by Hayley Gordon, with graphic design by Vee Hendro (Storybrewers Roleplaying, 2017)."),
    players=N_("4–6 players, or fewer with rivals"),
    time=N_("1 to 3 hours"),
    untitled=N_("A new dynasty"),
    icon="i-crown",
    cover=cover,
    quick=(("rounds", "one"), ("founding", "quick")),
    recommended=(("missed", "always"),),
    night=True,
)
