"""A tie in words, from either of its ends."""

from game.empire.model.pieces import Bond, Tie
from game.language import N_

# What one is to the other, and the other to the one.
BONDS: dict[Bond, tuple[str, str]] = {
    "ally": (N_("Ally of"), N_("Ally of")),
    "rival": (N_("Rival of"), N_("Rival of")),
    "kin": (N_("Family of"), N_("Family of")),
    "leads": (N_("Leads"), N_("Led by")),
    "belongs": (N_("Belongs to"), N_("Includes")),
    "linked": (N_("Linked to"), N_("Linked to")),
}


def seen_from(piece_id: int, tie: Tie) -> tuple[int, str]:
    """The other end, and the words that lead to it. The table's own words read one way only."""
    forward, backward = BONDS[tie.bond]
    if piece_id == tie.one:
        return tie.other, tie.words or str(forward)
    return tie.one, str(BONDS["linked"][1] if tie.words else backward)
