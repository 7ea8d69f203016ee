"""What is shown for something that the table left blank. Saves keep the blank."""

from game.language import N_, _

SCHEME = N_("A scheme of our own")


def player(seat: int) -> str:
    return _("Player {number}", number=seat + 1)


def rival(number: int) -> str:
    return _("Rival {number}", number=number)
