"""What is shown for something that the table left blank. Saves keep the blank."""

SCHEME = "A scheme of our own"


def player(seat: int) -> str:
    return f"Player {seat + 1}"


def rival(number: int) -> str:
    return f"Rival {number}"
