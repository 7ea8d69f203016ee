"""What a game's screen asks the map to show. The map knows no rule."""

from dataclasses import dataclass, field
from typing import Literal

from game.atlas.model.history import History
from game.atlas.model.sites import Backdrop, Site
from game.table.spot import Spot


@dataclass(frozen=True, slots=True)
class Tap:
    """What the page sends to the app: an action and its fields."""

    do: str
    fields: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True, slots=True)
class Token:
    """A piece that lies on the map and is not ink: it belongs to the game's state."""

    id: str
    shape: Literal["die", "army", "hostile", "untapped", "pin"]
    spot: Spot
    label: str
    value: int | None = None  # a die's face, an army's strength
    colour: int | None = None  # one of the six seat colours
    tap: Tap | None = None
    # Sent with a `spot` field when the token is dragged, and `onto` (a token's id) if dropped on an army.
    drop: Tap | None = None
    meet: Tap | None = None  # sent in place of `drop` when the token lands on an army


@dataclass(frozen=True, slots=True)
class Hand:
    """Who is drawing, and when. Every new mark is signed with it."""

    seat: int | None
    name: str
    year: int
    about: str = ""  # the game's own key for what is being drawn, such as "project-4"


@dataclass(frozen=True, slots=True)
class Offer:
    """A drawing that the game asks for. It can wait."""

    hand: Hand
    label: str
    words: str  # finds fitting stamps
    spot: Spot | None = None
    large: bool = False
    symbol: str = ""  # a stamp that the drawing bears as its emblem
    name: str = ""  # written under the stamp, and in the list of places

    def is_recent(self, year: int, turn_length: int) -> bool:
        """Whether it is from this turn or the last."""
        return year - self.hand.year <= turn_length


@dataclass(frozen=True, slots=True)
class SiteEdits:
    """The ids of the asks by which the map changes a site. A move takes a `spot`, and a rename a `name`."""

    move: str
    rename: str
    remove: str
    latest: bool = False  # whether the last step of play was one of these
    undone: bool = False  # whether the step that Redo would put back is one


@dataclass(frozen=True, slots=True)
class MapView:
    hand: Hand
    tokens: tuple[Token, ...] = ()
    # An offer stays until a mark is `about` it.
    offers: tuple[Offer, ...] = ()
    lit: tuple[str, ...] = ()  # token ids and `about` keys to light up
    # The `about` keys whose marks, when tapped, open the panel "place" with that key.
    stories: frozenset[str] = frozenset()
    drawable: bool = True
    beat: str = ""  # the key of the offer that this step puts forward; the rest wait behind Draw
    placing: str = ""  # the moment of the site that a form is asking a spot for
    sites: tuple[Site, ...] | None = field(default=None, compare=False)  # gone ones too; None if it has none
    edits: SiteEdits | None = field(default=None, compare=False)
    backdrop: Backdrop | None = field(default=None, compare=False)
    history: History | None = field(default=None, compare=False)
