"""A prompt and its follow-up as they are shown, on the tablet and in the second window."""

from collections.abc import Mapping

import htpy as h

from game.chronicle.sentences import Line, Name
from game.empire.looking_back.asked import Asked, asked, asker, earlier_headlines
from game.empire.model.state import State
from game.empire.view import View
from game.language import _, filled
from game.widgets.gist import card_words


def asked_now(view: View, told: Mapping[str, str]) -> Asked | None:
    return asked(view.states[-1], view.lines, earlier_headlines(view.state, told))


def _marked(line: Line) -> h.Node:
    return [h.bdi[part.text] if isinstance(part, Name) else part for part in line]


def prompt_words(prompt: Asked) -> h.Node:
    return card_words(_marked(prompt.text), _marked(prompt.gist))


def follow_up(prompt: Asked, state: State) -> h.Node:
    if not prompt.follow_up:
        return None
    seat = asker(state)
    who = (
        _("Then ask yourself")
        if seat is None
        else filled(_("Then {player} asks"), player=h.bdi[state.names[seat]])
    )
    return h.p(".follow-up")[h.small[who], " ", h.span(dir="auto")[_marked(prompt.follow_up)]]
