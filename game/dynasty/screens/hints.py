"""Things that a player might say. An evening has a dozen conflicts or more, so each shows the next."""

from game.dynasty.model.state import Court


def example(court: Court, occasion: str) -> str:
    said = court.setting.words("dynasty", f"example-{occasion}")
    return f"“{said[(len(court.conflicts) - 1) % len(said)]}”"
