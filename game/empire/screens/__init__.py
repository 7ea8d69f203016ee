"""Empire's screens."""

from htpy import h1, section

from game.atlas.view import Hand, MapView
from game.box.screen import Look, Screen
from game.empire.view import View
from game.widgets.forms import whole_form
from game.widgets.seating import seating_form


def screen(view: View, look: Look) -> Screen:
    state, ask = view.state, next(iter(look.waiting), None)
    title = ask.kind.capitalize() if ask else "The end"
    form = (whole_form(ask, "Continue") if state.seats else seating_form(ask)) if ask else None
    body = section(".desk")[h1(tabindex="-1", data_focus=True)[title], form]
    atlas = MapView(Hand(None, "", state.year)) if state.seats else None
    return Screen(body, state.name or "Empire", title, setup=not state.founded, map=atlas)
