"""What a box says on the outside. Home is painted from lids alone, so a lid imports nothing of its game."""

from collections.abc import Callable
from dataclasses import dataclass

from htpy import Node

from game.language import N_


@dataclass(frozen=True, slots=True)
class Lid:
    folder: str  # the game's package, whose `box` module has `BOX`
    title: str
    pitch: str
    author: str = ""  # of the paper game
    credit: str = ""  # follows the title on the About page; by default, the author alone
    players: str = ""
    time: str = ""
    untitled: str = N_("A new game")  # a save's title until the table gives it one
    icon: str = "i-book-open"  # stands for a save that has no picture yet
    cover: Callable[[], Node] = lambda: None  # SVG shapes, 600 by 220
    quick: tuple[tuple[str, str], ...] = ()  # Play now's table options; with none, it is not offered
    recommended: tuple[tuple[str, str], ...] = ()  # the table options that a seating opens on
    from_file: bool = False  # it has no box on Home: each of the table's decks for it is a game
    night: bool = False  # played in the dark palette, whatever the tablet's theme

    @property
    def name(self) -> str:
        """As in saves, commands and main[data-game]."""
        return self.folder.rpartition(".")[2]
