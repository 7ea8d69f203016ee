"""A conflict's public moments, from the setting of the scene to the flip."""

from htpy import Node, bdi, button, div, p

from game.box.screen import Look
from game.dynasty.model import moments
from game.dynasty.model.state import House
from game.dynasty.screens.duel import duel
from game.dynasty.screens.framing import frame, ideas, meetings, walk_ons
from game.dynasty.screens.grudges import between
from game.dynasty.screens.heraldry import named
from game.dynasty.screens.hints import example
from game.dynasty.screens.step import StepScreen, note, onward, prompt, quoted, voice
from game.dynasty.view import View
from game.table.asks import Ask
from game.widgets.controls import opens
from game.widgets.forms import ask_form, go
from game.widgets.icon import icon
from game.widgets.teaching import hint, term


def sides(view: View) -> tuple[House, House]:
    active, opposing = view.court.conflict.sides
    return view.court.houses[active], view.court.houses[opposing]


def _pin(view: View) -> Node:
    words = "Move the pin" if view.court.conflict.spot else "Pin to the map"
    return view.has_map and button(".quiet", opens("map"))[icon("i-map-pin"), words]


def _to_the_answer(view: View, opposing: House) -> Node:
    if opposing.rival:
        return "Hear the rival's answer"
    return "Choose your answer" if view.alone else ["Pass to ", bdi[opposing.player]]


def _to_the_bids(view: View) -> Node:
    bidders = [house for house in reversed(sides(view)) if not house.rival]
    if not bidders:
        return "Let the rivals bid"
    if view.court.options.bids == "fists":
        return "The fists are closed" if len(bidders) > 1 else "My fist is closed"
    if view.alone:
        return "Make your bid"
    return ["To the bids: ", bdi[bidders[0].player], len(bidders) > 1 and " first"]


def scene(view: View, ask: Ask, look: Look) -> StepScreen:
    active, opposing = sides(view)
    speaker = voice(view.court, active)
    return StepScreen(
        [named(active), " against ", named(opposing)],
        f"{active.name} against {opposing.name}. {speaker} sets the scene.",
        [
            prompt(
                bdi[speaker],
                ", set the scene for this rival. Not even you know its scheme."
                if active.rival
                else ", set the scene. Hint at your scheme, but do not name it.",
            ),
            ask_form(
                ask,
                ideas(view),
                duel(view),
                div(".actions.way-on")[go(ask, _to_the_answer(view, opposing)), _pin(view), note(ask)],
                class_="framing",
            ),
            between(view),
            meetings(view, look),
        ],
        active,
    )


def flip(view: View, ask: Ask, look: Look) -> StepScreen:
    opposing = sides(view)[1]
    speaker = voice(view.court, opposing)
    return StepScreen(
        "Play the scene",
        f"Both schemes are face down. {speaker} adds a detail, then everyone plays the scene.",
        [
            frame(view),
            quoted(view, moments.opening(view.court.conflict)),
            prompt(
                bdi[speaker],
                ", add a detail for ",
                named(opposing),
                ". Then act it out until the two sides collide.",
            ),
            hint(
                [
                    "Speak as your leaders. When it comes to a head, ",
                    term("flip"),
                    ".",
                ],
                example(view.court, "flip"),
            ),
            duel(view),
            walk_ons(view),
            between(view),
            meetings(view, look),
            onward(ask, "Flip the schemes", _pin(view)),
        ],
    )


def danger(view: View) -> tuple[str, Node]:
    """What the deadly schemes put at stake, in words to read out and to show."""
    court = view.court
    deadly = [
        house
        for house, scheme in zip(sides(view), court.conflict.schemes, strict=True)
        if view.scheme(scheme).deadly
    ]
    if not deadly:
        return "", None
    if court.options.deadly == "either" or len(deadly) == 2:
        cost = "whoever loses will lose a leader."
    else:
        cost = f"a win for {deadly[0].name} costs the other side a leader."
    return f" It is deadly: {cost}", p(".danger")[icon("i-skull"), " ", term("deadly", "Deadly"), f": {cost}"]


def stakes(view: View, ask: Ask) -> StepScreen:
    court, (active, opposing) = view.court, sides(view)
    ours, theirs = map(view.scheme, court.conflict.schemes)
    if court.conflict.free_die is None:
        title, edge = f"{ours.suit.title()} meets {theirs.suit.title()}", "Neither side gets a free die."
    else:
        better, worse = (ours, theirs) if court.conflict.free_die == active.seat else (theirs, ours)
        title = f"{better.suit.title()} beats {worse.suit.title()}"
        edge = f"A free die for {court.houses[court.conflict.free_die].name}."
    warning, at_stake = danger(view)
    fists = court.options.bids == "fists" and not (active.rival and opposing.rival)
    return StepScreen(
        title,
        f"{active.name} played {ours.title}. {opposing.name} played {theirs.title}. {title}. {edge}{warning}",
        [
            frame(view),
            duel(view),
            at_stake,
            prompt(
                bdi[voice(court, active)],
                ", then ",
                bdi[voice(court, opposing)],
                ": what was your side really after?",
            )
            if voice(court, active) != voice(court, opposing)
            else prompt(bdi[voice(court, active)], ", what was each side really after?"),
            fists
            and p(".fists")[
                icon("i-hand-fist"), "Then hide your bids in your fists: dice, coins or fingers."
            ],
            hint(
                [
                    "Next, each side makes a secret ",
                    term("bid"),
                    " from its ",
                    term("hidden-dice", "hidden dice"),
                    ".",
                ],
                example(court, "stakes"),
            ),
            onward(ask, _to_the_bids(view)),
        ],
    )
