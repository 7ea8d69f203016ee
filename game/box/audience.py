"""What a game shows in the second window, which the whole table watches and nobody touches."""

from dataclasses import dataclass

from htpy import Node

from game.box.screen import Look, Screen


@dataclass(frozen=True, slots=True)
class Audience:
    """Words and pictures only: no part may hold a control. The public screen's map goes beside them."""

    title: Node
    who: str = ""  # whose turn it is
    colour: int | None = None  # one of the six seat colours
    over: Node = None  # a line above the title
    emblem: Node = None  # stands beside the title
    prompt: Node = None  # the prompt that is being answered, or the scene that is being played
    body: Node = None
    standing: Node = None  # what stays in view at the foot, such as the scores
    scene: str = ""  # animations play again when this changes


def plain_audience(view: object, look: Look, screen: Screen) -> Audience:
    return Audience(screen.title or screen.announcement, screen.speaker)
