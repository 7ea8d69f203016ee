"""A place on the paper that both games' maps share."""

from dataclasses import dataclass
from typing import Annotated

from game.table.codec import Between

WIDTH = 1600
HEIGHT = 1200


@dataclass(frozen=True, slots=True)
class Spot:
    x: Annotated[int, Between(0, WIDTH)]
    y: Annotated[int, Between(0, HEIGHT)]

    def __str__(self) -> str:
        return f"{self.x},{self.y}"
