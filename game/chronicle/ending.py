"""What a game may say of how it ended, for the poster and the playback. A `Book` needs none of it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Ending:
    title: str
    words: str  # the table's own, or else one sentence of ours
    entry: str = ""  # the headline's key of the entry that tells it


@dataclass(frozen=True, slots=True)
class Banner:
    """One side in a contest."""

    name: str
    seat: int
    crest: str
    player: str = ""


@dataclass(frozen=True, slots=True)
class Contest:
    """Who fought, and how their scores rose. It is pictured in place of a map."""

    banners: tuple[Banner, ...]
    scores: tuple[tuple[int, tuple[int, ...]], ...]  # a step, and each banner's score after it
    winner: int | None = None  # a seat

    def before(self, step: int | None) -> tuple[int, ...]:
        """The scores just before that step. With None, as they now stand."""
        earlier = (scores for number, scores in reversed(self.scores) if step is None or number < step)
        return next(earlier, (0,) * len(self.banners))
