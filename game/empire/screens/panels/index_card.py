"""What a thing's index card offers beside its story: something to do now, a description, a home and ties."""

import htpy as h

from game.box.screen import Look
from game.empire.asks.kinds import kind_of
from game.empire.looking_back.names import name_of
from game.empire.looking_back.ties import seen_from
from game.empire.model import moments
from game.empire.model.pieces import FIGURES, PLACES, Army, Item
from game.empire.model.state import State
from game.empire.model.threads import opening
from game.empire.screens.step import answering, optional_form
from game.language import N_, _, filled
from game.widgets.controls import icon_button, opens
from game.widgets.forms import control, go
from game.widgets.icon import icon
from game.widgets.telling import telling

_TAKING_UP = {
    "settle": N_("Start a project to settle it"),
    "arm": N_("Raise an army against them"),
    "tell": N_("Take your action: tell an event about it"),
}


def deeds(state: State, look: Look, piece: Item | Army) -> h.Node:
    """Buttons for whatever can be done about the piece at this step."""
    thread, feature, way = look.find("thread"), look.find("feature"), opening(state, piece)
    buttons = []
    objections = [ask for ask in look.asks if kind_of(ask) == "object"]
    if isinstance(piece, Item) and piece.kind == "value" and objections:
        action = answering(objections[-1], value=piece.id)
        buttons.append(h.button(action)[icon("i-hand"), _("Object in its name: Happiness −1")])
    if thread and way in _TAKING_UP:
        buttons.append(h.button(answering(thread, piece=piece.id))[icon("i-hammer"), _TAKING_UP[way]])
    if feature and state.turn and way:
        on = piece.id in state.turn.about
        action = answering(feature, piece=piece.id, on=int(not on), stay=1)
        buttons.append(
            h.button(action, aria_pressed=str(on).lower())[icon("i-bookmark"), _("This turn is about it")]
        )
    return bool(buttons) and h.div(".actions")[buttons]


def description(state: State, look: Look, piece: Item | Army) -> h.Node:
    moment = moments.descriptions(state.arrivals).get(piece.id)
    return telling(moment, _("Description"), look.told, long=True) if moment else None


def _home(state: State, look: Look, piece: Item | Army) -> h.Node:
    places = [item for item in state.items if item.kind in PLACES and item != piece]
    if (ask := look.find("house")) is None or not places:
        return None
    home = state.piece(dict(state.homes).get(piece.id))
    return h.details(".fold")[
        h.summary[
            filled(_("Home: {place}"), place=h.bdi[name_of(state, home)])
            if home
            else _("Give it a home on the map")
        ],
        h.div(".suggestions")[
            (
                h.button(
                    ".chip",
                    answering(ask, piece=piece.id, home=0 if place == home else place.id, stay=1),
                    aria_pressed=str(place == home).lower(),
                    dir="auto",
                )[name_of(state, place)]
                for place in places
            )
        ],
    ]


def _ties(state: State, look: Look, piece: Item | Army) -> h.Node:
    tie, untie = look.find("tie"), look.find("untie")
    if not (tie and untie):
        return None
    ends = [seen_from(piece.id, each) for each in state.ties if each.joins(piece.id)]
    rows = [
        h.li[
            h.button(".quiet", opens("place", key=other.key))[
                h.span[h.bdi[words], " ", h.bdi[name_of(state, other)]]
            ],
            icon_button(
                "i-x",
                _("Untie from {name}", name=name_of(state, other)),
                answering(untie, piece=piece.id, other=end, stay=1),
            ),
        ]
        for end, words in ends
        if (other := state.piece(end))
    ]
    others = [item for item in state.items if item.kind in (*FIGURES, *PLACES) and item != piece]
    whom = h.label(".field")[
        h.span(".label")[tie.field("other").label],
        h.select(name="other")[(h.option(value=item.id)[name_of(state, item)] for item in others)],
    ]
    bond, words = h.div(".tags")[control(tie.field("bond"))], control(tie.field("words"))
    form = optional_form(tie, bond, whom, words, go(tie, _("Tie them"), ""), piece=piece.id, stay=1)
    return [
        bool(rows) and h.ul(".ties")[rows],
        bool(others) and h.details(".fold")[h.summary[_("Add a tie")], form],
    ]


def bonds(state: State, look: Look, piece: Item | Army) -> h.Node:
    if isinstance(piece, Item) and piece.kind not in (*FIGURES, *PLACES):
        return None
    return [_ties(state, look, piece), _home(state, look, piece)]
