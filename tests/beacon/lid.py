"""Beacon, as the home screen shows it."""

from game.box.lid import Lid
from game.language import N_

LID = Lid(
    "tests.beacon",
    N_("Beacon"),
    N_("Keep a fire alive until dawn, and tell all the tales you can beside it."),
)
