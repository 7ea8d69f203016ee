"""Keeps every player's name and every dynasty's name different from the others."""

from game.dynasty.model.court import Court
from game.language import _
from game.table.refusal import Refusal
from game.table.seats import check_player_name, name_key


def check_player(court: Court, seat: int, field: str) -> None:
    """Refuses the name that the seat's player has just been given, if it is another's."""
    shown = [house.player_name or house.player for house in court.houses]
    check_player_name(shown.pop(seat), shown, field)


def check_dynasty(court: Court, seat: int) -> None:
    """Refuses the name that the seat's dynasty has just been given, if it is another's."""
    names = [house.dynasty.name for house in court.houses]
    name = names.pop(seat)
    if name_key(name) in map(name_key, filter(None, names)):
        raise Refusal(_("Another dynasty is already called {name}. Choose another name.", name=name), "name")
