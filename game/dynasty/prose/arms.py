"""The houses under their crests."""

from game.chronicle.book import Arms, Roll
from game.chronicle.sentences import Line, Name, joined, listed, run_in, say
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
    sworn = tuple((what, (Name(words),)) for what, words in creed.items() if words)
    named = listed(run_in(leader.name, personal=True) for leader in dynasty.leaders if leader.name)
    # A leader with no name has no life in Who’s Who.
    nameless = tuple(_leader(leader) for leader in dynasty.leaders if not leader.name)
    whole = (sworn, tuple(map(_leader, dynasty.leaders)))
    short = ((*sworn, (_("Led by"), named)) if named else sworn, nameless)
    rolls, short_rolls = (tuple(Roll("", rows) for rows in each if rows) for each in (whole, short))
    about = (
        (_("An automated rival"),) if house.rival else say(_("Played by {player}"), player=Name(house.player))
    )
    return Arms(house.name, house.seat, house.crest, about, rolls, short_rolls)
