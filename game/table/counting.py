"""A number with its noun."""


def noun_for(count: int, one: str, many: str = "") -> str:
    return one if count == 1 else many or f"{one}s"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {noun_for(count, one, many)}"
