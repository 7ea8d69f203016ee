"""Whole empires for a table in a hurry. Each is its kind's first realm, with that kind's dynasties."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class ReadyMade:
    tone: str
    answers: tuple[str, ...]  # to the first of the ten questions


READY_MADE = {
    "fantasy": ReadyMade(
        "Grand and tragic",
        (
            "Nine warm valleys between the dragon's spines, with ice on every side.",
            "Three hundred years ago, when the first queen sang it to sleep.",
            "The children of refugees from the cold, who agree on nothing but speaking softly.",
            "The only copy of the dragon's lullaby is saved. Every bell can melt.",
        ),
    ),
    "sci-fi": ReadyMade(
        "Quietly sinister",
        (
            "Eleven miles of hull and ninety decks, of which sixty still have air.",
            "It launched twelve generations ago. The log's first page is missing.",
            "Crew, passengers and stowaways, each sure that the others are cargo.",
            "The seed bank is saved. The passenger lounge, and all its luxuries, can burn.",
        ),
    ),
    "mafia": ReadyMade(
        "Grim and grounded",
        (
            "From the fish market to the courthouse steps, and most of the way up them.",
            "Forty years ago, with one stolen truck and a well-attended funeral.",
            "Anyone who ever needed a favour. Nobody has finished paying one back.",
            "Grandmother's dining table is saved. Anyone who talked can stay inside.",
        ),
    ),
    "record": ReadyMade(
        "Soap opera",
        (
            "Two studios over a launderette, and every jukebox in the country.",
            "In the summer of one perfect single, whose writer is still disputed.",
            "Singers who signed young, and never read the second page.",
            "The master tapes are saved. Nobody goes back for the contracts.",
        ),
    ),
}
