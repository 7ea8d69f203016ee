"""The houses under their crests."""

from game.chronicle.book import Arms, Roll
from game.chronicle.sentences import Line, Name, joined, say
from game.dynasty.model.house import House
from game.dynasty.model.pieces import Leader
from game.language import _


def _leader(leader: Leader) -> tuple[str, Line]:
    return leader.name, joined(
        map(Name, filter(None, (leader.role, leader.description, leader.status))), " · "
    )


def arms(house: House) -> Arms:
    dynasty = house.dynasty
    creed = {
        _("Bound by"): dynasty.trait,
        _("Their claim"): dynasty.motive,
        _("Their belief"): dynasty.belief,
    }
    rolls = (
        Roll("", tuple((what, (Name(words),)) for what, words in creed.items() if words)),
        Roll("", tuple(map(_leader, dynasty.leaders))),
    )
    about = (
        (_("An automated rival"),) if house.rival else say(_("Played by {player}"), player=Name(house.player))
    )
    return Arms(house.name, house.seat, house.crest, about, tuple(roll for roll in rolls if roll.rows))
