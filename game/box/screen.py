"""A game's screens take a view and a Look, and give a Screen."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from htpy import Node

from game.atlas.model.view import MapView
from game.table.asks import Ask
from game.table.setting import NO_SETTING, Setting
from game.table.words import Words


@dataclass(frozen=True, slots=True)
class Look:
    """How the tablet is being looked at. None of this is a step, and none of it is saved."""

    # The public asks, and the holder's own. Another seat's secret ask comes without its fields.
    asks: tuple[Ask, ...]
    holder: int | None = None  # whose private screen is showing
    curtain: int | None = None  # whom the curtain waits for; the view is then the public one
    # Set by widgets.controls.opens and cleared by a move: a form or list that the game draws, by "name".
    panel: Mapping[str, str] = field(default_factory=dict)
    told: Words = field(default_factory=Words)  # headlines and mended entries, by key
    setting: Setting = NO_SETTING

    @property
    def waiting(self) -> tuple[Ask, ...]:
        return tuple(ask for ask in self.asks if not ask.optional)

    def find(self, kind: str, about: str | None = None) -> Ask | None:
        return next((a for a in self.asks if a.kind == kind and about in (None, a.about)), None)


@dataclass(frozen=True, slots=True)
class Screen:
    body: Node  # placed in main's grid, beside the app's bar and the map
    heading: str  # one public line for the bar, such as the empire's name
    announcement: str  # read out to a screen reader when it changes: what just happened, who is next
    setup: bool = False
    mood: str = ""  # the words in main[data-mood], which pick the palette and the layout
    map: MapView | None = None
    tools: Node = None  # the game's own buttons in the bar
    chapter_ended: bool = False  # an era or a round is just over, so the app offers its blank entries
    ended_year: int | None = None  # the map's last year in that chapter, for a photo of it
    speaker: str = ""  # who has the floor, as `Rules.tellers` spells it: the screen turns to face them
    title: str = ""  # the step in a few public words, for the second window
    follows_words: bool = False  # it shows something made from a telling, so a new transcript redraws it
