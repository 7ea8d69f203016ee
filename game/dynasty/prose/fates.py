"""Each way that a leader can fall, in each place where the book tells of it."""

from typing import NamedTuple

from game.dynasty.model.pieces import Fate
from game.language import N_


class Tellings(NamedTuple):
    corrected: str
    listed: str  # after the leader's name, among the fallen
    listed_with_scene: str
    in_a_life: str


FATES: dict[Fate, Tellings] = {
    "died": Tellings(
        N_("In truth {leader} died."),
        N_("of {dynasty}, died"),
        N_("of {dynasty}, died in scene {number}"),
        N_("Died in the struggle for power."),
    ),
    "fled": Tellings(
        N_("In truth {leader} fled."),
        N_("of {dynasty}, fled"),
        N_("of {dynasty}, fled in scene {number}"),
        N_("Fled in the struggle for power."),
    ),
    "imprisoned": Tellings(
        N_("In truth {leader} was imprisoned."),
        N_("of {dynasty}, was imprisoned"),
        N_("of {dynasty}, was imprisoned in scene {number}"),
        N_("Imprisoned in the struggle for power."),
    ),
    "turned": Tellings(
        N_("In truth {leader} changed sides."),
        N_("of {dynasty}, changed sides"),
        N_("of {dynasty}, changed sides in scene {number}"),
        N_("Changed sides in the struggle for power."),
    ),
    "other": Tellings(
        N_("In truth {leader} fell."),
        N_("of {dynasty}, fell"),
        N_("of {dynasty}, fell in scene {number}"),
        N_("Fell in the struggle for power."),
    ),
}
