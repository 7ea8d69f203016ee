"""Chooses Dynasty's screen: a curtain, a private screen, a step of set-up, or the court."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from htpy import Node, button, div, span

from game.atlas.stamping.stamps import glyph
from game.box.screen import Look, Screen
from game.dynasty.model.court import Court
from game.dynasty.model.wants import SET_UP
from game.dynasty.screens import (
    endings,
    founding,
    meeting,
    on_the_map,
    outcome,
    private,
    rounds,
    scene,
    seating,
    support,
)
from game.dynasty.screens.optional_forms import form_buttons
from game.dynasty.screens.panels import panel
from game.dynasty.screens.step import StepScreen, speaker_name, stage
from game.dynasty.view import View
from game.language import N_, _
from game.table.asks import Ask
from game.widgets.controls import icon_button, opens
from game.widgets.curtain import curtain
from game.widgets.icon import icon

_SET_UP: dict[str, Callable[[Court, Sequence[Ask]], StepScreen]] = {
    "kind": founding.kind,
    "tone": founding.tone,
    "concept": founding.concept,
    "names": founding.names,
    "question": founding.question,
    "dynasty": founding.dynasty,
    "claim": founding.claim,
    "leaders": founding.leaders,
    "first": founding.first,
    "opening": founding.opening,
}
_PLAY: dict[str, Callable[[View, Ask], StepScreen]] = {
    "draw": meeting.draw,
    "hand": meeting.hand,
    "plot": private.plot,
    "answer": private.answer,
    "bid": private.bid,
    "begin": rounds.begin,
    "stakes": scene.stakes,
    "court": support.hearing,
    "roll": support.roll,
    "fall": outcome.fall,
    "fallen": outcome.fallen,
    "showdown": rounds.showdown,
    "oath": endings.speech,
    "display": endings.speech,
    "epilogue": endings.speech,
}
_ERRANDS = {
    "draw": N_("{dynasty}, to draw a hand"),
    "hand": N_("{dynasty}, to see a new hand"),
    "plot": N_("{dynasty}, to pick a scheme and a target"),
    "answer": N_("{dynasty}, to answer with a scheme"),
    "bid": N_("{dynasty}, to make a secret bid"),
    "peek": N_("{dynasty}, to look at a hand and dice"),
}


def screen(view: View, look: Look) -> Screen:
    shown = _screen(view, look)
    # The styles reach no further than this, so they never touch the app's own modals or the map.
    return replace(shown, body=div(".dynasty-screen")[shown.body, panel(view, look)])


def _bar_button(court: Court) -> Node:
    """The game's one button in the bar, which leads to all that is not on the stage."""
    if court.stage in SET_UP:
        return bool(court.empire.name) and icon_button("i-landmark", _("About the empire"), opens("empire"))
    return button(".quiet.to-standings", opens("standings"))[icon("i-crown"), span[_("Standings")]]


def _screen(view: View, look: Look) -> Screen:
    court = view.court
    heading = court.empire.name or _("Dynasty")
    tools = _bar_button(court)
    if look.curtain is not None:
        body, said = _curtain(view, look, look.curtain)
        return Screen(body, heading, said)
    if look.holder is not None:
        return _private(view, look, heading, tools)
    setup = court.stage in SET_UP
    if view.has_map and look.panel.get("name") == "map":
        step = on_the_map.pinning(look)
        strip = stage(court, "map", step)
        return Screen(strip, heading, step.said, setup, mood="map", map=on_the_map.map_view(court))
    if setup:
        step = (
            seating.seats(court, look.waiting, look.told)
            if court.stage == "seats"
            else _SET_UP[court.stage](court, look.waiting)
        )
        shown = stage(court, court.stage, step, above=founding.chapters(court))
    else:
        step = _public(view, look)
        shown = stage(court, court.stage, step)
    return Screen(
        div(".hall.turns")[div(class_=["court", {"in-play": not setup}])[shown]],
        heading,
        step.said,
        setup,
        tools=tools,
        # Not at the crowning, where somebody is speaking.
        chapter_ended=court.stage == "over" or (court.stage == "begin" and court.round > 1),
        speaker=speaker_name(court, step.whose) if step.whose else step.speaker,
    )


def _own_ask(look: Look, seat: int) -> Ask | None:
    """The secret ask that the game waits for from this seat. With none, the seat is only peeking."""
    ask = next(iter(look.waiting), None)
    return ask if ask and ask.secret and ask.seat == seat and look.panel.get("name") != "peek" else None


def _curtain(view: View, look: Look, seat: int) -> tuple[Node, str]:
    house, ask = view.court.houses[seat], _own_ask(look, seat)
    if house.rival:
        why = _("A rival shows its hand to nobody.")
    elif ask and ask.kind == "hand" and view.court.options.schemes == "sheets":
        why = _("{dynasty}, to meet its leaders", dynasty=house.name)
    else:
        why = _(_ERRANDS[ask.kind if ask else "peek"], dynasty=house.name)
    gone = (
        ask is not None
        and div(".gone-home")[
            form_buttons(look, None, "correct-result" if look.find("correct-result") else "correct-pools"),
            form_buttons(look, house, "hand-over"),
        ]
    )
    passing = _("Pass the tablet to {player}.", player=house.player)
    return [curtain(seat, house.player, glyph(house.crest), why), gone], f"{passing} {why}"


def _private(view: View, look: Look, heading: str, tools: Node) -> Screen:
    ask = _own_ask(look, look.holder or 0)
    step = _PLAY[ask.kind](view, ask) if ask else private.peek(view, view.court.houses[look.holder or 0])
    if not step.grand:  # A meeting shows no scheme to reword.
        step = replace(step, content=[step.content, private.tools(look, ask)])
    body = div(".hall")[stage(view.court, ask.kind if ask else "peek", step, private=True)]
    return Screen(body, heading, step.said, tools=tools)


def _public(view: View, look: Look) -> StepScreen:
    match view.court.stage:
        case "over":
            return endings.over(view)
        case "proclaim":
            return endings.proclaim(view, look.waiting[0], look.find("second-round"))
        case "support":
            return support.support(view, look)
        case "scene":
            return scene.scene(view, look.waiting[0])
        case "flip":
            return scene.flip(view, look.waiting[0])
        case "tally":
            return support.tally(view, look.waiting[0], look)
        case "outcome":
            return outcome.outcome(view, look.waiting[0], look)
    return _PLAY[view.court.stage](view, look.waiting[0])
