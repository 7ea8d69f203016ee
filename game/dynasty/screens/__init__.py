"""Chooses Dynasty's screen: a curtain, a private screen, a step of set-up, or the court."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from htpy import Node, div

from game.atlas.stamps import glyph
from game.box.screen import Look, Screen
from game.dynasty.coherence import SET_UP
from game.dynasty.screens import founding, outcome, pinning, private, scene, support, throne
from game.dynasty.screens.board import board
from game.dynasty.screens.panels import aside_buttons, panel
from game.dynasty.screens.stage import Moment, stage
from game.dynasty.state import Court
from game.dynasty.view import View
from game.table.asks import Ask
from game.widgets.controls import icon_button, opens
from game.widgets.curtain import curtain

_SET_UP: dict[str, Callable[[Court, Sequence[Ask]], Moment]] = {
    "seats": founding.seats,
    "kind": founding.kind,
    "tone": founding.tone,
    "concept": founding.concept,
    "names": founding.names,
    "question": founding.question,
    "dynasty": founding.dynasty,
    "first": founding.first,
    "opening": founding.opening,
}
_PLAY: dict[str, Callable[[View, Ask], Moment]] = {
    "draw": private.draw,
    "hand": private.hand,
    "plot": private.plot,
    "answer": private.answer,
    "bid": private.bid,
    "begin": throne.begin,
    "scene": scene.scene,
    "flip": scene.flip,
    "stakes": scene.stakes,
    "court": support.hearing,
    "roll": support.roll,
    "tally": support.tally,
    "fall": outcome.fall,
    "showdown": throne.showdown,
    "proclaim": throne.proclaim,
    "oath": throne.speech,
    "display": throne.speech,
    "epilogue": throne.speech,
}
_ERRANDS = {
    "draw": "to draw a hand",
    "hand": "to see a new hand",
    "plot": "to pick a scheme and a target",
    "answer": "to answer with a scheme",
    "bid": "to make a secret bid",
}


def screen(view: View, look: Look) -> Screen:
    shown = _screen(view, look)
    # The styles reach no further than this, so they never touch the app's own sheets or the map.
    return replace(shown, body=div(".dynasty-screen")[shown.body, panel(view, look)])


def _screen(view: View, look: Look) -> Screen:
    court = view.court
    heading = court.empire.name or "Dynasty"
    tools = bool(court.empire.name) and icon_button("i-landmark", "About the empire", opens("empire"))
    if look.curtain is not None:
        body, said = _curtain(view, look, look.curtain)
        return Screen(body, heading, said)
    if look.holder is not None:
        return _private(view, look, heading, tools)
    setup = court.stage in SET_UP
    if view.has_map and look.panel.get("name") == "map":
        moment = pinning.pinning(look)
        strip = stage(court, "map", moment)
        return Screen(strip, heading, moment.said, setup, mood="map", map=pinning.map_view(court))
    if setup:
        moment = _SET_UP[court.stage](court, look.waiting)
        body = _hall(stage(court, court.stage, moment, above=founding.chapters(court)))
    else:
        moment = _public(view, look)
        body = _hall(stage(court, court.stage, moment), board(court))
    return Screen(body, heading, moment.said, setup, tools=tools)


def _hall(step: Node, beside: Node = None) -> Node:
    return div(".hall")[div(class_=["court", {"alone": beside is None}])[step, beside]]


def _own_ask(look: Look, seat: int) -> Ask | None:
    """The secret ask that the game waits for from this seat. With none, the seat is only peeking."""
    ask = next(iter(look.waiting), None)
    return ask if ask and ask.secret and ask.seat == seat and look.panel.get("name") != "peek" else None


def _curtain(view: View, look: Look, seat: int) -> tuple[Node, str]:
    house, ask = view.court.houses[seat], _own_ask(look, seat)
    if house.rival:
        why = "A rival shows its hand to nobody."
    else:
        why = f"{house.name}, {_ERRANDS[ask.kind] if ask else 'to look at a hand and dice'}"
    gone = ask is not None and div(".gone-home")[aside_buttons(look, house, "hand-over")]
    return [
        curtain(seat, house.player, glyph(house.crest), why),
        gone,
    ], f"Pass the tablet to {house.player}. {why}"


def _private(view: View, look: Look, heading: str, tools: Node) -> Screen:
    ask = _own_ask(look, look.holder or 0)
    moment = _PLAY[ask.kind](view, ask) if ask else private.peek(view, view.court.houses[look.holder or 0])
    body = _hall(stage(view.court, ask.kind if ask else "peek", moment, private=True))
    return Screen(body, heading, moment.said, tools=tools)


def _public(view: View, look: Look) -> Moment:
    match view.court.stage:
        case "over":
            return throne.over(view)
        case "support":
            return support.support(view, look.waiting)
        case "outcome":
            return outcome.outcome(view, look.waiting[0], look)
        case "fallen":
            return outcome.fallen(view, look.waiting[0], look)
    return _PLAY[view.court.stage](view, look.waiting[0])
