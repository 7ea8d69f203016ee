"""A game's places. The game holds the one record of each, and the map shows it."""

from dataclasses import dataclass

from game.atlas.model.depictions import Depiction
from game.atlas.model.marks import Label, Mark, Stamp
from game.table.spot import Spot

SITE = "entry-"  # starts a site's key; its number follows
STAMP = "stamp-"  # starts the key of a named stamp that is no site; its id follows
AHEAD = f"{SITE}0"  # what a stroke is about if it was drawn while a form asked where a new site is


@dataclass(frozen=True, slots=True)
class Stop:
    """A spot that a site has had, from the step with this number on."""

    number: int
    spot: Spot | None


@dataclass(frozen=True, slots=True)
class Naming:
    """A name that a site has had. A label with these words moves as far as the site has from `spot`."""

    name: str
    spot: Spot | None
    until: int | None = None  # the number of the step that renamed or removed the site


@dataclass(frozen=True, slots=True)
class Site:
    key: str
    name: str
    # A key is reused after an undo, so a mark with no moment is this site's only if made after this record.
    since: int
    spot: Spot | None  # None until somebody gives it one
    year: int = 0
    gone: int | None = None  # the year in which it left the story
    kind: str = ""
    words: str = ""  # find stamps for its kind
    size: int = 0  # of the stamp that stands in until it is drawn; 0 for none
    emblem: str = ""
    ruined: bool = False
    fields: tuple[tuple[str, str], ...] | None = None  # that name it in an edit; None if it cannot be edited
    moment: str = ""  # names the point in the story that made it, and is the same after an undo
    lost: bool = False  # a rule took it out of the story, and no player
    trail: tuple[Stop, ...] = ()  # oldest first; empty until it is in the story
    namings: tuple[Naming, ...] = ()
    depiction: Depiction | None = None  # None if the save records none

    @property
    def named_kind(self) -> str:
        """The kind of thing that its name names, such as "harbour". Blank if that is not known."""
        return self.depiction.kind if self.depiction else ""

    def is_stale(self, land: str) -> bool:
        """Whether it was fitted to another sketch than the one with this checksum."""
        return bool(land and self.depiction and self.depiction.land != land and self.gone is None)

    card_text: str = ""  # with no depiction, its stamp is searched for in the language of these words

    @property
    def reach(self) -> float:
        """How far from its spot a stroke can lie and still be on it."""
        return max(55, self.size * 0.55)

    @property
    def came(self) -> int:
        """The number of the step that brought it into the story."""
        return self.trail[0].number

    def spot_at(self, number: int) -> Spot | None:
        """Where it was after that step, or else where it was first."""
        return next((stop for stop in reversed(self.trail) if stop.number <= number), self.trail[0]).spot

    @property
    def number(self) -> int:
        return int(self.key.removeprefix(SITE))


@dataclass(frozen=True, slots=True)
class Backdrop:
    """The sketch that stands in for the land, if nobody drew any before record number `since`."""

    geography: str
    since: int
    edition: int = 1  # of the sketches


@dataclass(frozen=True, kw_only=True)
class Caption(Label):
    """The name of a site or a stamp, as it is shown. It is never stored."""

    of: Spot  # the middle of what it names
    reach: complex = 0  # half of that thing's width and height
    pinned: bool = False  # a player put it there
    number: int = 0  # shown in place of a name that has no room
    kind: str = ""
    course: tuple[complex, ...] = ()  # the line that it is lettered along, if there is room
    beside: int = 0  # how far from that line
    unbroken: bool = False  # it is on one line, however long
    bend: int = 0  # how far its middle sags below its ends
    on_clutter: bool = False  # it needs a wide halo
    in_key_only: bool = False  # it names an idea, which is not on the map


def stamp_key(stamp: Mark) -> str:
    """What the caption of a stamp that is no site is about."""
    return f"{STAMP}{stamp.id}"


def is_loose(mark: Mark) -> bool:
    """Whether a mark is shown just as it is stored. Stamps, labels and the drawings of sites are not."""
    return not isinstance(mark, (Stamp, Label)) and not mark.about.startswith(SITE)
