"""Large numbers as a refusal shows them."""

from game.language import _


def grouped(number: int) -> str:
    if number < 1000:
        return str(number)
    # Translators: as in 20,000. Put your language's separator in place of the comma.
    return _("{thousands},{units}", thousands=grouped(number // 1000), units=str(number)[-3:])
