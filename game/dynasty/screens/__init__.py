"""Dynasty's screens."""

from htpy import h1, section

from game.box.screen import Look, Screen
from game.dynasty.coherence import SET_UP
from game.dynasty.view import View
from game.widgets.curtain import curtain
from game.widgets.forms import whole_form


def screen(view: View, look: Look) -> Screen:
    court = view.court
    if look.curtain is not None:
        body = curtain(look.curtain, court.houses[look.curtain].player, None, "The next screen is private.")
    else:
        forms = [whole_form(ask, "Go on") for ask in look.waiting]
        body = section[h1(tabindex="-1", data_focus=True)[court.stage], forms]
    return Screen(body, court.empire.name or "Dynasty", court.stage, setup=court.stage in SET_UP)
