"""Why something was not done, in words for the table."""

from game.language import _


class Refusal(Exception):
    """Nothing has changed. `field` names the answer at fault, if one is."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field


class Stale(Refusal):
    """The move answers an ask that is no longer open, as a doubled tap does."""


class Full(Refusal):
    """The game has room left for play alone."""

    def __init__(self) -> None:
        super().__init__(
            _("This save has no room for more words or drawing. You can still play it to its end.")
        )
