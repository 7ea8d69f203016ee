"""The chances of a roll. Each die succeeds half the time."""

from functools import cache
from math import comb


@cache
def odds(ours: int, theirs: int) -> tuple[float, float]:
    """The chances that `ours` dice win against `theirs`, and that they tie."""
    # Our successes plus their failures is one binomial, and it equals `theirs` on a tie.
    dice = ours + theirs
    ways: int = 2**dice
    return sum(comb(dice, n) for n in range(theirs + 1, dice + 1)) / ways, comb(dice, theirs) / ways
