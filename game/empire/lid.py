"""Empire, as the home screen and the credits show it."""

from game.box.lid import Lid
from game.empire.cover import cover

LID = Lid(
    "game.empire",
    "Empire",
    "Draw a map together, and tell five centuries of its history from an oracle deck.",
    author="Jonathan Prosperi",
    credit="is by Jonathan Prosperi (2018).",
    players="1–4 players",
    time="3–5 hours, or a short game",
    untitled="A new empire",
    icon="i-map",
    cover=cover,
)
