"""Dynasty, as the home screen and the credits show it."""

from game.box.lid import Lid
from game.dynasty.cover import cover

LID = Lid(
    "game.dynasty",
    "Dynasty",
    "The old ruler is failing. Scheme for the throne with hidden cards, secret bids and dice.",
    author="Hayley Gordon",
    credit="is by Hayley Gordon, with graphic design by Vee Hendro (Storybrewers Roleplaying, 2017).",
    players="4–6 players, or fewer with rivals",
    time="About 2–3 hours",
    untitled="A new dynasty",
    icon="i-crown",
    cover=cover,
    night=True,
)
