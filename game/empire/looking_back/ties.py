"""A tie in words, from either of its ends."""

from game.empire.model.pieces import Bond, Tie

# What one is to the other, and the other to the one.
BONDS: dict[Bond, tuple[str, str]] = {
    "ally": ("Ally of", "Ally of"),
    "rival": ("Rival of", "Rival of"),
    "kin": ("Family of", "Family of"),
    "leads": ("Leads", "Led by"),
    "belongs": ("Belongs to", "Includes"),
    "linked": ("Linked to", "Linked to"),
}


def seen_from(piece_id: int, tie: Tie) -> tuple[int, str]:
    """The other end, and the words that lead to it. The table's own words read one way only."""
    forward, backward = BONDS[tie.bond]
    if piece_id == tie.one:
        return tie.other, tie.words or forward
    return tie.one, BONDS["linked"][1] if tie.words else backward
