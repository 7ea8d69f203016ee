"""Large numbers, as the table's language writes them."""

from game.language import pgettext


def grouped(number: int) -> str:
    return f"{number:,}".replace(",", pgettext("between thousands", ","))
